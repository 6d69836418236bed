from collections.abc import Iterable

from django import template

from campaigns.models import Event, Member
from notifications.selectors import unread

register = template.Library()


@register.filter
def with_news(seats: Iterable[Member]) -> list[unread.News]:
    return unread.news(list(seats))


@register.filter
def first_unread(entries: Iterable[Event], viewer: Member) -> Event | None:
    return next((entry for entry in entries if unread.is_unread(viewer, entry)), None)
