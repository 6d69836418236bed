"""The rolls that the MC has asked for, and which of them a roll answers."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Prompt
from campaigns.selectors.prompts import KNOWN_TO_THEIR_PLAYER, matching
from characters.models import Character
from moves.rules import requested

# The kinds of prompt that a roll of the move they name settles.
REQUESTS = ("roll-request", "brace", "session-move")
# A roll that doesn't name its request is compared with no more than this many, so a pile of them can't slow it.
MOST_COMPARED = 30


def open_requests(character: Character, move: str) -> list[Prompt]:
    """Oldest first."""
    known = _requests(character, move).filter(KNOWN_TO_THEIR_PLAYER)
    return sorted(known[:MOST_COMPARED], key=lambda request: request.pk)


def named_request(character: Character, move: str, prompt_id: str) -> list[Prompt]:
    """That request alone, if it is still open."""
    return list(_requests(character, move).filter(pk=prompt_id))


def _requests(character: Character, move: str) -> QuerySet[Prompt]:
    return matching(character.campaign_id, REQUESTS, intent__move=move).filter(character=character.pk)


def answered_by(requests: list[Prompt], given: Mapping[str, Any]) -> Prompt | None:
    """The one that the roll fits with the same subject, or else the oldest that it fits."""
    fitting = [request for request in requests if not requested.conflicts(request.context["intent"], given)]
    alike = [request for request in fitting if requested.same_subject(request.context["intent"], given)]
    return next(iter(alike or fitting), None)
