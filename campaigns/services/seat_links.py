"""Links that restore a guest's seat on a new device.

A link moves one seat to whoever opens it. It signs nobody in as the guest, so it gives away none of their other
campaigns or tokens, and the whole table reads in the log that it was made and that it was used.
"""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Member, SeatLink, User
from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import require_mc, token_digest
from campaigns.services import accounts
from campaigns.services.action import act
from campaigns.services.campaigns import ADMINISTRATION
from common.errors import Conflict, NotFound

LASTS = timedelta(hours=24)


def create(*, actor: Member, member: Member, secret: str) -> SeatLink:
    """It replaces any earlier link to that seat."""
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        member = action.fresh(member)
        if member.removed:
            raise NotFound
        if not member.user.is_guest:
            raise Conflict(f"{member} has a username and password, and can sign in with those on any device.")
        details = {"maker": action.actor, "digest": token_digest(secret), "expires_at": timezone.now() + LASTS}
        link, _ = SeatLink.objects.update_or_create(member=member, defaults=details)
        action.log("member", f"{action.actor} makes a link that restores {member}’s seat.", final=ADMINISTRATION)
    return link


def use(*, user: User | None, secret: str) -> Member:
    """Move the seat to this user, or with none to a new guest."""
    with act(selectors.seat_link(secret).member, even_if_archived=True) as action:
        # Read again under the lock, so that two who open it together don't both get in.
        selectors.seat_link(secret).delete()
        seat = action.actor
        former, user = seat.user, user or accounts.add_guest(name=seat.name)
        if user != former:
            own = action.first(Member.objects.filter(user=user))
            if own and not own.removed:
                raise Conflict(f"You already sit at this table as {own}. Leave it, and open the link again.")
            if own:
                # Nobody has two seats in a campaign, even one that they have left.
                _move(own, accounts.add_guest(name=own.name))
            _move(seat, user)
        action.log("member", f"{seat}’s seat moves to a new device.", final=ADMINISTRATION)
    return seat


def _move(seat: Member, user: User) -> None:
    # Unrecorded, since the log holds nobody's account.
    seat.user = user
    seat.save(update_fields=["user"])
