"""A draft's parts, as its pages list them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from editor.rules import fields
from games.format.game import Game
from games.format.move import Move

_HEADINGS = {"basic": "Basic moves", "extra": "More moves", "learned": "To be learned", "special": "Specials"}


class Place(NamedTuple):
    """A part, with its key and the keys of those above and below it."""

    part: Any
    key: str
    above: str
    below: str


class FieldList(NamedTuple):
    of: str
    # As a heading, and as the end of “It is on”.
    heading: str
    sheets: str
    places: list[Place]


def placed(parts: Sequence[Any], of: str = "") -> list[Place]:
    keys = ["", *(fields.address(of, part.key) for part in parts), ""]
    return [Place(part, keys[place + 1], keys[place], keys[place + 2]) for place, part in enumerate(parts)]


def field_lists(game: Game) -> dict[str, FieldList]:
    books = ((each.name, f"the {each.noun}’s sheet") for each in game.playbooks)
    words = [("Every sheet", "every sheet"), *books, ("The cast", "every NPC")]
    return {
        of: FieldList(of, heading, sheets, placed(listed, of))
        for (of, listed), (heading, sheets) in zip(fields.holders(game).items(), words, strict=True)
    }


def chapters(game: Game) -> Iterator[tuple[str, list[Place]]]:
    """Each move once: those for everyone, each playbook's, and then the rest."""
    owners = {key: book.name for book in reversed(game.playbooks) for key in (*book.moves, book.special)}
    usual = [_HEADINGS["basic"], _HEADINGS["extra"], *(book.name for book in game.playbooks)]
    found: dict[str, list[Move]] = {heading: [] for heading in usual}
    for move in game.moves:
        heading = move.section or (_HEADINGS[move.group] if move.listed else "Called for by the game")
        found.setdefault(owners.get(move.key, heading), []).append(move)
    return ((heading, placed(moves)) for heading, moves in found.items() if moves)
