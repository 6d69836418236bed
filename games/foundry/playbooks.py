"""Foundry's playbooks, as a game's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from common.lengths import LINE_LENGTH
from common.loose import Fields, as_list, as_number, as_text, as_values, bare
from common.words import folded
from games.format.base import WIDEST_STAT
from games.foundry.attributes import Attribute
from games.foundry.items import Item, last_part
from games.foundry.moves import summary_of
from games.foundry.notes import Notes
from games.keys import slug
from games.loader import Document

_SUMMARY_LENGTH = 160


@dataclass
class Book:
    """A playbook as it is put together."""

    name: str
    # The other name that Foundry knows it by.
    slug: str = ""
    words: Document = field(default_factory=dict)
    stat_line: list[int] = field(default_factory=list)
    attributes: list[Attribute] = field(default_factory=list)
    given: list[str] = field(default_factory=list)
    lists: list[Document] = field(default_factory=list)
    # Those that name it, but are on none of its lists.
    other_moves: list[str] = field(default_factory=list)

    def is_called(self, name: str) -> bool:
        return bool(name) and _plain(name) in (_plain(self.name), _plain(self.slug))

    @property
    def moves(self) -> list[str]:
        listed = (key for each in self.lists for key in each["moves"])
        return list(dict.fromkeys([*self.given, *listed, *self.other_moves]))

    def document(self, key: str, fields: list[Document]) -> Document:
        others = [{"label": "Other moves" if self.lists else "Moves", "moves": self.other_moves}]
        parts = {
            "stat_lines": [self.stat_line] if any(self.stat_line) else [],
            "moves": self.moves,
            "given": list(dict.fromkeys(self.given)),
            "move_lists": self.lists + (others if self.other_moves else []),
            "fields": fields,
        }
        return {"key": key, "name": self.name} | {name: value for name, value in (self.words | parts).items() if value}


def read_playbook(item: Item, stats: Sequence[str], moves: Mapping[str, str], notes: Notes) -> Book:
    """`stats` are Foundry's keys, and `moves` the game's keys by each move's id and by its name."""
    system = item.system
    text = notes.prose(system.take("description"), item.name)
    if bare(text.partition("\n")[0]) == bare(item.name):
        text = text.partition("\n")[2].strip()
    detail = notes.line(system.take("statsDetail"), LINE_LENGTH)
    values = system.inside("stats")
    book = Book(
        item.name,
        as_text(system.take("slug")),
        {"summary": summary_of(text, _SUMMARY_LENGTH), "text": text, "stats_text": detail},
        [max(-WIDEST_STAT, min(WIDEST_STAT, _value(values.take(stat)))) for stat in stats],
        [_with_choices(Attribute.of(key, stored)) for key, stored in system.inside("attributes").rest],
    )
    for stored in as_list(system.take("choiceSets")):
        _add_set(book, Fields(stored), moves, notes)
    return book


def _plain(name: str) -> str:
    return (slug(name) or folded(name)).removeprefix("the-")


def _value(stored: Any) -> int:
    return as_number(Fields(stored).take("value") if isinstance(stored, dict) else stored) or 0


def _with_choices(attribute: Attribute) -> Attribute:
    """A playbook's attribute has its starting text or its options among its `choices`."""
    choices = [Fields(each) for each in as_list(attribute.get("choices"))]
    options = [each for choice in choices for each in as_values(choice.take("options"))]
    values = as_list([attribute.get("value")]) if not choices else []
    values += [value for choice in choices if (value := choice.take("value")) not in (None, "")]
    start = values[0] if values else attribute.get("value")
    if len(values) > 1 and attribute.kind == "longtext":
        start = "".join(f"<div>{as_text(each)}</div>" for each in values)
    changes = {
        "options": options or attribute.get("options"),
        "default": None if len(values) > 1 and attribute.kind == "text" else start,
        "suggestions": values if len(values) > 1 else None,
    }
    settings = (attribute.settings | changes).items()
    return Attribute(attribute.key, {name: value for name, value in settings if value not in (None, "", {}, [])})


def _add_set(book: Book, choice_set: Fields, moves: Mapping[str, str], notes: Notes) -> None:
    """Foundry grants a set outright if its `grantOn` is 0. That is the default, so one with a text is only offered."""
    label, text = notes.line(choice_set.take("title")), notes.line(choice_set.take("desc"), LINE_LENGTH)
    later = bool(as_number(choice_set.take("advancement")))
    is_given = as_number(choice_set.take("grantOn")) == 0 and not (text or later)
    offered: list[str] = []
    for key, is_later in _choices(book, choice_set, moves, notes):
        (book.given if is_given and not is_later else offered).append(key)
    if offered := [key for key in dict.fromkeys(offered) if key not in book.moves]:
        text = text or ("For later, as they advance" if later or is_given else "")
        book.lists.append({"label": label or "Moves", "text": text, "moves": offered})


def _choices(book: Book, choice_set: Fields, moves: Mapping[str, str], notes: Notes) -> Iterator[tuple[str, bool]]:
    for choice in map(Fields, as_list(choice_set.take("choices"))):
        item_id, name = last_part(choice.take("uuid")), notes.line(choice.take("name"))
        if key := moves.get(item_id) or moves.get(name):
            yield key, bool(as_number(choice.take("advancement")))
        else:
            notes.add(f"{book.name} offers what is not among the zip’s moves", name or item_id or "Unnamed")
