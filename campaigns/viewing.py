"""The MC's view of the table as one player: every page and GET route again, under `/as/MEMBER/`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.http import HttpRequest
from django.urls import get_script_prefix, set_script_prefix

from campaigns.models import Member
from campaigns.selectors.access import Caller, Finder, require_mc
from common.errors import NotFound

T = TypeVar("T")

ADDRESS = re.compile(r"/as/(?P<member>[0-9a-z]+)(?P<rest>/(?![/\\]).*)")
# The key in `request.META` for the id of the member who is being viewed as.
VIEWED_MEMBER = "tenplus.viewed_member"


@contextmanager
def links_as(member_id: str) -> Iterator[None]:
    """Every address that is made within stays in that member's view."""
    outer = get_script_prefix()
    set_script_prefix(f"{outer}as/{member_id}/")
    try:
        yield
    finally:
        set_script_prefix(outer)


def find_for(request: HttpRequest, find: Finder[T], caller: Caller, row_id: str) -> tuple[Member, T]:
    """As the caller or, once they are known to be an MC of the same campaign, as the member whom the address names."""
    own_seat, found = find(caller, row_id)
    if VIEWED_MEMBER not in request.META:
        return own_seat, found
    require_mc(own_seat)
    seated = Member.objects.filter(campaign=own_seat.campaign_id, removed=False).select_related("user")
    if (player := seated.filter(pk=request.META[VIEWED_MEMBER]).first()) is None:
        raise NotFound("That player is not at this table.")
    seat, found = find(Caller(player.user), row_id)
    seat.viewed_by = own_seat
    return seat, found
