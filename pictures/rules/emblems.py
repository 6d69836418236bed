"""The drawing that stands for someone with no portrait. Each is one stroked SVG path, in a square of 24."""

import zlib
from collections.abc import Iterable


def _ring(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0"


# By the key of a playbook or a career.
NAMED = {
    # A cross with wings.
    "angel": "M10.5 6h3v4h3v3h-3v6h-3v-6h-3v-3h3zM7 7 2 5c0 5 1 9 5 11M17 7l5-2c0 5-1 9-5 11",
    # Crossed blades.
    "battlebabe": "M4 3l1 4 12 12M4 3l4 1 11 13M20 3l-1 4-4.5 4.5M20 3l-4 1-4 4.5M9.5 14.5 3 21M5 15l4 4"
    "M15 20l5-5M18 18l3 3",
    # An eye that gives off waves.
    "brainer": "M2 15q10-11 20 0-10 10-20 0zM12 6V2M6.5 7.5l-2-3M17.5 7.5l2-3" + _ring(12, 14.75, 2.25),
    # A motorbike.
    "chopper": "M5 16l4-5h7M9 11l3 5 4.5-4M19 16 15 6h-3M6 9h4" + _ring(5, 16, 3.25) + _ring(19, 16, 3.25),
    # A steering wheel.
    "driver": "M3 11h6.5M14.5 11H21M12 14.5V21" + _ring(12, 12, 9) + _ring(12, 12, 2.5),
    # Three cartridges.
    "gunlugger": "M3 20V10q0-3 2-5 2 2 2 5v10zM10 20V9q0-4 2-6 2 2 2 6v11zM17 20V10q0-3 2-5 2 2 2 5v10z"
    "M3 11h4M10 10h4M17 11h4",
    # A gatehouse.
    "hardholder": "M4 21V4h3.5v3h2.75V4h3.5v3h2.75V4H20v17zM9.5 21v-5a2.5 2.5 0 0 1 5 0v5",
    # A candle.
    "hocus": "M9 21v-8h6v8M5 21h14M12 2c4 4 2.5 8 0 8s-4-4 0-8zM3 7h2.5M18.5 7H21",
    # A cocktail.
    "maestro-d": "M4 5h16l-8 9zM12 14v7M7.5 21h9M12.5 9l5-7",
    # A spanner.
    "savvyhead": "M16.5 3A5.5 5.5 0 0 0 10.5 10.5L3.5 17.5a2.1 2.1 0 0 0 3 3l7-7A5.5 5.5 0 0 0 21 7.5"
    "l-3.5 3.5-3.5-1-1-3.5z",
    # Lips.
    "skinner": "M2 12q5-7 8-5.5l2 1 2-1Q17 5 22 12q-4 6.5-10 6.5T2 12zM2 12q6-1 10 .5 4-1.5 10-.5",
    # An open book.
    "academic": "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2zM12 7v13",
    # A mask.
    "clandestine": "M2 8q5-2 10 1 5-3 10-1 0 9-5 9-3 0-5-3-2 3-5 3-5 0-5-9zM6 11.5l3 1M18 11.5l-3 1",
    # Scales.
    "commercial": "M12 3v18M8 21h8M5 6h14M5 6l-3 8q3 3 6 0zM19 6l-3 8q3 3 6 0z",
    # A compass.
    "explorer": "M16.5 7.5 14 14l-6.5 2.5L10 10z" + _ring(12, 12, 9.5),
    # A factory.
    "industrial": "M3 21V10l5 3v-3l5 3v-3l4 2.5V3h4v18zM7 17h1M12 17h1",
    # Chevrons.
    "military": "M5 8l7-5 7 5v4l-7-5-7 5zM5 16.5l7-5 7 5M5 21l7-5 7 5",
    # A star.
    "personality": "M12 2.5l2.8 6.5 6.7.6-5 4.6 1.5 6.8-6-3.6L6 21l1.5-6.8-5-4.6L9.2 9z",
    # A spade.
    "scoundrel": "M12 3C8 7 4 10 4 13.5c0 4 5.5 5 8 1.5 2.5 3.5 8 2.5 8-1.5C20 10 16 7 12 3zM12 15l-2 6h4z",
    # A ringed planet.
    "starfarer": "M6 12.5C-2 18 4 19 13 14s12-9.5 4-5.5" + _ring(12, 12, 6),
    # A chip.
    "technocrat": "M6 6h12v12H6zM10 10h4v4h-4zM9.5 2v4M14.5 2v4M9.5 18v4M14.5 18v4M2 9.5h4M2 14.5h4M18 9.5h4M18 14.5h4",
}

# For any other playbook or career. Changing the list changes who gets which.
SPARE = (
    "M13.5 2 5 13.5h6L10 22l9-12h-6.5z",  # lightning
    "M20 15A9 9 0 1 1 10 3a8 8 0 0 0 10 12z",  # a moon
    "M12 2c1 5 7 7 7 13a7 6.5 0 0 1-14 0q0-3 2.5-5.5Q8 12 10 12q-1-6 2-10z",  # a flame
    "M12 2.5 20 5v7q0 6.5-8 9.5Q4 18.5 4 12V5zM12 7v10",  # a shield
    "M3 7l5 5 4-8 4 8 5-5-2 12H5z",  # a crown
    "M10.5 13.5 21 3M18 6l3 3M15 9l2 2" + _ring(7.5, 16.5, 4.25),  # a key
    "M5 3h14M5 21h14M7 3c0 8 10 10 10 18M17 3C17 11 7 13 7 21",  # an hourglass
    "M12 7v14M8 10.5h8M4 14q1 7 8 7t8-7" + _ring(12, 4.75, 2.25),  # an anchor
    "M6 18C2 9 10 3 21 3c0 11-6 19-15 15zM3 21 14 10",  # a leaf
    "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",  # a gem
    "M2 20 9 5l5 9 2.5-4L22 20z",  # mountains
    "M2 7q2.5-4 5 0t5 0 5 0 5 0M2 12.5q2.5-4 5 0t5 0 5 0 5 0M2 18q2.5-4 5 0t5 0 5 0 5 0",  # waves
    "M12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22M5 5l1.75 1.75M17.25 17.25 19 19M5 19l1.75-1.75"
    "M17.25 6.75 19 5" + _ring(12, 12, 4.25),  # a sun
    "M12 21C-4 11 5-1 12 7c7-8 16 4 0 14z",  # a heart
    "M4 20 20 4M13 4h7v7M3 16h5v5M6 13h5v5",  # an arrow
    "M3 18h18q-3-2-3-8a6 6.5 0 0 0-12 0q0 6-3 8zM10 21h4",  # a bell
)

# By the kind of a cast member, and for a threat.
KINDS = {
    "npc": "M4 21q0-7 8-7t8 7" + _ring(12, 7.5, 4),
    "gang": "M2 20q0-6 7-6t7 6M16 4.5a3.5 3.5 0 0 1 0 7M18.5 14.5Q22 16 22 20" + _ring(9, 8, 3.5),
    "vehicle": "M4.5 16H2v-4l3-1 2-5h8l3 5 4 1v4h-2.5M9.5 16h5M5 11h13" + _ring(7, 16.5, 2.25) + _ring(17, 16.5, 2.25),
    "ship": "M12 2q6 5 4 15H8Q6 7 12 2zM7.5 13 4 17v3l4-3M16.5 13l3.5 4v3l-4-3M12 20v2M12 9v1",
    "machine": "M12 2.5l8.25 4.75v9.5L12 21.5l-8.25-4.75v-9.5z" + _ring(12, 12, 3.5),
    "threat": "M12 3l10 18H2zM12 10v5M12 18v.1",
}


def emblem(key: str, among: Iterable[str]) -> str:
    """`among` are the keys of the game's playbooks or careers, which get different ones while there are enough."""
    if not key:
        return KINDS["npc"]
    if named := NAMED.get(key):
        return named
    free = list(SPARE)
    for earlier in sorted({each for each in among if each < key and each not in NAMED}):
        free.remove(_choose(earlier, free))
        free = free or list(SPARE)
    return _choose(key, free)


def _choose(key: str, free: list[str]) -> str:
    """Its own if that is free, and otherwise the next that is. So a new playbook seldom changes the others'."""
    start = zlib.crc32(key.encode()) % len(SPARE)
    return next(each for each in SPARE[start:] + SPARE[:start] if each in free)
