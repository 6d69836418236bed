"""How far each person is from being ready to play."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.models import Member, Prompt
from campaigns.selectors.campaigns import is_here
from characters.models import Character

READY = "Ready"


class Progress(NamedTuple):
    name: str
    detail: str
    step: str

    @property
    def is_ready(self) -> bool:
        return self.step == READY


def readiness(
    members: Sequence[Member], active: Sequence[Character], in_hx_round: Sequence[str], prompts: Sequence[Prompt]
) -> list[Progress]:
    """Everyone's step, or nothing once all are ready."""
    highlighting = {each.subject_key for each in prompts if each.kind in ("highlight", "highlight-picker")}

    def step_of(character: Character) -> str:
        if character.pk in in_hx_round:
            return "Hx round"
        return "Highlights" if character.built and character.pk in highlighting else READY

    making = [_making(each) for each in members if each.making]
    made = [Progress(each.name, each.concept, step_of(each)) for each in active]
    if all(each.is_ready for each in [*making, *made]):
        return []
    # Someone who only watches is listed with the rest, but doesn't keep the list up.
    players = {each.player_id for each in active}
    idle = [each for each in members if not (each.is_mc or each.making or each.pk in players)]
    return [*(Progress(each.name, "", "No character yet") for each in idle), *making, *made]


def _making(member: Member) -> Progress:
    detail = [member.making_playbook, "" if is_here(member) else "away"]
    return Progress(member.name, " · ".join(filter(None, detail)), f"Making a character: {member.making}")
