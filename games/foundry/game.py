"""Putting a whole game together."""

import re
from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from common.decoding import refusal
from common.loose import Fields, as_text, bare
from common.words import capitalized
from games.format.base import WIDEST_STAT
from games.foundry import archive, rolls, sheet
from games.foundry.attributes import Attribute, attributes_of, key_of
from games.foundry.config import WHERE_TO_FIND_IT, read_config
from games.foundry.items import Item, read_items
from games.foundry.moves import MoveReader, read_headings
from games.foundry.notes import Notes
from games.foundry.playbooks import Book, read_playbook
from games.keys import Keys
from games.limits import MOST
from games.loader import Document

_UNNAMED = "Imported game"
# Words in a file's name that are no part of the game's.
_PLAIN_WORDS = {"config", "configuration", "export", "foundry", "fvtt", "main", "master", "module", "pbta", "sheet"}
_SMALL_WORDS = {"a", "an", "and", "for", "in", "of", "the", "to"}
_SETTINGS_LEFT_OUT = {
    "rollShifting": "rollShifting is left out. The GM can revise any open roll instead",
    "statShifting": "statShifting is left out. Change the two stats on the sheet instead",
    "statClock": "statClock is left out, so stats have no clocks of their own",
}


class Converted(NamedTuple):
    document: Document
    # What was left out or changed, and why.
    notes: list[str]


def convert(content: bytes, filename: str = "", name: str = "") -> Converted:
    """From a sheet configuration, or a zip of one with its items. Raises `Invalid`."""
    notes = Notes()
    found = archive.read_zip(content, notes) if archive.is_zip(content) else archive.Contents(read_config(content), [])
    config = Fields(found.config)
    if not any(key in config for key in ("rollFormula", "rollResults", "character")):
        raise refusal(f"That file is neither a Tenplus game nor a Foundry sheet configuration. {WHERE_TO_FIND_IT}")
    own_name = config.take("name") or config.take("title")
    title = name.strip() or notes.line(found.title) or notes.line(own_name) or notes.line(_name_from(filename))
    document = {
        "format": 1,
        "name": title or _UNNAMED,
        "pitch": "Imported from Foundry VTT",
        "master": "GM",
        "modules": ["playbooks"],
        "sheet": ["stats", "in_hand", "gear", "owned", "notes"],
        **_rules(config, *read_items(found.items, notes), notes),
    }
    _note_the_rest(config, notes)
    return Converted(document, notes.sentences)


def _rules(config: Fields, moves: list[Item], playbooks: list[Item], notes: Notes) -> Document:
    character, npc = config.inside("character"), config.inside("npc")
    formula, tiers = rolls.read_dice(config), rolls.read_tiers(config, notes)
    stats, attributes = sheet.read_stats(character, config, notes), attributes_of(character)

    move_keys = Keys(["stat-roll"])
    keys = [move_keys.take(item.name, f"option-{place}") for place, item in enumerate(moves, 1)]
    by_name = {item.name: key for item, key in zip(moves, keys, strict=True)}
    by_id = {item.id: key for item, key in zip(moves, keys, strict=True) if item.id}
    books = [read_playbook(item, list(stats), by_name | by_id, notes) for item in playbooks]
    _assign_to_playbooks(moves, keys, attributes, books, notes)

    maker, book_keys = sheet.FieldMaker("a character", notes, move_keys), Keys()
    for_everyone = [each for each in attributes if not each.get("playbook")]
    fields = maker.fields(for_everyone)
    written = [
        book.document(book_keys.take(book.name, f"option-{place}"), maker.fields(_merged(book, attributes)))
        for place, book in enumerate(books, 1)
    ]
    every_field = [*fields, *(field for book in written for field in book.get("fields", ()))]
    field_keys = Keys(field["key"] for field in every_field)
    numbers = {field["key"] for field in every_field if field["type"] in ("number", "track")}
    reader = MoveReader(formula, tiers, stats, read_headings(character, notes), numbers, notes)
    marks = [key_of(each.key) for each in for_everyone if each.kind == "xp"]
    _note_actor(character, "character", notes)
    cast_fields = sheet.FieldMaker("an NPC", notes).fields(attributes_of(npc))
    _note_actor(npc, "npc", notes)
    return {
        "dice": list(formula.dice),
        "rolling": rolls.read_rolling(config, formula, notes),
        "tiers": list(tiers.values()),
        "stats": list(stats.values()),
        "stat_range": _stat_range(formula.dice, books),
        "experience": {"field": marks[0]} if marks and marks[0] in numbers else {},
        "fields": [*sheet.stat_ticks(config.take("statToggle"), stats.values(), field_keys, notes), *fields],
        "cast_fields": cast_fields,
        "playbooks": written,
        "moves": [*_moves(moves, keys, books, reader), *maker.moves.values()],
    }


def _assign_to_playbooks(
    moves: list[Item], keys: list[str], attributes: list[Attribute], books: list[Book], notes: Notes
) -> None:
    """Give each playbook the moves that name it. One that is only named, by a move or a field, is made."""
    listed = {key for book in books for key in book.moves}
    for item, key in zip(moves, keys, strict=True):
        book = None if key in listed else _book_called(item.system.take("playbook"), books, notes)
        if book:
            book.other_moves.append(key)
    for attribute in attributes:
        _book_called(attribute.get("playbook"), books, notes)
        if attribute.get("playbook") is True and not any(_has(book, attribute) for book in books):
            notes.add(
                "A field that no playbook here has is left out", notes.line(attribute.get("label")) or attribute.key
            )


def _book_called(playbook: object, books: list[Book], notes: Notes) -> Book | None:
    name = notes.line(playbook) if isinstance(playbook, str) else ""
    # Older moves have a playbook's place in a list, which says nothing.
    if not name or name.isdecimal():
        return None
    if book := next((each for each in books if each.is_called(name)), None):
        return book
    if len(books) >= MOST["playbooks"]:
        raise refusal(f"That game names more than the limit of {MOST['playbooks']} playbooks.")
    books.append(Book(_as_title(name) if re.fullmatch("[a-z0-9-]+", name) else name))
    notes.add("A playbook with no file of its own has only the moves and the fields that name it", books[-1].name)
    return books[-1]


def _has(book: Book, attribute: Attribute) -> bool:
    return any(each.key == attribute.key for each in book.attributes)


def _merged(book: Book, attributes: Sequence[Attribute]) -> list[Attribute]:
    """The configuration's attributes that are this playbook's alone, and its own, which add to what that says."""
    general = {each.key: each for each in attributes}
    found = {each.key: each for each in attributes if book.is_called(as_text(each.get("playbook")))}
    for own in book.attributes:
        found[own.key] = general[own.key].changed(**own.settings) if own.key in general else own
    return list(found.values())


def _moves(moves: list[Item], keys: list[str], books: list[Book], reader: MoveReader) -> list[Document]:
    """In the order of their headings, and under each as they are sorted in Foundry."""
    in_playbooks, order = {key for book in books for key in book.moves}, list(reader.headings)
    found = []
    for item, key in zip(moves, keys, strict=True):
        kind = as_text(item.system.take("moveType"))
        place = order.index(bare(kind)) if bare(kind) in order else len(order)
        found.append(((place, item.sort), reader.read(item, key, kind, in_a_playbook=key in in_playbooks)))
    return [move for _, move in sorted(found, key=lambda each: each[0])]


def _stat_range(dice: Sequence[int], books: Sequence[Book]) -> list[int]:
    """Foundry sets no limit. A stat that is half of the highest roll leaves little to the dice."""
    reach = max(5, sum(dice) // 2 - 1, *(abs(value) + 2 for book in books for value in book.stat_line))
    return [-min(reach, WIDEST_STAT), min(reach, WIDEST_STAT)]


def _note_actor(actor: Fields, kind: str, notes: Notes) -> None:
    if actor.inside("equipmentTypes").rest:
        notes.add("The headings in equipmentTypes are left out, since a sheet has one list of gear")
    actor.drop("label", "moveTypes")
    for key, _ in actor.rest:
        notes.add("Settings that Tenplus has no use for are left out", f"{kind}.{key}")


def _note_the_rest(config: Fields, notes: Notes) -> None:
    for key, note in _SETTINGS_LEFT_OUT.items():
        if config.take(key):
            notes.add(note)
    for key, value in config.rest:
        is_actor = isinstance(value, dict) and any(bare(each) in ("basetype", "movetypes") for each in value)
        other = "Other types of actor are left out, since a game has one sheet for characters and one for NPCs"
        notes.add(other if is_actor else "Settings that Tenplus has no use for are left out", key)


def _name_from(filename: str) -> str:
    words = re.split(r"[\s_.-]+", re.sub(r"\(\d+\)$", "", PureWindowsPath(filename).stem))
    return _as_title(" ".join(word for word in words if word.lower() not in _PLAIN_WORDS))


def _as_title(name: str) -> str:
    return capitalized(
        " ".join(word if word in _SMALL_WORDS else capitalized(word) for word in name.replace("-", " ").split())
    )
