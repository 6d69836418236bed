"""Whom the table is waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Member, Prompt
from characters.models import Character
from characters.selectors.access import is_in_on_secret

_ORDER = ("urgent", "normal", "routine")
# One routine prompt takes little more room than the line that would stand for it.
_LISTED_FROM = 2


@dataclass(frozen=True)
class Waiting:
    """Open prompts: the urgent first, and otherwise the oldest."""

    on_you: list[Prompt]
    # Only an MC gets these, since only an MC may answer them.
    on_others: list[Prompt]
    # The characters whose players those ask.
    names: list[str]

    @property
    def listed(self) -> list[Prompt]:
        """The routine ones, if they make a list. Rolls come first, since what they pay can be spent on the rest."""
        routine = [prompt for prompt in self.on_you if prompt.wording.priority == "routine"]
        if len(routine) < _LISTED_FROM and not self.begins_session:
            return []
        return sorted(routine, key=lambda prompt: (not prompt.wording.rolls, not prompt.wording.moment))

    @property
    def begins_session(self) -> bool:
        return any(prompt.wording.moment == "session-start" for prompt in self.on_you)

    @property
    def singly(self) -> list[Prompt]:
        return self.on_you[: len(self.on_you) - len(self.listed)]


def waiting(viewer: Member, party: Sequence[Character], prompts: Sequence[Prompt]) -> Waiting:
    on_you, on_others = list[Prompt](), list[Prompt]()
    known = (prompt for prompt in prompts if is_in_on_secret(viewer, prompt, party))
    for prompt in sorted(known, key=lambda prompt: _ORDER.index(prompt.wording.priority)):
        (on_you if is_for(viewer, prompt, party) else on_others).append(prompt)
    master = f"the {viewer.campaign.game.master}"
    names = list(dict.fromkeys(name_of(prompt.asked, party) or master for prompt in on_others))
    return Waiting(on_you, on_others if viewer.is_mc else [], names)


def is_for(viewer: Member, prompt: Prompt, party: Sequence[Character]) -> bool:
    """The MCs answer for a character who has no player."""
    player = next((each.player_id for each in party if each.pk == prompt.asked), None)
    return player == viewer.pk if player else viewer.is_mc


def name_of(character_id: str | None, party: Sequence[Character]) -> str:
    return next((each.name for each in party if each.pk == character_id), "")
