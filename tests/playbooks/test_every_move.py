"""Every move that can be learned, and every extra one, is made at each tier and undone."""

import re

import pytest

from campaigns.models import Event, Prompt
from characters.models import CastMember, Character, Gear, Hold, Hx
from games.builtin import all_games
from games.format.effects import Choose, Temporary
from tests.playbooks.support import gain
from tests.support.building import build
from tests.support.table import AW, dice_for

GAME = all_games()[AW]
DICE = {"6-": 3, "7-9": 7, "10+": 10}
MOVES = [move for move in GAME.moves if move.group in ("learned", "extra")]
OWNERS = {"kit-stock": "angel", "followers-fortune": "hocus"}
UNFILLED = re.compile(r"\{\w+\}")


def owner_of_what_it_needs(character, move):
    """Someone who has the number that the move rolls or spends."""
    field = move.cost.field if move.cost else move.field
    if playbook := OWNERS.get(field):
        return build(character.player, playbook)
    if field == "barter":
        character.set(barter=3)
    return character


def aim_at(patient, move):
    """Put the target in the state that the move needs, and return what a roll of it must say."""
    body = {"number": move.cost.least} if move.cost else {}
    if move.target is None:
        return body
    if "character" not in move.target.kinds:
        return {**body, "target_name": "Provost"}
    if move.target.harm:
        patient.set(harm=move.target.harm[0])
    return {**body, "target": patient.id}


def state():
    """From the database, since reading it all through the API would take most of the time."""
    lasting = [
        Character.objects.all(),
        Gear.objects.all(),
        CastMember.objects.filter(removed=False),
        Hold.objects.exclude(amount=0),
        Hx.objects.exclude(value=0),
        Prompt.objects.filter(state="open"),
    ]
    return [list(rows.order_by("pk").values()) for rows in lasting]


def in_view(entry):
    prompts = Prompt.objects.filter(state="open")
    labels = [option["label"] for prompt in prompts for option in prompt.options]
    return " ".join([entry.text, *(prompt.text for prompt in prompts), *labels])


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.key)
@pytest.mark.slow
@pytest.mark.once
def test_it_leaves_no_trace_once_undone(mc, keeler, bish, move):
    roller, body = owner_of_what_it_needs(keeler, move), aim_at(bish, move)
    before, log = state(), Event.objects.filter(campaign=mc.campaign)
    is_new = move.group == "learned" and move.key not in Character.objects.get(pk=roller.id).known
    if is_new:
        gain(roller, move.key)
    ready, learning = state(), log.latest("seq")

    for tier in move.outcomes:
        thrown = {"dice": dice_for(DICE[tier])} if tier in DICE else {}
        assert roller.do("rolls", move=move.key, **thrown, **body)["tier"] == (tier if thrown else None)
        entry = log.latest("seq")
        assert not UNFILLED.findall(in_view(entry))
        mc.undo(entry.seq)
        assert state() == ready

    if is_new:
        assert ready != before
        mc.undo(learning.seq)
        assert state() == before


def test_every_choice_names_only_the_roller_and_the_target():
    effects = [effect for move in GAME.moves for effect in move.every_effect()]
    choosings = [each for each in effects if isinstance(each, Choose)]
    choices = [
        *(choice for move in GAME.moves for choice in (*move.options, *move.hold.options)),
        *(choice for each in choosings for choice in each.options),
        *(choice for each in effects if isinstance(each, Temporary) for choice in each.endings),
    ]
    filled = [*(each.text for each in choosings), *(each.says + each.otherwise for each in choices)]
    assert set(UNFILLED.findall(" ".join(filled))) == {"{roller}", "{target}", "{Target}"}
    as_written = [
        *(each.label for each in choices),
        *(each.text for move in GAME.moves for each in move.outcomes.values()),
    ]
    assert not UNFILLED.findall(" ".join(as_written))
