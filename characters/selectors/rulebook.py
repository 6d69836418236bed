"""The game as one table plays it: its own words, moves and playbooks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.db.models import Q

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_row, guarded, require_mc
from characters.models import Character, Counter, CustomMove, Playbook, Rewording
from characters.rules.recipe import Recipe
from characters.selectors.access import controls
from common.errors import Invalid
from games.format.effects import Learn
from games.format.game import Game
from games.format.move import Move
from games.format.playbook import Improvement
from games.format.playbook import Playbook as Book


@dataclass(eq=False)
class Rulebook:
    game: Game
    rewordings: Sequence[Rewording]
    custom: Sequence[CustomMove]
    # Few callers need the added playbooks, so they are read only when asked for.
    read_playbooks: Callable[[], Sequence[Playbook]]
    # The character whose own versions of built-in moves count, if any.
    reader: str | None = None

    @classmethod
    def read(cls, campaign: Campaign, character: Character | None = None) -> Self:
        """With a character, it leaves out the moves that were written for the others."""
        custom = CustomMove.objects.filter(campaign=campaign)
        if character:
            custom = custom.filter(Q(character=character) | Q(character=None))
        rewordings = list(Rewording.objects.filter(campaign=campaign))
        reader = character.pk if character else None
        return cls(campaign.game, rewordings, list(custom), lambda: custom_playbooks(campaign), reader)

    def as_read_by(self, character_id: str | None) -> Self:
        return replace(self, reader=character_id)

    @cached_property
    def hidden(self) -> set[str]:
        return {row.move for row in self.rewordings if row.hidden}

    @cached_property
    def replacements(self) -> dict[str, CustomMove]:
        """By the key of the move whose place each takes. The reader's own comes before the table's."""
        rows = [row for owner in (None, self.reader) for row in self.custom if row.character_id == owner]
        return {row.replaces: row for row in rows if row.replaces}

    @cached_property
    def built_in(self) -> list[Move]:
        """Each of the game's moves as it is played here, even if it is hidden."""
        changed = {
            row.move: row.words.applied_to(move) for row in self.rewordings if (move := self.game.move(row.move))
        }
        changed |= {key: row.move for key, row in self.replacements.items()}
        return [changed.get(move.key, move) for move in self.game.moves]

    @cached_property
    def with_hidden(self) -> list[Move]:
        return [*self.built_in, *self.written_for(None)]

    @cached_property
    def all(self) -> list[Move]:
        """The game's moves and the table's that are in play, without those written for one character."""
        return [move for move in self.with_hidden if move.key not in self.hidden]

    @cached_property
    def for_everyone(self) -> list[Move]:
        return [move for move in self.all if move.group in ("basic", "extra")]

    def written_for(self, character_id: str | None) -> list[Move]:
        return [row.move for row in self.custom if row.character_id == character_id and not row.replaces]

    def move(self, key: str) -> Move | None:
        """Any move, even a hidden one, since hold, a prompt or another move may still lead to it."""
        own = (row.move for row in self.custom if row.pk == key)
        return next((move for move in self.built_in if move.key == key), None) or next(own, None)

    def row_of(self, key: str) -> CustomMove | None:
        """Where a move is written, unless it is the game's own."""
        return self.replacements.get(key) or next((row for row in self.custom if row.pk == key), None)

    def is_secret(self, key: str) -> bool:
        return any(row.pk == key and row.is_secret for row in self.custom)

    def without_secrets(self) -> Self:
        return replace(self, custom=[row for row in self.custom if not row.is_secret])

    def recipe_to_copy(self, key: str) -> Recipe:
        move, row = self.move(key), self.row_of(key)
        if move is None:
            raise Invalid("copy", f"This table has no move “{key}”.")
        return row.recipe if row else Recipe.of(move, based_on=key)

    def require_shown(self, key: str, field: str) -> None:
        if key in self.hidden and (move := self.move(key)):
            raise Invalid(field, f"The {self.game.master} has hidden {move.name}, so it isn’t played at this table.")

    @cached_property
    def added_playbooks(self) -> Sequence[Playbook]:
        return self.read_playbooks()

    @cached_property
    def playbooks(self) -> list[Book]:
        """The game's and the table's, each with the moves that it has here."""
        return [self._in_play(book) for book in self.playbooks_with_hidden]

    @cached_property
    def playbooks_with_hidden(self) -> list[Book]:
        built_in = [self._with_written(book, book.key) for book in self.game.playbooks]
        return [*built_in, *(self.added(row) for row in self.added_playbooks)]

    def added(self, row: Playbook) -> Book:
        return self._with_written(row.design.as_playbook(self.game, row.name, row.stat_lines), row.pk)

    def playbook(self, key: str) -> Book | None:
        """By what a sheet's `playbook` holds."""
        if found := self.game.playbook(key):
            return self._in_play(self._with_written(found, key))
        return next((book for book in self.playbooks if book.key == key), None) if key else None

    def _with_written(self, book: Book, place: str) -> Book:
        written = [row.move for row in self.custom if row.playbook == place]
        if not written:
            return book
        moves = dict.fromkeys([*book.moves, *(move.key for move in written if move.group == "learned")])
        special = next((move.key for move in reversed(written) if move.group == "special"), book.special)
        return book.model_copy(update={"moves": tuple(moves), "special": special})

    def _in_play(self, book: Book) -> Book:
        """Without the moves that are hidden or gone, and picking no more than are left."""
        groups = {move.key: move.group for move in self.all}
        moves = tuple(key for key in book.moves if groups.get(key) == "learned")
        given = tuple(key for key in book.given if key in moves)
        lines = (line for line in book.improvements if not self.hidden & _taught(line))
        return book.model_copy(
            update={
                "moves": moves,
                "given": given,
                "picks": min(book.picks, len(moves) - len(given)),
                "special": book.special if groups.get(book.special) == "special" else "",
                "improvements": tuple(lines),
            }
        )


def _taught(line: Improvement) -> set[str]:
    """The moves that an improvement gives, if that is all that it does."""
    moves = [each.move for each in line.effects if isinstance(each, Learn)]
    return set(moves) if len(moves) == len(line.effects) else set()


def built_in_moves(campaign: Campaign) -> list[Move]:
    return Rulebook.read(campaign).built_in


def custom_moves(viewer: Member) -> list[CustomMove]:
    rows = CustomMove.objects.filter(campaign=viewer.campaign_id).select_related("character")
    return [row for row in rows if not (row.is_secret and row.character) or controls(viewer, row.character)]


def common_moves(campaign: Campaign) -> list[Move]:
    """The moves that every character has, but for each fight's roll for points."""
    for_points = {phase.move for fight in campaign.game.fights for phase in fight.phases}
    return [move for move in Rulebook.read(campaign).for_everyone if move.key not in for_points]


def titles(campaign: Campaign) -> dict[str, str]:
    """What the table calls each of its moves, by key, but for the secret ones."""
    book = Rulebook.read(campaign).without_secrets()
    return {move.key: move.title for move in book.built_in} | {
        row.pk: str(row) for row in book.custom if not row.replaces
    }


def custom_playbooks(campaign: Campaign) -> list[Playbook]:
    return list(Playbook.objects.filter(campaign=campaign))


def playbooks(campaign: Campaign) -> list[Book]:
    """The game's and the table's. One of the table's goes on a sheet by its name."""
    return Rulebook.read(campaign).playbooks


def counter_names(campaign: Campaign, character: Character | None) -> list[str]:
    """The counters that a move for this character, or for everyone, could roll."""
    counters = Counter.objects.filter(character=character) if character else Counter.objects.filter(campaign=campaign)
    names = set(counters.values_list("name", flat=True))
    return sorted(names.union(campaign.game.counters))


playbook_as_mc = guarded(any_row(Playbook), require_mc)
