from datetime import datetime

from django.conf import settings
from django.db.models import F, Q, QuerySet

from campaigns.models import Member
from campaigns.selectors.access import any_row, guarded, require_mc
from campaigns.selectors.campaigns import PRESENCE
from common.errors import Forbidden, NotFound
from notifications.models import Hook, TestState
from notifications.rules.services import Service, allowed


def services() -> list[Service]:
    return allowed(settings.NOTIFY)


def managed_by(viewer: Member) -> list[Hook]:
    """Their own, and for an MC the table's. Not even an MC knows of another member's."""
    if viewer.viewed_by:
        return []
    whose = Q(member=viewer.pk) | Q(member=None) if viewer.is_mc else Q(member=viewer.pk)
    return list(Hook.objects.filter(whose, campaign=viewer.campaign_id))


def require_manager(member: Member, hook: Hook) -> None:
    if hook.member_id is None:
        require_mc(member)
    elif hook.member_id != member.pk:
        raise NotFound


def require_self(actor: Member, member: Member) -> None:
    if actor.pk != member.pk:
        raise Forbidden("An address of one’s own can be added only by that member.")


def due(now: datetime) -> QuerySet[Hook]:
    """Those of every campaign that may have something to send, the longest neglected first."""
    has_entries = Q(cursor__lt=F("campaign__seq"))
    has_changes = has_entries | Q(unlogged_writes__lt=F("campaign__unlogged_writes"))
    is_away = Q(member__seen_at=None) | Q(member__seen_at__lte=now - PRESENCE)
    has_news = Q(member=None) & has_entries | Q(member__removed=False) & is_away & has_changes
    hooks = Hook.objects.filter(Q(test=TestState.WAITING) | Q(due_at__lte=now) & has_news, held_until__lte=now)
    return hooks.select_related("campaign", "member").order_by("held_until")


own_seat = guarded(any_row(Member), require_self)
managed_hook = guarded(any_row(Hook), require_manager)
