"""The regions of the live pages. Importing this registers them."""

from tenplus.pages import (
    bar,
    campaign,
    composer,
    gathering,
    notifications,
    pictures,
    play,
    rulebook,
    sheet,
    ship,
    spectators,
    threats,
    waiting,
)

__all__ = [
    "bar",
    "campaign",
    "composer",
    "gathering",
    "notifications",
    "pictures",
    "play",
    "rulebook",
    "sheet",
    "ship",
    "spectators",
    "threats",
    "waiting",
]
