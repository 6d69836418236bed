"""The rulebook's moves, grouped for reading."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from characters.models import CustomMove, Playbook
from characters.rules.house.checks import is_needed
from characters.selectors.rulebook import Rulebook
from games.format.move import Move
from games.format.playbook import Playbook as Book


class Ruling(NamedTuple):
    """A move, with what the table has done to it."""

    move: Move
    # Where it is written, unless it is the game's own.
    row: CustomMove | None
    is_reworded: bool
    is_hidden: bool
    is_needed: bool
    is_given: bool


class Chapter(NamedTuple):
    key: str
    title: str
    rulings: list[Ruling]
    playbook: Book | None = None
    added: Playbook | None = None


def chapters(book: Rulebook, *, with_hidden: bool) -> list[Chapter]:
    moves = {move.key: move for move in (book.with_hidden if with_hidden else book.all)}
    reworded = {row.move for row in book.rewordings if row.definition}

    def rulings(keys: Iterable[str], given: Collection[str] = ()) -> list[Ruling]:
        return [
            Ruling(move, book.row_of(key), key in reworded, key in book.hidden, is_needed(move), key in given)
            for key in keys
            if (move := moves.get(key))
        ]

    def of_group(*groups: str) -> list[str]:
        return [key for key, move in moves.items() if move.group in groups]

    # Of the moves that only the game calls for, all but those that a module needs outside battles are a fight's.
    elsewhere = {key for module in book.game.active_modules for key in module.moves}
    in_battle = {key for key in of_group("basic") if not moves[key].listed} - elsewhere
    found = [
        Chapter("basic", "Basic moves", rulings(key for key in of_group("basic") if key not in in_battle)),
        Chapter("extra", "For anyone", rulings(of_group("extra"))),
        Chapter("battle", "In battle", rulings(key for key in moves if key in in_battle)),
    ]
    added = {row.name: row for row in book.added_playbooks}
    for playbook in book.playbooks_with_hidden:
        row, listed = added.get(playbook.key), rulings([*playbook.moves, playbook.special], playbook.given)
        found.append(Chapter(row.pk if row else playbook.key, playbook.name, listed, playbook, row))
    placed = {each.move.key for chapter in found for each in chapter.rulings}
    for block in book.game.blocks:
        found.append(
            Chapter(f"block-{block.key}", block.name, rulings(key for key in block.moves if key not in placed))
        )
        placed |= set(block.moves)
    found.append(Chapter("other", "Other moves", rulings(key for key in moves if key not in placed)))
    return [chapter for chapter in found if chapter.rulings or chapter.added]
