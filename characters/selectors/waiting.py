"""Whom the table is waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.models import Member, Prompt
from campaigns.selectors.prompts import open_prompts
from characters.models import Character

# A table that never answers its prompts still gets a page of a sensible size.
MOST_SHOWN = 30


@dataclass(frozen=True)
class Waiting:
    """Prompts, oldest first, each with the name of the character whose player it asks."""

    on_you: list[tuple[Prompt, str]]
    # Only an MC gets these, since only an MC may answer them.
    on_others: list[tuple[Prompt, str]]
    names: list[str]


def waiting(viewer: Member, party: Sequence[Character]) -> Waiting:
    names: dict[str | None, str] = {character.pk: character.name for character in party}
    played = [character.pk for character in party if character.player_id]
    yours = Q(character__in=[character.pk for character in party if character.player_id == viewer.pk])
    if viewer.is_mc:
        yours |= Q(character=None) | ~Q(character__in=played)

    def latest(prompts: QuerySet[Prompt]) -> list[tuple[Prompt, str]]:
        found = list(prompts.reverse()[:MOST_SHOWN])[::-1]
        return [(prompt, names.get(prompt.character, f"the {viewer.campaign.game.master}")) for prompt in found]

    everything = open_prompts(viewer.campaign_id)
    on_others = latest(everything.exclude(yours))
    awaited = list(dict.fromkeys(name for _, name in on_others))
    return Waiting(latest(everything.filter(yours)), on_others if viewer.is_mc else [], awaited)
