"""Who is calling, and may they? What a caller may not know of is not found."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet

from campaigns.models import Campaign, CampaignRow, Member, Session, Spectator, Token, Transit, User, values
from common.errors import Forbidden, NotFound

T = TypeVar("T")
R = TypeVar("R", bound=CampaignRow)


@dataclass(frozen=True)
class Caller:
    user: User
    token: Token | None = None
    # With a spectator's token, `user` is nobody and has no seats.
    spectator: Spectator | None = None

    @property
    def seats(self) -> QuerySet[Member]:
        """Where the caller sits, within their token's limit."""
        seats = Member.objects.filter(user=self.user, removed=False).select_related("campaign")
        if self.token and self.token.campaign_id:
            return seats.filter(campaign_id=self.token.campaign_id)
        return seats


# Takes the id in a route to the caller's seat and the thing named, or refuses.
Finder = Callable[[Caller, str], tuple[Member, T]]


def onlooker(campaign: Campaign) -> Member:
    """A viewer who is nobody, and so sees only what the whole table may."""
    return Member(campaign=campaign)


def token_digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def find_token(secret: str) -> Token | None:
    return Token.objects.select_related("user").filter(digest=token_digest(secret)).first()


def any_campaign(caller: Caller, campaign_id: str) -> tuple[Member, Campaign]:
    try:
        seat = caller.seats.get(campaign_id=campaign_id)
    except Member.DoesNotExist:
        raise _no_seat(caller, campaign_id) from None
    return seat, seat.campaign


def _no_seat(caller: Caller, campaign_id: str) -> NotFound:
    """Someone who has sat at a table knows of it already, and so may be told why it is closed to them."""
    former = Member.objects.filter(user=caller.user, campaign_id=campaign_id, removed=True)
    if former.exists() and not Transit.objects.filter(campaign_id=campaign_id).exists():
        return NotFound("You have left this campaign, or been removed from it. To come back, ask for its invite.")
    return NotFound()


def any_row(model: type[R]) -> Finder[R]:
    """Find a row of any campaign that the caller sits in."""

    def find(caller: Caller, row_id: str) -> tuple[Member, R]:
        try:
            row = model._default_manager.get(pk=row_id)
        except ObjectDoesNotExist:
            raise NotFound from None
        seat, row.campaign = any_campaign(caller, row.campaign_id)
        return seat, row

    return find


def guarded(find: Finder[T], check: Callable[[Member, T], None]) -> Finder[T]:
    """Add a service's own check to a finder, so that it also precedes parsing and replays."""

    def find_and_check(caller: Caller, row_id: str) -> tuple[Member, T]:
        seat, found = find(caller, row_id)
        check(seat, found)
        return seat, found

    return find_and_check


def require_mc(member: Member, _: object = None) -> None:
    if not member.is_mc:
        raise Forbidden(f"Only the {member.campaign.game.master} can do that.")


def _require_seated(_: Member, member: Member) -> None:
    if member.removed:
        raise NotFound


def shown_to(viewer: Member, model: type[R]) -> QuerySet[R]:
    """The rows that the viewer may see, of a kind that the MC hides or shows."""
    rows = model._default_manager.filter(campaign_id=viewer.campaign_id)
    return rows if viewer.is_mc else rows.filter(shown=True)


def require_shown(member: Member, row: CampaignRow) -> None:
    if not (member.is_mc or values.read(row, "shown")):
        raise NotFound


campaign_as_mc = guarded(any_campaign, require_mc)
member_as_mc = guarded(guarded(any_row(Member), _require_seated), require_mc)
any_session = any_row(Session)
session_as_mc = guarded(any_session, require_mc)
