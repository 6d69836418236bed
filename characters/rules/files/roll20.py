"""A Roll20 character as the VTT Enhancement Suite exports it, from either game's sheet."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from campaigns.rules.game import Game
from characters.rules.files.decoding import refusal
from characters.rules.files.draft import Draft, another_game, check_version
from characters.rules.files.loose import Fields, as_flag, as_label, as_list, as_number, as_text, bare, is_blank
from characters.rules.files.markup import read_html
from characters.rules.sheet import MARKS_PER_IMPROVEMENT

NEWEST_SCHEMA = 3
# Some games' sheets have thousands, and should be refused for their stats and not for their size.
MOST_ATTRIBUTES = 20_000

_REPEATING = re.compile(r"repeating_([^_]+)_(.+)_([^_]+)", re.IGNORECASE)
_ESCAPE = re.compile(r"%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})")
_PLACEHOLDERS = ("{name}", "{concept}", "blank")
_CLOCK_POSITIONS = (0, 3, 6, 9, 10, 11, 12)
# The last two are misspelt on the sheet itself.
_HIGHLIGHTS = {
    "cool": "coolHighlighted",
    "hard": "hardHighlighted",
    "hot": "hotHighlighted",
    "sharp": "sharplHighlighted",
    "weird": "weirdlHighlighted",
}
_BOXES = [f"sheet-improvement-{box + 1}" for box in range(MARKS_PER_IMPROVEMENT)]
_MOVE_SECTIONS = {
    "moves": ("classmovename", "classmoves", "classmovedesc"),
    "othermoves": ("movename", "moves", "movedesc"),
}


class _Attributes(Fields):
    """A character's attributes, with those of repeating sections gathered into rows."""

    def __init__(self, attribs: Any) -> None:
        super().__init__({})
        self.sections: dict[str, dict[str, Fields]] = {}
        for attrib in map(Fields, as_list(attribs, MOST_ATTRIBUTES)):
            name, current = as_text(attrib.take("name")), attrib.take("current")
            if isinstance(current, str) and bare(current) in _PLACEHOLDERS:
                current = None
            if len(name) < 200 and (match := _REPEATING.fullmatch(name)):
                section, row, field = map(str.casefold, match.groups())
                self.sections.setdefault(section, {}).setdefault(row, Fields({})).add(field, current)
            elif not name.casefold().startswith("_reporder"):
                self.add(name, attrib.take("") if current is None else current)
            if not is_blank(most := attrib.take("max")):
                self.add(f"{name} (max)", most)

    def has(self, name: str) -> bool:
        return name in self or name in self.sections

    def rows(self, section: str) -> list[Fields]:
        return list(self.sections.pop(section, {}).values())


def is_export(root: Fields) -> bool:
    return "schema_version" in root


def read(root: Fields, game: Game) -> Draft:
    check_version(root.take("schema_version"), NEWEST_SCHEMA, "the Roll20 export format")
    # Before version 3, the character was the whole file.
    character = root.inside("character") if "character" in root else root
    if "attribs" not in character:
        raise refusal("That Roll20 export holds no character. Export one from its own sheet.")
    attributes = _Attributes(character.take("attribs"))
    _check_game(attributes, game)

    mc_notes = "\n\n".join(_prose(holder.take("gmnotes")) for holder in (character, attributes))
    draft = Draft("Roll20", mc_notes=mc_notes.strip())
    attributes.drop("character_sheet")
    draft.sheet["stats"] = {stat: attributes.take(stat) for stat in game.stat_keys if stat in attributes}
    draft.sheet["notes"] = _prose(character.take("bio"))
    if game.key in _SHEETS:
        _SHEETS[game.key].read(attributes, draft)
    _settle_name(character.take("name"), draft)

    draft.leftovers.rest_of(attributes)
    for section in list(attributes.sections):
        for row in attributes.rows(section):
            draft.leftovers.unplaced(section, dict(row.rest))
    for macro in map(Fields, as_list(character.take("abilities"))):
        draft.leftovers.unplaced(f"Macro {as_label(macro.take('name'))}", macro.take("action"))
    return draft


def _check_game(attributes: _Attributes, game: Game) -> None:
    """Roll20 marks no attribute as a stat and leaves out untouched ones, so a sheet is known by several signs."""
    sheets = {key for key, sheet in _SHEETS.items() if any(map(attributes.has, sheet.signs))}
    ours = [stat for stat in game.stat_keys if stat in attributes]
    known = {*ours, *_NOT_STATS, *(bare(sign) for sheet in _SHEETS.values() for sign in sheet.signs)}
    others = [
        name
        for name, value in attributes.rest
        if name.isidentifier() and as_number(value) is not None and bare(name) not in known
    ]
    missing = len(game.stat_keys) - len(ours)
    is_replaced = len(others) >= missing if ours else bool(others or sheets)
    if missing and is_replaced and game.key not in sheets:
        raise another_game([*ours, *others], game)


def _apocalypse_world(attributes: _Attributes, draft: Draft) -> None:
    hold, stock = attributes.take("hold"), attributes.take("stock")
    draft.sheet |= {
        "name": attributes.take("character_name"),
        "playbook": attributes.take("class"),
        "highlights": [stat for stat, box in _HIGHLIGHTS.items() if _is_ticked(attributes.take(box))],
        "experience": sum(_is_ticked(attributes.take(box)) for box in _BOXES),
        "harm": _segments(attributes.take("harm"), draft),
        "barter": attributes.take("barter"),
        "holds": [] if is_blank(hold) else [{"amount": hold}],
        "counters": [] if is_blank(stock) else [{"name": "Stock", "value": stock}],
        "gear": [{"name": line} for line in _lines(attributes.take("gear"))],
        "hx": [_renamed(row, name="hxcharacter", value="hxvalue") for row in attributes.rows("hx")],
        "moves": [_move(row, *keys) for section, keys in _MOVE_SECTIONS.items() for row in attributes.rows(section)],
    }


def _uncharted_worlds(attributes: _Attributes, draft: Draft) -> None:
    triggers = as_list([attributes.take(f"advancementName{number}") for number in ("One", "Two", "Three")])
    draft.sheet |= {
        "name": attributes.take("Charname"),
        "origin": attributes.take("Origin"),
        "careers": [attributes.take("Career1"), attributes.take("Career2")],
        "armor": attributes.take("armor"),
        "look": attributes.take("Description"),
        "notes": f"{draft.sheet['notes']}\n\n{as_text(attributes.take('NotesAndComrades'))}",
        "trigger": triggers[0] if triggers else "",
        "gear": [{"name": line} for line in _lines(attributes.take("assets"))],
        "data_points": _lines(attributes.take("datapoints")),
    }
    draft.leftovers.unplaced("Concept", attributes.take("CharConcept"))
    for trigger in triggers[1:]:
        draft.leftovers.add("Advancement trigger", "the sheet holds one at a time", trigger)
    for key in ("skills", "factions", "injuries"):
        if not is_blank(text := attributes.take(key)):
            draft.leftovers.add(key.capitalize(), "free text in Roll20, so enter these by hand", text)


class _Sheet(NamedTuple):
    read: Callable[[_Attributes, Draft], None]
    # Attributes that no other game's sheet is likely to have.
    signs: tuple[str, ...]


_SHEETS = {
    "apocalypse-world": _Sheet(
        _apocalypse_world,
        ("hx", *_BOXES, *_HIGHLIGHTS.values()),
    ),
    "uncharted-worlds": _Sheet(_uncharted_worlds, ("Career1", "NotesAndComrades", "advancementNameOne", "datapoints")),
}
_NOT_STATS = ("armor", "barter", "harm", "hold", "stock", "version", "sheetversion")


def _settle_name(in_journal: Any, draft: Draft) -> None:
    if is_blank(draft.sheet.get("name")):
        draft.sheet["name"] = in_journal
    elif as_text(in_journal) != as_text(draft.sheet["name"]):
        draft.leftovers.unplaced("Name in the journal", in_journal)


def _is_ticked(box: Any) -> bool:
    return as_flag(box) is not False


def _segments(harm: Any, draft: Draft) -> int:
    if (position := as_number(harm)) in _CLOCK_POSITIONS:
        return _CLOCK_POSITIONS.index(position)
    if not is_blank(harm):
        draft.leftovers.add("Harm", "not a position on the clock, so it is now 0", harm)
    return 0


def _lines(text: Any) -> list[str]:
    lines = (re.sub(r"^[-*•]\s+", "", line.strip()) for line in as_text(text).split("\n"))
    return [line for line in lines if line]


def _renamed(row: Fields, **keys: str) -> dict[str, Any]:
    taken = {ours: row.take(theirs) for ours, theirs in keys.items()}
    return dict(row.rest) | taken


def _move(row: Fields, name: str, stat: str, text: str) -> dict[str, Any]:
    move = _renamed(row, name=name, stat=stat, text=text)
    move["stat"] = "" if is_blank(move["stat"]) else as_text(move["stat"]).removeprefix("@{").removesuffix("}")
    return {**move, "rolls": "stat" if move["stat"] else "nothing"}


def _prose(value: Any) -> str:
    """A bio or GM notes: HTML, which Roll20 may have stored through JavaScript's `escape`."""
    text = as_text(value)
    if not re.search(r"[\s<]", text):
        units = _ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), text).replace("\x00", "")
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return as_text("\n\n".join(read_html(text)))
