"""A stateful property test: seeded random play through the API, in both games."""

import pytest
from django.apps import apps

from campaigns.models import Event, values
from characters.models import Character
from tests.support.random_play import EVERYTHING, UNDOABLE, RandomPlay
from tests.support.stored import raw_rows

STEPS = 180
# Rows that are stored empty, by what counts in them, until a recorded change fills them.
EMPTY = {
    "hx": ("value", 0),
    "debt": ("value", 0),
    "hold": ("amount", 0),
    "prompt": ("state", "withdrawn"),
    "rewording": ("definition", {}),
}
# A character's columns whose keys are changed one at a time.
BY_KEY = ("stats", "values", "blocks", "known", "temporary")
# Worked out from worn gear, and so written without being recorded. test_derived.py checks them.
DERIVED = {"armor", "armor_by_hand", "armor_worn_then"}


@pytest.fixture(params=["table", "crew"])
def either_table(request, db, no_rate_limits):
    return request.getfixturevalue(request.param)


def check_the_rules(play):
    """Only those that no database constraint holds. Breaking one that does is a server error."""
    for character in Character.objects.prefetch_related("injury_rows"):
        assert all(-3 <= value <= 3 for value in character.stats.values())
        assert character.experience <= 4 or not play.is_aw
        assert len(set(character.highlights)) == len(character.highlights) <= 2
        slots = [injury.severity for injury in character.injury_rows.all()]
        assert len(set(slots)) == len(slots)


def play_on(play, steps):
    for _ in range(steps):
        before = raw_rows()
        step = play.step()
        assert step.status < 300 or raw_rows() == before, step
        check_the_rules(play)
        # As it was read for this step.
        assert set(play.now.get("suspended_highlights", ())) <= set(play.now.get("highlights", ()))


def state(mc):
    routes = "characters prompts npcs markers factions sessions custom-moves moves threats clocks pages"
    return {route: mc.get(f"./{route}/") for route in routes.split()}


def replayed_from_the_log():
    """Every row as the recorded changes alone describe it. Each change must start where the last left off."""
    rows = {}
    for change in (change for entry in Event.objects.all() for change in entry.recorded):
        if change.field:
            fields = rows.setdefault(change.row, {})
            is_derived = change.field in DERIVED and values.model_of(change) is Character
            assert is_derived or fields.get(change.field, change.old) == change.old, change
            fields[change.field] = change.new
        elif change.new is None:
            del rows[change.row]
        else:
            keyed = BY_KEY if values.model_of(change) is Character else ()
            parts = {f"{name}.{key}": value for name in keyed for key, value in change.new[name].items()}
            rows[change.row] = {name: value for name, value in change.new.items() if name not in keyed} | parts
    return rows


def check_that_the_log_adds_up():
    rows = replayed_from_the_log()
    others = [apps.get_model(label) for label in ("campaigns.prompt", "moves.marker", "moves.help")]
    for model in [*apps.get_app_config("characters").get_models(), *others]:
        for row in model.objects.all():
            field, empty = EMPTY.get(model._meta.model_name, ("id", None))
            described = {field: empty} | rows.get(row.pk, {})
            if model is Character:
                described = {name: value for name, value in described.items() if name not in DERIVED}
            assert {name: values.read(row, name) for name in described} == described


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_the_rules_hold_the_log_adds_up_and_undoing_everything_restores_the_start(either_table, seed):
    play = RandomPlay(either_table, seed, UNDOABLE)
    start = state(play.mc)
    play_on(play, STEPS)
    assert play.succeeded >= {"roll", "step_in", "answer", "sheet", "harm", "gear", "cast", "prep", "undo"}
    assert state(play.mc) != start
    check_that_the_log_adds_up()

    standing = Event.objects.filter(seq__gt=play.start_seq, undone_by="").exclude(kind="undo")
    while latest := standing.last():
        play.mc.undo(latest.seq)
    assert state(play.mc) == start
    check_that_the_log_adds_up()


@pytest.mark.slow
def test_they_hold_through_battles_hand_overs_and_all_else_that_cannot_be_undone(either_table):
    play = RandomPlay(either_table, seed=0)
    play_on(play, 2 * STEPS)
    assert play.succeeded == EVERYTHING.keys() - (set() if play.is_aw else {"battle"})
