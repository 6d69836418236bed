"""What careers and an origin give a new character, and which choices they allow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from common.errors import Invalid
from common.words import counted, listed
from games.format.career import Career, Origin, Start, named
from games.format.effects import Effect
from games.format.game import Game
from games.format.move import Move
from games.rules.building import GearChoices

CAREERS = 2


@dataclass(frozen=True)
class Background:
    """Those of a character's careers that are the game's, and their origin if it is."""

    game: Game
    careers: Sequence[Career]
    origins: Sequence[Origin]

    @classmethod
    def of(cls, game: Game, careers: Iterable[str], origin: str) -> Self:
        return cls(game, named(game.careers, careers), named(game.origins, [origin]))

    @property
    def name(self) -> str:
        return " · ".join(
            filter(None, [*(each.name for each in self.origins), ", ".join(each.name for each in self.careers)])
        )

    @property
    def start(self) -> Start:
        return self.game.start or Start()

    @property
    def parts(self) -> list[Origin]:
        return [*self.careers, *self.origins]

    @property
    def career_moves(self) -> list[str]:
        return _moves_of(self.careers)

    @property
    def origin_moves(self) -> list[str]:
        return _moves_of(self.origins)

    @property
    def moves(self) -> list[str]:
        return _moves_of(self.parts)

    def why_not(self, move: Move) -> str:
        lists = listed((each.name for each in self.parts), "or") or "their careers or origin"
        return "" if move.key in self.moves else f"{move.name} is not a {self.game.words.own_move} of {lists}."

    def career_faults(self) -> Iterator[str]:
        if len(self.careers) != CAREERS:
            yield f"A new character has {CAREERS} different careers from the game’s list, not {len(self.careers)}."

    def origin_faults(self) -> Iterator[str]:
        if not self.origins:
            yield f"A new character has one of the origins: {listed((each.key for each in self.game.origins), 'or')}."

    def move_faults(self, chosen: Sequence[Move]) -> Iterator[str]:
        """One that is on both lists counts for whichever needs it."""
        yield from filter(None, map(self.why_not, chosen))
        keys, start = {move.key for move in chosen}, self.start
        if (
            len(keys) != start.career_moves + start.origin_moves
            or len(keys - {*self.origin_moves}) > start.career_moves
            or len(keys - {*self.career_moves}) > start.origin_moves
        ):
            first = counted(start.career_moves, self.game.words.own_move)
            yield f"A new character takes {first} from their careers, and {start.origin_moves} from their origin."

    def asset_faults(self, chosen: GearChoices) -> Iterator[str]:
        """A list that it doesn't name is passed over."""
        for choice in self.start.assets:
            taken = chosen.get(choice.key, choice.options[:1])
            if len(taken) != 1 or taken[0] not in choice.options:
                yield f"“{choice.label}” is one of {listed(choice.options, 'or')}."

    def gains(self, chosen: GearChoices) -> list[Effect]:
        """What everyone starts with, and then the assets chosen."""
        lists = [each.key for each in self.start.assets]
        if unknown := chosen.keys() - set(lists):
            raise Invalid("gear_choices", f"There is no list “{min(unknown)}”. The lists are {listed(lists)}.")
        assets = [each.gain(block) for each in self.start.assets for block in chosen.get(each.key, ())]
        for asset in assets:
            block = self.game.block(asset.block)
            if block is None or not all(map(block.field, asset.values)):
                raise Invalid("gear_choices", f"{self.game.name} has no kind of asset “{asset.block}”.")
        return [*self.start.gains, *assets]


def _moves_of(parts: Iterable[Origin]) -> list[str]:
    return list(dict.fromkeys(key for part in parts for key in part.moves))
