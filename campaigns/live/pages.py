"""What a page hands to its stream, so that the stream carries on from what was drawn."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.core.cache import cache

from campaigns.live.reads import Reads
from campaigns.live.regions import Address, Drawings, regions
from campaigns.models import Member

_SALT = "tenplus.page"
_KEPT_SECONDS = 60


class Version(NamedTuple):
    """Any write that a page could show changes this."""

    seq: int
    unlogged_writes: int
    star_changes: int
    here: frozenset[str]

    @classmethod
    def of(cls, reads: Reads) -> "Version":
        campaign, here = reads.campaign, frozenset(member.pk for member in reads.here)
        return cls(campaign.seq, campaign.unlogged_writes, campaign.star_changes, here)


def layout_of(viewer: Member) -> str:
    """All that a page depends on outside its regions. When this changes, the page is loaded again."""
    # The static files' folder is named by their content, so an upgrade changes it.
    release = Path(settings.STATIC_ROOT or "").name
    # An onlooker's is unlike any member's, so a spectator can't be sent the regions of a member's page.
    role = "onlooker" if viewer.is_onlooker else viewer.role
    return f"{role} {viewer.campaign.archived} {viewer.campaign.game_seq} {release}"


@dataclass
class Page:
    layout: str
    has_log: bool
    # Its outermost regions.
    addresses: list[Address] = field(default_factory=list)

    @property
    def token(self) -> str:
        return signing.Signer(salt=_SALT).sign_object([self.layout, self.has_log, self.addresses], compress=True)

    @classmethod
    def load(cls, token: str) -> "Page | None":
        """None if it was drawn with another key, or with regions that this release doesn't have."""
        try:
            layout, has_log, addresses = signing.Signer(salt=_SALT).unsign_object(token)
        except signing.BadSignature:
            return None
        if any(name not in regions for name, *_ in addresses):
            return None
        return cls(layout, has_log, [tuple(each) for each in addresses])


def keep_drawings(member_id: str, version: Version, drawings: Drawings) -> None:
    """Leave a page's drawings for its stream, which opens next. In another process, that draws them itself."""
    cache.set(f"drawings:{member_id}", (version, drawings), _KEPT_SECONDS)


def take_drawings(member_id: str, version: Version) -> Drawings:
    drawn_at, drawings = cache.get(f"drawings:{member_id}", (None, {}))
    cache.delete(f"drawings:{member_id}")
    return drawings if drawn_at == version else {}
