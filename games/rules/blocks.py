"""The blocks on one sheet, and how their fields' own keys become the sheet's flat ones."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from games.format.base import Value
from games.format.blocks import Block
from games.format.effects import Effect, GainBlock
from games.format.fields import Changes, Field, FieldOption
from games.format.game import Game
from games.rules.fields import Filled, as_number, in_words
from games.rules.standing import Held

MOST_BLOCKS = 40


@dataclass(frozen=True)
class Owned:
    """A block under its key on a sheet, such as `vehicle-2`. The game's own fields are one with no key."""

    key: str
    block: Block
    filled: Filled

    @classmethod
    def of(cls, key: str, block: Block, values: Mapping[str, Value]) -> "Owned":
        """`values` are the sheet's, by flat keys."""
        flat = {field.key: _flat(key, field.key) for field in block.fields}
        return cls(
            key, block, Filled(block.fields, {own: values[each] for own, each in flat.items() if each in values})
        )

    @property
    def title(self) -> str:
        return f"{self.block.name} {self.number}" if self.number > 1 else self.block.name

    @property
    def number(self) -> int:
        suffix = self.key.removeprefix(f"{self.block.key}-")
        return int(suffix) if suffix.isdecimal() else 1

    @property
    def values(self) -> dict[str, Value]:
        return self.flattened(self.filled.values)

    @property
    def rules(self) -> Iterator[Held]:
        """Those that its options bring."""
        return self.filled.rules

    def flat(self, key: str) -> str:
        return _flat(self.key, key)

    def flattened(self, values: Mapping[str, Value]) -> dict[str, Value]:
        return {self.flat(key): value for key, value in values.items()}


class Line(NamedTuple):
    label: str
    words: str


def on_sheet(game: Game, blocks: Mapping[str, str], values: Mapping[str, Value], playbook: str = "") -> list[Owned]:
    """The game's own fields first, and then the blocks in the game's order, each before those listed under it."""
    found = [Owned.of(key, block, values) for key, kind in blocks.items() if (block := game.block(kind))]
    order = {block.key: place for place, block in enumerate(game.blocks)}
    found.sort(key=lambda each: (order[each.block.under or each.block.key], each.block.under, each.number))
    fields = game.fields_for(playbook)
    return [own_fields(fields, values), *found] if fields else found


def own_fields(fields: tuple[Field, ...], values: Mapping[str, Value]) -> Owned:
    """Those of a sheet or a card that are in no block."""
    return Owned.of("", Block(key="sheet", name="Sheet", fields=fields), values)


def key_for(block: Block, taken: Collection[str]) -> str:
    """The key that it gets on a sheet that has these. A sheet that has its one already keeps that."""
    keys = (block.key if number == 1 else f"{block.key}-{number}" for number in count(1))
    return next(key for key in keys if key not in taken) if block.several else block.key


def gained(game: Game, effects: Iterable[Effect], taken: Collection[str] = ()) -> list[Owned]:
    """The blocks that these effects would add to a sheet, as they would start."""
    found: dict[str, Owned] = {}
    for effect in effects:
        if isinstance(effect, GainBlock) and (block := game.block(effect.block)):
            key = key_for(block, [*taken, *found])
            values = regained(found[key].filled, effect.values) if key in found else effect.values
            found[key] = Owned(key, block, Filled(block.fields, values))
    return [each for each in found.values() if each.key not in taken]


def regained(filled: Filled, values: Mapping[str, Value]) -> dict[str, Value]:
    """What a block holds once it is gained again, with these values. Of two numbers, the larger is kept."""
    numbers = {key: max(as_number(filled.values[key]), value) for key, value in values.items() if type(value) is int}
    return {**filled.stored, **values, **numbers}


def summary(filled: Filled) -> list[Line]:
    """Its derived numbers and lists."""
    shown = (field for field in filled.fields.values() if field.derived and not field.hidden)
    return [Line(field.label, words) for field in shown if (words := filled.in_words(field.key))]


def consequences(filled: Filled, option: FieldOption) -> str:
    """What an option does to the numbers, in a few words."""
    changes = filled.changes_of(option)
    shown = (field for field in filled.fields.values() if not field.hidden)
    return " · ".join(f"{field.label} {words}" for field in shown if (words := _change_in_words(field, changes)))


def _change_in_words(field: Field, changes: Changes) -> str:
    parts = [in_words(field, changes.set[field.key])] if field.key in changes.set else []
    added = changes.add.get(field.key, [])
    parts += [f"{added:+}".replace("-", "−")] if isinstance(added, int) else [f"+{in_words(field, w)}" for w in added]
    parts += [f"−{in_words(field, word)}" for word in changes.drop.get(field.key, ())]
    return ", ".join(parts)


def _flat(block: str, field: str) -> str:
    return f"{block}-{field}" if block else field
