from django.db.models import QuerySet

from campaigns.models import Member, Role
from campaigns.selectors.access import Caller


def other_seats_as_mc(caller: Caller, seat: Member) -> QuerySet[Member]:
    """The caller's seats in the campaigns that they could copy to from this one."""
    return caller.seats.filter(role=Role.MC, campaign__archived=False).exclude(pk=seat.pk).order_by("campaign__name")
