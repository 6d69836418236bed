"""Lists in the order that someone has put them in."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from campaigns.models import Member, Order


class HasId(Protocol):
    @property
    def pk(self) -> str: ...


T = TypeVar("T", bound=HasId)


def by_ids(ids: Iterable[str], items: Iterable[T]) -> list[T]:
    places = {pk: place for place, pk in enumerate(dict.fromkeys(ids))}
    return sorted(items, key=lambda item: places.get(item.pk, len(places)))


def by_orders(orders: Iterable[Order], of: str, items: Iterable[T]) -> list[T]:
    """For a caller that has read the campaign's orders already."""
    return by_ids(next((order.ids for order in orders if order.of == of), ()), items)


def in_order(viewer: Member, of: str, items: Iterable[T]) -> list[T]:
    return by_orders(Order.objects.filter(campaign_id=viewer.campaign_id, of=of), of, items)
