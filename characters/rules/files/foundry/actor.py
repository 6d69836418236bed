"""An actor, in any of its three layouts."""

import re
from dataclasses import replace
from typing import Any

from characters.rules.files.draft import Draft, check_game
from characters.rules.files.foundry import items
from characters.rules.files.foundry.attributes import Attribute, attributes_of
from characters.rules.files.foundry.documents import Texts, system_of, unwrapped
from characters.rules.files.foundry.values import ValueReader
from common.lengths import LINE_LENGTH
from common.loose import (
    Fields,
    as_flag,
    as_label,
    as_lines,
    as_list,
    as_number,
    as_text,
    bare,
    is_blank,
)
from common.words import listed
from games.format.game import Game

# The sheet's field for an attribute that has this key or label.
_PLACES = {
    **{name: name for name in ("armor", "barter", "experience", "forward", "harm", "look", "notes", "ongoing")},
    **{name: name for name in ("origin", "stabilized", "trigger", "workspace")},
    **dict.fromkeys(["xp", "exp"], "experience"),
    "armour": "armor",
    "biography": "notes",
    "stabilised": "stabilized",
}
_NUMBER_TYPES = ("number", "resource", "clock", "xp")
_HX_LINE = re.compile(r"(.+?)[\s:,]+(?:Hx\s*:?\s*)?([=+−–-]?\s?[0-9])", re.IGNORECASE)
# In the Apocalypse World module, the last of the choices for a full harm clock.
_DIE = "3"


def is_actor(root: Fields) -> bool:
    return ("system" in root or "data" in root) and ("type" in root or "items" in root)


def is_npc(root: Fields) -> bool:
    return "npc" in (bare(root.take("type")), bare(root.take("baseType")))


def read(root: Fields, game: Game) -> Draft:
    return _Actor(game).read(root)


class _Actor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sheet: dict[str, Any] = {key: [] for key in ("moves", "gear", "holds", "counters", "hx", "improvements")}
        self.draft = Draft("Foundry VTT", self.sheet)
        self.leftovers = self.draft.leftovers
        self.texts = Texts(self.leftovers)
        self.values: dict[str, Any] = self.sheet.setdefault("values", {})

    def read(self, root: Fields) -> Draft:
        system = system_of(root)
        details = system.inside("details")
        self.sheet["name"] = root.take("name")
        self._stats(system.inside("stats"))
        playbook = self._playbook(system.take("playbook"), details.take("playbook"))
        resources = [Attribute.read(key, stored) for key, stored in system.inside("resources").rest]
        described = [Attribute.read(key, stored) for key, stored in details.rest]
        fields = self.game.fields_for(self.game.playbook_key(as_text(self.sheet.get("playbook"))))
        reader = ValueReader(fields, self.texts, self.leftovers)
        self._attributes([*resources, *reader.take([*attributes_of(system), *described])], playbook)
        self.values |= reader.values
        for item in as_list(root.take("items")):
            self._item(Fields(item))
        system.drop("customType")
        self.leftovers.rest_of(system)
        if self.texts.secrets:
            self.sheet["private_notes"] = "\n\n".join(self.texts.secrets)
            self.leftovers.add("Secret blocks", "moved to the private notes")
        return self.draft

    def _stats(self, fields: Fields) -> None:
        fields.drop(*items.ROLL_TYPES)
        check_game([key for key, _ in fields.rest], self.game)
        self.sheet["stats"] = {key: unwrapped(stat) for key, stat in fields.rest}
        toggled = sorted(bare(key) for key, stat in fields.rest if as_flag(Fields(stat).take("toggle")))
        if ticks := next((field for field in self.game.fields if field.place == "stats"), None):
            self.values[ticks.key] = [option.key for option in ticks.options if bare(option.key) in toggled]
        elif "highlights" not in self.game.lacks.fields:
            self.sheet["highlights"] = toggled
        else:
            self.leftovers.unplaced("Marked stats", listed(toggled))

    def _playbook(self, playbook: Any, older_name: Any) -> list[str]:
        """Return the names by which an attribute can say that it is this playbook's."""
        name = unwrapped(playbook, "name") or older_name
        if "playbook" not in self.game.lacks.fields:
            self.sheet["playbook"] = name
        else:
            self.leftovers.unplaced("Class", name)
        return [bare(name), bare(unwrapped(playbook, "slug"))]

    def _attributes(self, attributes: list[Attribute], playbook: list[str]) -> None:
        own = [each for each in attributes if bare(each.playbook) in ("", *playbook)]
        others = [each for each in attributes if bare(each.playbook) not in ("", *playbook)]
        # Foundry's default sheet calls its experience track “improvement”. Any track can be drawn with that type.
        tracks = [each for each in own if each.kind == "xp" and not _place_of(each)]
        has_experience = any(_place_of(each) == "experience" for each in own)
        track = None if has_experience else min(tracks, key=lambda each: bare(each.key) != "improvement", default=None)
        for attribute in own:
            plain = replace(attribute, value=self.texts.plain(attribute.value))
            left = self._place(plain, "experience" if attribute is track else _place_of(attribute))
            self.leftovers.unplaced(attribute.label, [left.value, *left.chosen.values(), *left.written])
        if hidden := [as_label(each.label) for each in others if not each.is_blank]:
            self.leftovers.add("Other playbooks’ fields", f"Foundry hides them, so {listed(hidden)} stayed behind")

    def _place(self, attribute: Attribute, place: str) -> Attribute:
        """Put what can be put on the sheet, and return the rest."""
        key, value = bare(attribute.key), attribute.value
        if place == "notes":
            self.sheet["notes"] = f"{self.sheet.get('notes', '')}\n\n{as_text(value)}"
        elif place and is_blank(self.sheet.get(place)):
            self.sheet[place] = value
        elif attribute.chosen:
            return replace(attribute, chosen=self._place_chosen(key, attribute.chosen))
        elif is_blank(value):
            pass
        elif key == "hold" and as_number(value) is not None:
            self.sheet["holds"].append({"amount": value})
        elif key == "gear" and isinstance(value, str):
            self.sheet["gear"] += [{"name": line} for line in as_lines(value)]
        elif key == "hx" and isinstance(value, str) and key not in self.game.lacks.fields:
            self._hx(value)
        elif attribute.kind in _NUMBER_TYPES and not place and as_number(value) is not None:
            self.sheet["counters"].append({"name": attribute.label, "value": value})
        else:
            return attribute
        return replace(attribute, value=None)

    def _place_chosen(self, key: str, chosen: dict[str, str]) -> dict[str, str]:
        if key == "highlight" and self.sheet.get("highlights") == []:
            # The module lists the stats in the game's order, under labels that may be translated.
            by_position = {str(position): stat for position, stat in enumerate(self.game.stat_keys)}
            self.sheet["highlights"] = [
                bare(label) if bare(label) in self.game.stat_keys else by_position.get(position, label)
                for position, label in chosen.items()
            ]
            return {}
        if key in ("improvement", "improvements", "advancements"):
            self.sheet["improvements"] += chosen.values()
            return {}
        if key == "harmconditions" and _DIE in chosen:
            self.sheet["status"] = "dead"
            return {position: label for position, label in chosen.items() if position != _DIE}
        return chosen

    def _hx(self, text: str) -> None:
        unread = []
        for line in as_lines(text):
            if len(line) <= LINE_LENGTH and (match := _HX_LINE.fullmatch(line)):
                self.sheet["hx"].append({"name": match[1], "value": match[2]})
            else:
                unread.append(line)
        if unread:
            self.leftovers.add("Hx", "not a name and a number, so enter it by hand", "\n".join(unread))

    def _item(self, item: Fields) -> None:
        kind, name, system = bare(item.take("type")), item.take("name"), system_of(item)
        description = self.texts.plain(system.take("description"))
        if kind == "move":
            move = items.read_move(system, description, self.texts, self.game)
            self.sheet["moves"].append({"name": as_text(name) or "Unnamed move", **move})
            if items.is_standard(name, item, system, self.game):
                self.draft.common_moves.add(len(self.sheet["moves"]))
        elif kind == "equipment":
            self.sheet["gear"].append({"name": name, "note": description, **items.read_equipment(system)})
        elif not is_blank(description):
            self.leftovers.unplaced(name or "Item", description)
        elif kind != "playbook":
            self.leftovers.unplaced("Item", name or dict(item.rest))


def _place_of(attribute: Attribute) -> str:
    return _PLACES.get(bare(attribute.key)) or _PLACES.get(bare(attribute.label), "")
