"""What regions read from the database, each thing once for all of a campaign's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from campaigns.models import Member
from campaigns.selectors.access import Caller, any_campaign
from campaigns.selectors.campaigns import is_here

P = ParamSpec("P")
T = TypeVar("T")


class Reads:
    """It lasts for one page, or one round of updates. It holds what any member may see, so regions must filter it."""

    def __init__(self, campaign_id: str) -> None:
        seated = Member.objects.filter(campaign=campaign_id, removed=False)
        self.members = list(seated.select_related("campaign__session"))
        self.here = [member for member in self.members if is_here(member)]
        self.results: dict[tuple[Any, ...], Any] = {}
        if self.members:
            self.campaign = self.members[0].campaign
        for member in self.members:
            member.campaign = self.campaign

    def member(self, member_id: str) -> Member | None:
        return next((member for member in self.members if member.pk == member_id), None)


def campaign_reads(caller: Caller, campaign_id: str) -> tuple[Member, Reads]:
    """A finder for a live page, which needs all the members anyway."""
    reads = Reads(campaign_id)
    seat = next((member for member in reads.members if member.user_id == caller.user.pk), None)
    # Without a seat, the usual finder gives the reason.
    return seat or any_campaign(caller, campaign_id)[0], reads


def shared(read: Callable[Concatenate[Reads, P], T]) -> Callable[Concatenate[Reads, P], T]:
    """Make a function give the same result again for the same `Reads` and arguments."""

    @wraps(read)
    def read_once(reads: Reads, /, *arguments: P.args, **options: P.kwargs) -> T:
        key = (read, *arguments, *options.items())
        if key not in reads.results:
            reads.results[key] = read(reads, *arguments, **options)
        return reads.results[key]  # type: ignore[no-any-return]

    return read_once
