"""An edit keeps the game whole, or is refused with the cause."""

import pytest

from editor.rules import basics, tiers
from games.builtin import all_games
from tests.editor.support import Draft
from tests.foundry.lanterns import module


@pytest.fixture
def wading(blank):
    blank.add("fields", label="Salt", type="track")
    blank.add("moves", name="Wade In")
    effects = [{"do": "add", "field": "salt", "amount": 1}]
    blank.change("moves/wade-in", results={"10+": {"effects": effects}, "7-9": {"text": "Wet."}})
    blank.add("playbooks", name="The Pilot")
    blank.change("playbooks/the-pilot", stat_lines=[[2, -1]])
    return blank


@pytest.mark.parametrize("part", ["stats/grit", "fields/salt", "tiers/7-9"])
def test_what_a_move_uses_is_removed_only_after_the_move(wading, part):
    assert "is used by the move Wade In" in wading.refuses(409, "DELETE", part)
    wading.remove("moves/wade-in")
    assert wading.remove(part).startswith("Removed")


@pytest.mark.parametrize("parts", ["stats", "tiers", "fields", "moves", "playbooks"])
@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_a_part_that_is_not_there_is_not_found(blank, parts, method):
    assert "no longer has" in blank.refuses(404, method, f"{parts}/nothing")


def test_stat_lines_follow_the_stats(wading):
    wading.add("stats", label="Luck")
    wading.add("order", parts="stats", key="luck", to="grit")
    assert wading.game.playbooks[0].stat_lines == ((0, 2, -1),)
    wading.remove("stats/wits")
    assert wading.game.playbooks[0].stat_lines == ((0, 2),)
    assert [line.stat for line in wading.game.playbooks[0].improvements if line.stat] == ["grit", "luck"]


def test_results_follow_their_tier(wading):
    wading.add("tiers", start=13, name="Dry-shod")
    wading.change("tiers", starts=[6, 7, 13])
    assert [tier.key for tier in wading.game.tiers] == ["5-", "6", "7-12", "13+"]
    outcomes = wading.game.move("wade-in").outcomes
    assert (outcomes.keys(), outcomes["6"].text) == ({"6", "7-12", "13+"}, "Wet.")


@pytest.mark.parametrize(("start", "key", "split"), [(3, "3-6", "6-"), (9, "9", "7-9"), (11, "11+", "10+")])
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_new_tier_plays_as_its_totals_did_and_can_be_removed_again(game, start, key, split):
    game = basics.copy(game)
    more = tiers.add(game, start).game
    for before, after in zip(game.moves, more.moves, strict=True):
        had, has = before.outcome(split), after.outcome(key)
        assert (has and (has.text, len(has.effects))) == (had and (had.text, len(had.effects)))
    assert tiers.remove(more, key).game.model_dump() == game.model_dump()


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_built_in_games_tiers_can_start_elsewhere(game):
    higher = tiers.set_starts(basics.copy(game), [tier.start + 2 for tier in game.tiers[1:]]).game
    assert [move.outcome("8-") is None for move in higher.moves] == [move.outcome("6-") is None for move in game.moves]


def test_a_removed_move_leaves_its_playbook(wading):
    wading.add("moves", name="Read the Sands", playbook="the-pilot")
    wading.change("playbooks/the-pilot", picks=1)
    wading.remove("moves/read-the-sands")
    assert (wading.game.playbooks[0].moves, wading.game.playbooks[0].picks) == ((), 0)


def test_an_option_keeps_its_key_when_it_is_reworded(blank):
    blank.add("fields", label="Troubles", type="ticks")
    blank.change("fields/troubles", conditions=True, options=[{"label": "Shaken (-2)"}, {"label": ""}])
    blank.change("fields/troubles", options=[{"label": "Shaken"}, {"key": "shaken", "label": "Rattled (-1)"}])
    assert [(each.key, each.label) for each in blank.game.fields[0].options] == [
        ("shaken-2", "Shaken"),
        ("shaken", "Rattled (-1)"),
    ]


def test_a_field_can_be_one_playbooks_or_the_casts(wading):
    own = wading.add("fields", label="Charts", type="number", of="playbook:the-pilot")
    casts = wading.add("fields", label="Wants", type="text", of="cast")
    wading.change(f"fields/{own}", default=3)
    wading.change(f"fields/{casts}", long=True)
    assert (wading.game.playbooks[0].fields[0].start, wading.game.cast_fields[0].long) == (3, True)
    wading.refuses(400, "POST", "order", parts="fields", key=own, to="salt")
    wading.remove(f"fields/{own}")
    wading.refuses(404, "PATCH", f"fields/{own}", default=1)


def test_a_playbooks_improvements_and_looks_can_be_rewritten(wading):
    lines = [{"key": "stat:wits", "most": 3}, {"key": "own"}, {"label": "Own", "times": 2}, {"label": ""}]
    wading.change("playbooks/the-pilot", improvements=lines, looks=[{"label": "Eyes", "options": "grey; red"}, {}])
    wading.change("playbooks/the-pilot", summary="Knows the way")
    [book] = wading.game.playbooks
    assert [(each.key, each.title, each.times, each.most) for each in book.improvements] == [
        ("stat:wits", "+1 Wits", 1, 3),
        ("own", "A move from this playbook", 2, 2),
        ("own-2", "Own", 2, 2),
    ]
    assert [look.options for look in book.looks] == [("grey", "red")]


def test_an_imported_tick_on_each_stat_follows_the_stats(outsider):
    draft = Draft(outsider, game=outsider.upload(module())["key"])
    draft.add("stats", label="Luck")
    draft.change("stats/wit", label="Guile")
    [ticks] = (each for each in draft.game.fields if each.place == "stats")
    assert {each.key: each.label for each in ticks.options} == draft.game.stat_names


def test_names_in_any_script_get_keys_of_their_own(blank):
    assert len({blank.add("stats", label=label) for label in ("力", "知", "12", "Hx")} - {"hx", "12"}) == 4


@pytest.mark.parametrize(
    ("method", "part", "body", "cause"),
    [
        ("PATCH", "", {"dice": "two dice"}, "like 2d6"),
        ("PATCH", "", {"stat_array": "+1"}, "each of the 2 stats"),
        ("PATCH", "", {"stat_array": "+9 0"}, "from −3 to +3"),
        ("PATCH", "", {"stat_range": [2, 1]}, "0 or less"),
        ("PATCH", "", {"rolling": {"least": 3, "most": 1}}, "above the most"),
        ("POST", "stats", {"label": "GRIT"}, "already has one"),
        ("POST", "tiers", {"start": 7}, "already starts at 7"),
        ("PATCH", "tiers", {"starts": [10, 7]}, "has to start above"),
        ("PATCH", "fields/salt", {"default": 9}, "from 0 to 5"),
        ("POST", "fields", {"label": "Mud", "type": "tick", "of": "playbook:nobody"}, "no such playbook"),
        ("PATCH", "moves/wade-in", {"results": {"10+": {"choose": 2, "options": ["Dry"]}}}, "its list has 1 option"),
        ("PATCH", "moves/wade-in", {"rolls": "formula"}, "a field of dice"),
        ("PATCH", "playbooks/the-pilot", {"stat_lines": "+1"}, "one number each for Grit and Wits"),
        ("PATCH", "playbooks/the-pilot", {"stat_lines": "+7 0"}, "from −3 to +3"),
        ("PATCH", "playbooks/the-pilot", {"picks": 2}, "to pick from"),
        ("PATCH", "playbooks/the-pilot", {"improvements": [{"key": "own"}] * 2}, "on the list twice"),
        ("PATCH", "playbooks/the-pilot", {"improvements": [{"key": "stat:luck"}]}, "has no line"),
    ],
)
def test_bad_input_is_refused_with_its_cause(wading, method, part, body, cause):
    assert cause in wading.refuses(400, method, part, **body)
