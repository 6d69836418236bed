"""The threat map: its places, the words for them, and where on it each thing is drawn.

A point is a complex number, with the characters at 0 and north at -1j.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple


class Ring(NamedTuple):
    label: str
    inner: int
    outer: int


# From the middle outwards.
RINGS = {"near": Ring("near", 46, 160), "far": Ring("far", 160, 232), "rumoured": Ring("only rumoured", 232, 300)}
# Clockwise from the top, each with the words for being there.
DIRECTIONS = {
    "north": "to the north",
    "up": "above",
    "east": "to the east",
    "out": "beyond this world",
    "south": "to the south",
    "down": "below",
    "west": "to the west",
    "in": "among the locals",
}
HEADINGS = {
    "closer": "closing in",
    "away": "moving off",
    **{direction: f"heading {direction}" for direction in DIRECTIONS},
}

_SECTOR = math.tau / len(DIRECTIONS)
# The room that a token has, unless its place is crowded.
_PITCH = 56
_TOKEN_RADIUS = 18
# The size of a name's letters, near enough to keep names apart.
_LETTER_WIDTH, _LINE_HEIGHT = 6.8, 16
# How far a link may bow, as shares of its length; where along it to look; and how far from a token is far enough.
_BOWS = (0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8)
_ALONG = [step / 10 for step in range(1, 10)]
_CLEAR = 12


def place_words(ring: str, direction: str) -> str:
    return f"{RINGS[ring].label}, {DIRECTIONS[direction]}" if ring and direction else ""


def towards(direction: str, turned: float = 0) -> complex:
    """One step that way, or `turned` clockwise from it by a share of its sector."""
    return cmath.rect(1, (list(DIRECTIONS).index(direction) + turned) * _SECTOR - math.pi / 2)


class Box(NamedTuple):
    middle: complex
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        apart = self.middle - other.middle
        return 2 * abs(apart.real) < self.width + other.width and 2 * abs(apart.imag) < self.height + other.height


class Spot(NamedTuple):
    at: complex
    radius: float

    @property
    def box(self) -> Box:
        return Box(self.at, 2 * self.radius, 2 * self.radius)


def spots(places: Mapping[str, tuple[str, str]]) -> dict[str, Spot]:
    """For each id's ring and direction. Those that share a place are set side by side in it."""
    sharing = defaultdict(list)
    for key, place in places.items():
        sharing[place].append(key)
    return {
        key: spot
        for (ring, direction), keys in sharing.items()
        for key, spot in zip(keys, _spread(RINGS[ring], direction, len(keys)), strict=True)
    }


def _spread(ring: Ring, direction: str, count: int) -> list[Spot]:
    """In as few rows as will hold them, from the outermost, which is the longest."""
    rows: list[tuple[float, int]] = []
    pitch: float = _PITCH
    while sum(room for _, room in rows) < count:
        depth = (ring.outer - ring.inner) / (len(rows) + 1)
        pitch = min(_PITCH, depth)
        distances = [ring.outer - (row + 0.5) * depth for row in range(len(rows) + 1)]
        rows = [(distance, max(1, int(distance * _SECTOR / (pitch * 0.85)))) for distance in distances]
    found: list[Spot] = []
    for distance, room in rows:
        here = min(room, count - len(found))
        turns = ((place + 0.5) / here - 0.5 for place in range(here))
        found += [Spot(towards(direction, turn) * distance, min(_TOKEN_RADIUS, pitch * 0.4)) for turn in turns]
    return found


def course(at: complex, heading: str) -> complex:
    """One step along a heading."""
    if heading in DIRECTIONS:
        return towards(heading)
    return at / abs(at) * (1 if heading == "away" else -1)


def bend(start: complex, end: complex, in_the_way: Sequence[Spot]) -> complex:
    """The control point of the straightest curve that passes clear of them, or else of the least bad one."""
    others = [spot for spot in in_the_way if spot.at not in (start, end)]

    def clearance(control: complex) -> float:
        points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in _ALONG)
        return min(_CLEAR, *(abs(point - spot.at) - spot.radius for point in points for spot in others))

    return max(((start + end) / 2 + (end - start) * 1j * bow for bow in _BOWS), key=clearance)


def name_places(named: Sequence[tuple[Spot, str]], taken: Iterable[Box]) -> list[complex | None]:
    """The middle of each name, beside its token and clear of all else. None where there is no room for it."""
    boxes = [*taken, *(spot.box for spot, _ in named)]
    edge = max(ring.outer for ring in RINGS.values())
    found: list[complex | None] = []
    for spot, name in named:
        width = len(name) * _LETTER_WIDTH
        below, beside = (spot.radius + _LINE_HEIGHT / 2 + 2) * 1j, spot.radius + width / 2 + 4
        tried = (Box(spot.at + offset, width, _LINE_HEIGHT) for offset in (below, -below, beside, -beside))
        fitting = (box for box in tried if abs(box.middle.real) + width / 2 < edge + _TOKEN_RADIUS)
        clear = next((box for box in fitting if not any(map(box.overlaps, boxes))), None)
        boxes += [clear] if clear else []
        found.append(clear.middle if clear else None)
    return found
