"""What is worked out, and so not recorded, is right after every step of random play, undo included."""

import pytest

from campaigns.models import Member
from campaigns.services import prompts
from campaigns.services.action import act
from characters.models import Character
from tests.support.random_play import UNDOABLE, RandomPlay


def check_prompts(mc):
    with act(Member.objects.get(pk=mc.member)) as action:
        for prompt in prompts.waiting(action):
            kind, offered = prompts.kind_of(prompt), [option.key for option in prompt.offered]
            assert not (kind.is_moot and kind.is_moot(action, prompt)), prompt
            assert not any(kind.why_not and kind.why_not(action, prompt, key) for key in offered), prompt
            for option in kind.offer(action, prompt).options if kind.offer else ():
                assert option.key in offered or kind.why_not(action, prompt, option.key), prompt


def check_armor():
    for character in Character.objects.filter(armor_by_hand=None).prefetch_related("gear_rows"):
        assert character.armor == max((gear.armor or 0 for gear in character.gear_rows.all() if gear.worn), default=0)


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("seats", ["table", "crew"])
def test_prompts_and_armor_stay_current(request, no_rate_limits, seats, seed):
    play = RandomPlay(request.getfixturevalue(seats), seed, UNDOABLE)
    for _ in range(100):
        play.step()
        check_prompts(play.mc)
        check_armor()
    assert play.succeeded >= {"roll", "answer", "gear", "undo"}
