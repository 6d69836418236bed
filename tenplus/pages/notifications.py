"""The part of Settings where each member says how to be told of things."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import region
from campaigns.models import Member
from notifications.selectors.hooks import managed_by, services
from notifications.services.hooks import MOST_HOOKS


@region("notifications", "notifications/settings.html")
def notifications(reads: Reads, viewer: Member) -> dict[str, Any]:
    hooks = managed_by(viewer)
    return {
        "own_hooks": [hook for hook in hooks if hook.member_id],
        "table_hooks": [hook for hook in hooks if not hook.member_id],
        "most_hooks": MOST_HOOKS,
        "services": [service.name for service in services()],
    }
