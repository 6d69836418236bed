"""The cast members and the gear that a sheet's blocks stand for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from common.lengths import NAME_LENGTH
from common.words import capitalized, filled, shortened
from games.format.base import Value
from games.format.blocks import CastPiece, GearPiece
from games.format.standing import Bonus
from games.rules.blocks import Owned
from games.rules.fields import as_number
from games.rules.standing import Held


@dataclass(frozen=True)
class Due:
    """One piece that a block calls for now."""

    owned: Owned
    piece: CastPiece | GearPiece
    owner: str

    @property
    def key(self) -> str:
        return f"{self.owned.key}/{self.piece.key}" if self.piece.key else self.owned.key

    @property
    def follows(self) -> Mapping[str, str]:
        return {str(column): field for column, field in self.piece.follows.items()}

    @property
    def name(self) -> str:
        fields, block = self.owned.filled, self.owned.block
        if given := "name" in self.follows and fields.in_words(self.follows["name"]):
            return shortened(given, NAME_LENGTH)
        words = {key: (fields.in_words(key) or block.name).lower() for key in fields.fields}
        words |= {capitalized(key): capitalized(each) for key, each in words.items()}
        number = f" {self.owned.number}" if self.owned.number > 1 and not block.as_gear else ""
        return shortened(filled(self.piece.name, {**words, "owner": self.owner}) + number, NAME_LENGTH)

    @property
    def followed(self) -> dict[str, Value]:
        """What must be on its card or its line of gear."""
        values = self.owned.filled.values
        return {column: self.name if column == "name" else values[field] for column, field in self.follows.items()}

    @property
    def rules(self) -> list[Held]:
        cover, fields = self.piece.cover if isinstance(self.piece, CastPiece) else None, self.owned.filled
        if not (cover and (amount := as_number(fields.values[cover.field]))):
            return []
        return [Held(cover.field, fields.fields[cover.field].label, Bonus(to="armor", amount=amount, when=cover.when))]


def due(blocks: Iterable[Owned], owner: str) -> dict[str, Due]:
    found = (Due(owned, piece, owner) for owned in blocks for piece in owned.block.pieces)
    return {each.key: each for each in found if each.owned.filled.holds(each.piece.needs)}
