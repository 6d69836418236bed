"""An NPC actor, as a card for the cast."""

from dataclasses import dataclass
from typing import Any

from characters.rules.files.foundry.attributes import Attribute, attributes_of
from characters.rules.files.foundry.documents import Texts, system_of, unwrapped
from characters.rules.files.foundry.values import ValueReader
from characters.rules.files.leftovers import Leftovers
from common.lengths import NAME_LENGTH, TEXT_LENGTH
from common.loose import Fields, as_list, as_text
from games.format.base import Value
from games.format.game import Game


@dataclass(frozen=True)
class NpcReading:
    encoding: str
    name: str
    values: dict[str, Value]
    # All else that the file says. In Foundry only the GM reads it.
    mc_notes: str
    leftovers: Leftovers
    source: str = "Foundry VTT"

    @property
    def notes(self) -> list[str]:
        return [str(leftover) for leftover in self.leftovers]


def read(root: Fields, game: Game, encoding: str) -> NpcReading:
    leftovers, system = Leftovers(), system_of(root)
    texts = Texts(leftovers)
    reader = ValueReader(game.cast_fields, texts, leftovers)
    details = [Attribute.read(key, stored) for key, stored in system.inside("details").rest]
    name = leftovers.text("Name", root.take("name"), NAME_LENGTH) or "Unnamed"
    for attribute in reader.take(attributes_of(system)):
        leftovers.unplaced(
            attribute.label, [texts.plain(attribute.value), *attribute.chosen.values(), *attribute.written]
        )
    leftovers.unplaced("Stats", {key: unwrapped(stat) for key, stat in system.inside("stats").rest})
    parts = [as_text(texts.plain(each.value)) for each in reader.take(details)]
    parts += [_item(Fields(item), texts) for item in as_list(root.take("items"))]
    parts += [*texts.secrets, *(f"{label}: {text}" for label, _, text in leftovers if text)]
    notes = "\n\n".join(filter(None, parts))
    if len(notes) > TEXT_LENGTH:
        leftovers.add("Notes", f"longer than {TEXT_LENGTH:,} characters, so the rest is left out")
    return NpcReading(encoding, name, reader.values, notes[:TEXT_LENGTH], leftovers)


def _item(item: Fields, texts: Texts) -> str:
    parts: list[Any] = [item.take("name"), texts.plain(system_of(item).take("description"))]
    return ": ".join(filter(None, map(as_text, parts)))
