"""A Roll20 character as the VTT Enhancement Suite exports it, from either game's sheet."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from characters.rules.files.draft import Draft, another_game, check_version
from characters.rules.sheet import MARKS_PER_IMPROVEMENT
from common.decoding import refusal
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
from common.markup import HtmlReader
from games.format.game import Game

NEWEST_SCHEMA = 3
# Some games' sheets have thousands, and should be refused for their stats and not for their size.
MOST_ATTRIBUTES = 20_000

_REPEATING = re.compile(r"repeating_([^_]+)_(.+)_([^_]+)", re.IGNORECASE)
_ESCAPE = re.compile(r"%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})")
# What the Uncharted Worlds sheet has in a field until something is entered.
_PLACEHOLDERS = {
    "charname": ("{name}",),
    "charconcept": ("{concept}",),
    "origin": ("blank", "{origin}"),
    "career1": ("blank", "{career1}"),
    "career2": ("blank", "{career2}"),
}
# What the sheets store about themselves.
_BOOKKEEPING = ("character_sheet", "SHEETVERSION", "lock_class", "sheet-show_improvements", "charpage")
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
# Before its version 1.1, the sheet had these in place of the clock.
_HARM_BOXES = [f"sheet-harm-{box}" for box in range(1, 7)]
_IMPROVEMENT = re.compile(r"([a-z-]{1,20})-improvement-([0-9]{1,2})", re.IGNORECASE)
_CAME_BACK = {"-1hard": "with −1 hard", "1weird": "with +1 weird", "newplaybook": "with a new playbook"}
_FULL_STOCK = 6
# Those that the sheet stores under a shorter name.
_PLAYBOOKS = {"maestro": "Maestro D’", "marine": "Landfall Marine"}
# Each trigger, and the box beside it. The last box is misspelt on the sheet itself.
_TRIGGERS = {
    "advancementNameOne": "hasCheckedExperienceOne",
    "advancementNameTwo": "hasCheckedExperienceTwo",
    "advancementNameThree": "hasCheckedExperienceThre",
}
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
            if isinstance(current, str) and bare(current) in _PLACEHOLDERS.get(bare(name), ()):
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

    draft = Draft("Roll20")
    html = HtmlReader(draft.leftovers.add)
    draft.mc_notes = "\n\n".join(_prose(holder.take("gmnotes"), html) for holder in (character, attributes)).strip()
    attributes.drop(*_BOOKKEEPING)
    draft.sheet["stats"] = {stat: attributes.take(stat) for stat in game.stat_keys if stat in attributes}
    draft.sheet["notes"] = _prose(character.take("bio"), html)
    if game.family in _SHEETS:
        _SHEETS[game.family].read(attributes, draft)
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
    if missing and is_replaced and game.family not in sheets:
        raise another_game([*ours, *others], game)


def _apocalypse_world(attributes: _Attributes, draft: Draft) -> None:
    """Roll20 leaves out what was never touched, which then has the sheet's default."""
    playbook = attributes.take("class")
    draft.sheet |= {
        "name": attributes.take("character_name"),
        "playbook": None if is_blank(playbook) else _PLAYBOOKS.get(bare(playbook), playbook),
        "status": "dead" if _is_ticked(attributes.take("dead")) else "active",
        "stats": dict.fromkeys(_HIGHLIGHTS, 0) | draft.sheet["stats"],
        "highlights": [stat for stat, box in _HIGHLIGHTS.items() if _is_ticked(attributes.take(box))],
        "experience": sum(_is_ticked(attributes.take(box)) for box in _BOXES),
        "harm": _segments(attributes, draft),
        "improvements": _improvements(attributes),
        "barter": attributes.take("barter"),
        "holds": [{"amount": hold} for hold in _numbers(attributes, draft, "Hold").values()],
        "counters": _counters(attributes, draft, playbook),
        "gear": [{"name": line} for line in as_lines(attributes.take("gear"))],
        "hx": [_renamed(row, name="hxcharacter", value="hxvalue") for row in attributes.rows("hx")],
        "moves": [_move(row, *keys) for section, keys in _MOVE_SECTIONS.items() for row in attributes.rows(section)],
    }
    draft.leftovers.unplaced("Hx notes", attributes.take("hx"))
    draft.leftovers.unplaced("Came back", [how for box, how in _CAME_BACK.items() if _is_ticked(attributes.take(box))])


def _uncharted_worlds(attributes: _Attributes, draft: Draft) -> None:
    lines = [(attributes.take(name), _is_ticked(attributes.take(box))) for name, box in _TRIGGERS.items()]
    triggers = as_list([trigger for trigger, _ in lines])
    draft.sheet |= {
        "name": attributes.take("Charname"),
        "origin": attributes.take("Origin"),
        "careers": [attributes.take("Career1"), attributes.take("Career2")],
        "armor": attributes.take("armor"),
        "look": attributes.take("Description"),
        "notes": f"{draft.sheet['notes']}\n\n{as_text(attributes.take('NotesAndComrades'))}",
        "trigger": triggers[0] if triggers else "",
        "gear": [{"name": line} for line in as_lines(attributes.take("assets"))],
        "data_points": as_lines(attributes.take("datapoints")),
    }
    draft.leftovers.unplaced("Concept", attributes.take("CharConcept"))
    for trigger in triggers[1:]:
        draft.leftovers.add("Advancement trigger", "the sheet holds one at a time", trigger)
    if met := [trigger or "unnamed" for trigger, is_ticked in lines if is_ticked]:
        draft.leftovers.add("Ticked triggers", "Roll20 keeps no total, so enter the experience by hand", met)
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
_NOT_STATS = ("armor", "barter", "harm", "hold", "stock", "version", *map(bare, _BOOKKEEPING))


def _settle_name(in_journal: Any, draft: Draft) -> None:
    if is_blank(draft.sheet.get("name")):
        draft.sheet["name"] = in_journal
    elif as_text(in_journal) != as_text(draft.sheet["name"]):
        draft.leftovers.unplaced("Name in the journal", in_journal)


def _is_ticked(box: Any) -> bool:
    return as_flag(box) is not False


def _numbers(attributes: _Attributes, draft: Draft, *names: str) -> dict[str, int]:
    """Those that hold a number. The sheet lets people write anything in some of them."""
    numbers = {}
    for name in names:
        value = attributes.take(name)
        if (number := as_number(value)) is None:
            draft.leftovers.unplaced(name, value)
        else:
            numbers[name] = number
    return numbers


def _counters(attributes: _Attributes, draft: Draft, playbook: Any) -> list[dict[str, Any]]:
    defaults = {"Stock": _FULL_STOCK} if bare(playbook) == "angel" and "stock" not in attributes else {}
    values = defaults | _numbers(attributes, draft, "Stock", "Fortune")
    return [{"name": name, "value": value} for name, value in values.items()]


def _improvements(attributes: _Attributes) -> list[str]:
    """The words of each box are on the sheet, and not in the file."""
    boxes = [match for name, _ in attributes.rest if (match := _IMPROVEMENT.fullmatch(name))]
    ticked = [box for box in boxes if _is_ticked(attributes.take(box[0]))]
    return [f"An improvement from Roll20’s {box[1].capitalize()} list" for box in ticked]


def _segments(attributes: _Attributes, draft: Draft) -> int:
    ticked = [number for number, box in enumerate(_HARM_BOXES, 1) if _is_ticked(attributes.take(box))]
    if "harm" not in attributes:
        return max(ticked, default=0)
    harm = attributes.take("harm")
    if (position := as_number(harm)) in _CLOCK_POSITIONS:
        return _CLOCK_POSITIONS.index(position)
    if not is_blank(harm):
        draft.leftovers.add("Harm", "not a position on the clock, so it is now 0", harm)
    return 0


def _renamed(row: Fields, **keys: str) -> dict[str, Any]:
    taken = {ours: row.take(theirs) for ours, theirs in keys.items()}
    return dict(row.rest) | taken


def _move(row: Fields, name: str, stat: str, text: str) -> dict[str, Any]:
    move = _renamed(row, name=name, stat=stat, text=text)
    # Every move on the sheet has a roll, and its list of stats starts at cool.
    chosen = "cool" if is_blank(move["stat"]) else as_text(move["stat"]).removeprefix("@{").removesuffix("}")
    return {**move, "rolls": "stat", "stat": chosen}


def _prose(value: Any, html: HtmlReader) -> str:
    """A bio or GM notes: HTML, which Roll20 may have stored through JavaScript's `escape`."""
    text = as_text(value)
    if not re.search(r"[\s<]", text):
        units = _ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), text).replace("\x00", "")
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return as_text("\n\n".join(html.read(text)))
