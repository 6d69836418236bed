from collections.abc import Callable
from typing import Any

from django.db.models import F, Q, QuerySet

from campaigns.models import Member, Prompt, PromptState
from campaigns.models.base import MayBeSecret
from common.errors import Forbidden, NotFound

# The prompts that their character's player may know of: see `Prompt.asked`.
KNOWN_TO_THEIR_PLAYER = Q(secret_of="") | Q(secret_of=F("character"))

# Filled by the app that knows characters: the ids of those that a member plays.
played_by: list[Callable[[Member], set[str]]] = []


def _played(member: Member) -> set[str]:
    return {character for source in played_by for character in source(member)}


def open_prompts(campaign_id: str) -> QuerySet[Prompt]:
    return Prompt.objects.filter(campaign_id=campaign_id, state=PromptState.OPEN).select_related("campaign")


def matching(campaign_id: str, kinds: tuple[str, ...], **context: Any) -> QuerySet[Prompt]:
    """The open prompts, of these kinds if any are named, whose context has these values."""
    filters = {f"context__{key}": value for key, value in context.items()} | ({"kind__in": kinds} if kinds else {})
    # Unordered, or the database would walk every open prompt in order rather than look these up.
    return Prompt.objects.filter(campaign=campaign_id, state=PromptState.OPEN, **filters).order_by()


def open_of_kinds(campaign_id: str, kinds: tuple[str, ...], **context: Any) -> list[Prompt]:
    """The same, oldest first."""
    return sorted(matching(campaign_id, kinds, **context), key=lambda prompt: prompt.pk)


def answerable(viewer: Member) -> QuerySet[Prompt]:
    prompts = open_prompts(viewer.campaign_id)
    return prompts if viewer.is_mc else prompts.filter(KNOWN_TO_THEIR_PLAYER, character__in=_played(viewer))


def require_in_on_secret(member: Member, row: MayBeSecret) -> None:
    if row.secret_of and not member.is_mc and row.secret_of not in _played(member):
        raise NotFound


def require_addressee(member: Member, prompt: Prompt) -> None:
    require_in_on_secret(member, prompt)
    if not member.is_mc and prompt.asked not in _played(member):
        whose = "another player’s" if prompt.asked else f"the {member.campaign.game.master}’s"
        raise Forbidden(f"That choice is {whose} to make.")
