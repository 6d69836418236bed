"""What a first session should leave behind, and how much of it there is."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.models import Member
from characters.models import CastMember
from characters.selectors.cast import visible_cast
from characters.selectors.threats import ThreatCard
from common.words import filled, folded
from games.desk import desk_of


class Suggestion(NamedTuple):
    text: str
    kind: str
    # The card that it is about.
    member: CastMember | None
    is_done: bool


def suggestions(viewer: Member, cards: Sequence[ThreatCard]) -> list[Suggestion]:
    theirs = list(visible_cast(viewer).filter(finished=False).exclude(owner=None, crew=False))
    lines = desk_of(viewer.campaign.game).first_session
    # A threat that is only one of these ticks that one's line, and no other.
    listed = [[each] for each in theirs if any(each.kind == wanted.for_each for wanted in lines)]
    found = []
    for wanted in lines:
        fitting, kind = [card for card in cards if card.threat.kind in wanted.kinds], wanted.kinds[0]
        if not wanted.for_each:
            is_done = any(list(card.members) not in listed for card in fitting)
            found.append(Suggestion(wanted.text, kind, None, is_done))
        for member in (each for each in theirs if each.kind == wanted.for_each):
            is_done = any(member in card.members or folded(member.name) == folded(card.threat.name) for card in fitting)
            found.append(Suggestion(filled(wanted.text, {"name": member.name}), kind, member, is_done))
    return found
