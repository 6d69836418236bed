"""Foundry's attributes, as a sheet's fields. One attribute can take several, such as a resource and its maximum."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from common.decoding import refusal
from common.lengths import KEY_LENGTH, LINE_LENGTH
from common.loose import Fields, as_flag, as_label, as_list, as_number, as_text, as_values, bare
from common.words import capitalized
from games.foundry.notes import Notes
from games.keys import Keys, slug
from games.limits import LARGEST_NUMBER, LONGEST_TRACK, MOST_IN_ANY_OTHER
from games.loader import Document

BLANK = "[Text]"
_BOXES = re.compile(r"\|\s*([0-9])")
_GROUPS = ("attributes", "attributesTop", "attributesLeft", "attributesRight", "attrTop", "attrLeft")
# What a track has if it doesn't say.
_USUAL_LENGTH = 5
_SIDES = {"negative": 3, "positive": 5}


@dataclass(frozen=True)
class Attribute:
    key: str
    # Its settings, by their names as `bare` gives them.
    settings: dict[str, Any]

    @classmethod
    def of(cls, key: str, stored: Any) -> "Attribute":
        table = stored if isinstance(stored, dict) else {"type": stored}
        return cls(key, {bare(name): value for name, value in table.items() if value is not None})

    def get(self, name: str) -> Any:
        return self.settings.get(bare(name))

    def changed(self, **settings: Any) -> "Attribute":
        return Attribute(self.key, self.settings | settings)

    @property
    def kind(self) -> str:
        return bare(self.get("type"))


def attributes_of(actor: Fields) -> list[Attribute]:
    """Those of one type of actor in a configuration. Its longer texts, such as a biography, come last."""
    found = []
    for group in _GROUPS:
        for key, stored in actor.inside(group).rest:
            attribute = Attribute.of(key, stored)
            found.append(attribute.changed(position="top") if group.endswith("Top") else attribute)
    described = actor.take("description")
    details = {described: {"label": described}} if isinstance(described, str) and described else described
    found += [
        Attribute.of(key, stored if isinstance(stored, dict) else {"label": stored}).changed(type="LongText")
        for key, stored in Fields(details).rest
        if bare(key) != "biography"
    ]
    return found


def key_of(name: str) -> str:
    """Foundry's own key, wherever that can be one here."""
    key = name if re.fullmatch(rf"[A-Za-z0-9][\w-]{{0,{KEY_LENGTH - 1}}}", name, re.ASCII) else slug(name)
    # A form would take a key that is only digits for a place in a list.
    return key if key and not key.isdecimal() else Keys().unique(f"field-{key or crc32(name.encode())}")


def part_of(key: str, part: str) -> str:
    """The key of a field that belongs to another, such as `hp-max`."""
    return f"{key[: KEY_LENGTH - len(part) - 1]}-{part}"


def option_keys(labels: list[str]) -> list[str]:
    keys = Keys()
    return [keys.take(label, f"option-{place}") for place, label in enumerate(labels, 1)]


def fields_of(attribute: Attribute, key: str, notes: Notes) -> list[Document]:
    """The first is the attribute's own. There are none if it can't be read."""
    label = notes.line(attribute.get("label")) or _title(attribute.key)
    if (read := _READERS.get(attribute.kind)) is None:
        notes.add("A field of no known type is left out", label)
        return []
    if as_flag(attribute.get("customLabel")):
        notes.add("A label can’t be changed on each sheet, so it stays as it is", label)
    field = {"key": key, "label": label, "text": notes.prose(attribute.get("description"), label)}
    if (bare(attribute.get("position")) == "top" and attribute.kind != "longtext") or _is_conditions(attribute):
        field["place"] = "top"
    found = read(attribute, field, notes)
    return [{name: value for name, value in each.items() if value not in ("", None, [])} for each in found]


def _title(key: str) -> str:
    return capitalized(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", key[:KEY_LENGTH])).strip() or "Field"


def _is_conditions(attribute: Attribute) -> bool:
    return attribute.kind == "listmany" and bool(as_flag(attribute.get("condition")))


def _within(value: Any, least: int, most: int, otherwise: int = 0) -> int:
    number = as_number(value)
    return max(least, min(most, otherwise if number is None else number))


def _number(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    start = _within(attribute.get("default"), -LARGEST_NUMBER, LARGEST_NUMBER)
    yield field | {"type": "number", "min": -LARGEST_NUMBER, "max": LARGEST_NUMBER, "default": start}


def _resource(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    """As in Foundry, each sheet has its own maximum, which is not enforced."""
    most = part_of(field["key"], "max")
    yield from _number(attribute, field | {"out_of": most}, notes)
    start = _within(attribute.get("max"), 0, LARGEST_NUMBER)
    yield {
        "key": most,
        "label": f"{field['label']} (max)",
        "type": "number",
        "max": LARGEST_NUMBER,
        "default": start,
    }


def _clock(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    if (as_number(attribute.get("max")) or 0) < 1:
        notes.add(f"A track with no max is given {_USUAL_LENGTH} boxes", field["label"])
    most = _within(attribute.get("max"), 0, LARGEST_NUMBER) or _USUAL_LENGTH
    yield field | _boxes(most, attribute.get("default"))


def _boxes(count: int, start: Any) -> Document:
    return {"type": "track" if count <= LONGEST_TRACK else "number", "max": count, "default": _within(start, 0, count)}


def _track(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    """A rating, and on each side of it a count of the steps towards the next."""
    sides = {side: Attribute.of(side, attribute.get(side) or {}) for side in _SIDES}
    reach = {side: _within(each.get("max"), 0, 99, _SIDES[side]) for side, each in sides.items()}
    least, most = -reach["negative"], reach["positive"]
    start = _within(attribute.get("default"), least, most)
    yield field | {"type": "number", "signed": True, "min": least, "max": most, "default": start}
    for side, each in sides.items():
        if steps := reach[side] * _within(each.get("steps"), 0, 99, _SIDES[side]):
            yield {
                "key": part_of(field["key"], side),
                "label": f"{field['label']}: {notes.line(each.get('label')) or side}",
                "place": field.get("place"),
                **_boxes(steps, each.get("default")),
            }


def _checkbox(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    label, beside = field["label"], notes.line(attribute.get("checkboxLabel"))
    if beside:
        label = beside if bare(label) in bare(beside) else f"{label}: {beside}"
    yield field | {"label": label, "type": "tick", "default": bool(as_flag(attribute.get("default")))}


def _text(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    suggested = [notes.line(each, LINE_LENGTH) for each in as_list(attribute.get("suggestions"))]
    start = notes.line(attribute.get("default"), LINE_LENGTH)
    yield field | {"type": "text", "default": start, "options": list(dict.fromkeys(filter(None, suggested)))}


def _long_text(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    """A list of texts is one text, with a line to each."""
    lines = [f"{label}:" for label, _, _ in _labels(attribute, notes) if label and label != BLANK]
    start = notes.prose(attribute.get("default"), field["label"])
    yield field | {"type": "text", "long": True, "default": start or "\n".join(lines)}


def _list_one(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    options, blanks = _options(attribute, field, notes, repeats=False)
    position = as_number(attribute.get("default")) or 0
    start = options[position]["key"] if 0 <= position < len(options) else ""
    if options:
        yield from (field | {"type": "choice", "options": options, "default": start}, *blanks)


def _list_many(attribute: Attribute, field: Document, notes: Notes) -> Iterator[Document]:
    options, blanks = _options(attribute, field, notes, repeats=True)
    if options:
        yield field | {"type": "ticks", "options": options, "conditions": _is_conditions(attribute) or None}
        yield from blanks


def _labels(attribute: Attribute, notes: Notes) -> Iterator[tuple[str, str, int]]:
    """Each option's label, its tooltip, and how many boxes it has."""
    options = as_values(attribute.get("options"))
    if len(options) > MOST_IN_ANY_OTHER:
        where = f"{as_label(attribute.key)}.options"
        raise refusal(f"{where}: It has {len(options):,} entries, and the limit is {MOST_IN_ANY_OTHER}.")
    for stored in options:
        option = Fields(stored if isinstance(stored, dict) else {"label": stored})
        label = as_text(option.take("label"))
        boxes = _BOXES.search(label)
        count = int(boxes[1]) if boxes else min(9, len(option.inside("values").rest))
        label = notes.line(label.partition("|")[0] if boxes else label, LINE_LENGTH)
        yield label, notes.line(option.take("tooltip"), LINE_LENGTH), max(1, count)


def _options(
    attribute: Attribute, field: Document, notes: Notes, *, repeats: bool
) -> tuple[list[Document], list[Document]]:
    """The options, and a text field for each that is a blank."""
    found = list(_labels(attribute, notes))
    keys = option_keys([label for label, _, _ in found])
    options, blanks = [], []
    for place, (key, (label, text, boxes)) in enumerate(zip(keys, found, strict=True), 1):
        option: Document = {"key": key, "label": label}
        if bare(label) in ("", bare(BLANK)):
            option = {"key": key, "label": f"Line {place}", "blank": part_of(field["key"], key)}
            blanks.append({"key": option["blank"], "label": f"{field['label']}, line {place}", "type": "text"})
        options.append(option | ({"text": text} if text else {}) | ({"times": boxes} if repeats and boxes > 1 else {}))
    if not options:
        notes.add("A list with no options is left out", field["label"])
    return options, blanks


_READERS: dict[str, Callable[[Attribute, Document, Notes], Iterator[Document]]] = {
    "checkbox": _checkbox,
    "clock": _clock,
    "listmany": _list_many,
    "listone": _list_one,
    "longtext": _long_text,
    "number": _number,
    "resource": _resource,
    "roll": _text,
    "text": _text,
    "textmany": _long_text,
    "track": _track,
    "xp": _clock,
}
