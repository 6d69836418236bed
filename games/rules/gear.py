"""Gear that changes its owner's weapons."""

from collections.abc import Iterable, Sequence

from games.format.gear import Item


def fitted(tags: Sequence[str], ranges: Sequence[str], owned: Iterable[Item]) -> list[str]:
    """A weapon's tags, once everything that fits it is on it."""
    fittings = [item for item in owned if set(item.fits) & set(ranges)]
    added = (tag for item in fittings for tag in item.adds_tags)
    removed = {tag for item in fittings for tag in item.removes_tags}
    return [tag for tag in dict.fromkeys([*tags, *added]) if tag not in removed]
