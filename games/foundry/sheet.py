"""What a configuration says of a character's sheet and of an NPC's."""

from collections.abc import Iterable, Sequence
from typing import Any

from common.decoding import refusal
from common.loose import Fields, as_flag, bare
from games.format.standing import HX
from games.foundry.attributes import Attribute, fields_of, key_of
from games.foundry.notes import Notes
from games.foundry.rolls import modifier_of
from games.keys import RESERVED_STATS, Keys, slug
from games.loader import Document

# Ways to roll, which some configurations also list among the stats.
ROLL_TYPES = ("ask", "prompt", "formula")


def read_stats(character: Fields, config: Fields, notes: Notes) -> dict[str, Document]:
    """By Foundry's key, as `bare` gives it."""
    keys = Keys([HX, *RESERVED_STATS])
    stats: dict[str, Document] = {}
    given = character.inside("stats").rest + ([("token", "Token")] if config.take("statToken") else [])
    for name, stored in given:
        label = Fields(stored).take("label") if isinstance(stored, dict) else stored
        if name and bare(name) not in (*ROLL_TYPES, *stats):
            key = keys.unique(key_of(name).lower())
            stats[bare(name)] = {"key": key, "label": notes.line(label) or notes.line(name)}
    if not stats:
        raise refusal("character.stats: It is missing. A sheet configuration lists its stats there.")
    return stats


def stat_ticks(toggle: Any, stats: Iterable[Document], keys: Keys, notes: Notes) -> list[Document]:
    """The field for `statToggle`, if the game has one."""
    table = Fields(toggle if isinstance(toggle, dict) else {"label": toggle})
    if not toggle or as_flag(toggle) is False:
        return []
    label = notes.line(table.take("label")) or "Marked"
    amount = modifier_of(table.take("modifier"), "statToggle", notes)
    options = [
        each
        | (
            {"named": label, "rules": [{"rule": "bonus", "to": "roll", "amount": amount, "stats": [each["key"]]}]}
            if amount
            else {}
        )
        for each in stats
    ]
    key = keys.unique(key_of(slug(label) or "marked"))
    return [{"key": key, "label": label, "type": "ticks", "place": "stats", "options": options}]


class FieldMaker:
    """Makes the fields of one kind of sheet, and the moves that roll those that hold dice."""

    def __init__(self, whose: str, notes: Notes, move_keys: Keys | None = None) -> None:
        self._whose = whose
        self._notes = notes
        self._move_keys = move_keys
        self.moves: dict[str, Document] = {}

    def fields(self, attributes: Sequence[Attribute]) -> list[Document]:
        found: dict[str, Document] = {}
        last = {attribute.key: attribute for attribute in attributes}
        for attribute in attributes:
            made = fields_of(attribute, key_of(attribute.key), self._notes)
            if last[attribute.key] is not attribute or any(each["key"] in found for each in made):
                self._notes.add(f"Of two fields of {self._whose} with the same key, only one is kept", attribute.key)
                continue
            if made and attribute.kind == "roll" and self._move_keys:
                made[0]["move"] = self._move_for(made[0], self._move_keys)
            found |= {each["key"]: each for each in made}
        return list(found.values())

    def _move_for(self, field: Document, keys: Keys) -> str:
        if field["key"] not in self.moves:
            self.moves[field["key"]] = {
                "key": keys.unique(f"roll-{field['key'].lower()}"),
                "name": field["label"],
                "summary": "Roll the dice that are written on the sheet",
                "group": "extra",
                "rolls": "formula",
                "field": field["key"],
                "tiered": False,
            }
        return str(self.moves[field["key"]]["key"])
