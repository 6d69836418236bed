"""What a combatant takes from its sheet or card, and what stops it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

CAR_TAGS = ("speed", "handling", "massive", "armor")


class Source(Protocol):
    """A character or a card."""

    @property
    def name(self) -> str: ...


class Weapon(Protocol):
    @property
    def harm(self) -> int | None: ...

    @property
    def ap(self) -> bool: ...

    @property
    def ranges(self) -> list[str]: ...


class Profile(NamedTuple):
    """What a combatant fights with now."""

    name: str
    weapon: int
    ap: bool
    ranges: list[str]
    armor: int
    size: str
    car: Any


def source_values(
    character: Source | None = None,
    weapon: Weapon | None = None,
    npc: Source | None = None,
    vehicle: Source | None = None,
) -> dict[str, Any]:
    """All that a combatant can follow, by field."""
    found: dict[str, Any] = {}
    if character:
        found = {"name": character.name, "weapon": 0, "ap": False, "ranges": []}
        if weapon:
            found |= {"weapon": weapon.harm, "ap": weapon.ap, "ranges": weapon.ranges}
    elif npc:
        found = {name: getattr(npc, name) for name in ("name", "weapon", "ap", "armor", "size")}
    if vehicle:
        found |= {f"car.{name}": getattr(vehicle, name) for name in ("name", *CAR_TAGS)}
    return found


def profile(stored: Mapping[str, Any], followed: Mapping[str, Any], sheet_armor: int) -> Profile:
    """What is followed stands in place of what is stored. A null armor is the sheet's."""
    now = dict(stored)
    for name, value in followed.items():
        column, _, key = name.partition(".")
        now[column] = {**now[column], key: value} if key else value
    if now["armor"] is None:
        now["armor"] = sheet_armor
    return Profile(**now)


def overridden_by(given: Mapping[str, Any]) -> set[str]:
    """The fields that stop following once the MC gives these. Another weapon doesn't have the sheet's one's tags."""
    weapon_tags = ("ap", "ranges") if "weapon" in given else ()
    car = (f"car.{name}" for name, value in (given.get("car") or {}).items() if value != "")
    return {*given, *weapon_tags, *car}
