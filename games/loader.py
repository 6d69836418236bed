"""From the tables of a game file to a checked `Game`."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from pydantic import ValidationError

from common.words import shortened
from games.checks import faults
from games.format.game import Game

Document = dict[str, Any]
# How many one refusal lists.
MOST_FAULTS = 20


class BadGame(ValueError):
    """Its message has a line for each thing that is wrong, which says where."""


def load(document: Document) -> Game:
    try:
        game = Game.model_validate(document)
    except ValidationError as error:
        found = [f"{place(document, each['loc'])}: {each['msg']}." for each in error.errors()[:MOST_FAULTS]]
        raise BadGame("\n".join(found)) from None
    if found := list(islice(faults(game), MOST_FAULTS)):
        raise BadGame("\n".join(found))
    return game


def joined(parts: Iterable[Document]) -> Document:
    """One document from the files that it was split into: lists are joined, and tables united."""
    whole: Document = {}
    for part in parts:
        for name, value in part.items():
            if isinstance(value, list):
                value = [*whole.get(name, []), *value]
            elif isinstance(value, dict):
                value = {**whole.get(name, {}), **value}
            whole[name] = value
    return whole


def extended(base: Document, changes: Document) -> Document:
    """A game that `extends` another, and adds to its modules.

    Of a part with the same key it replaces what it names, it can `drop` parts, and it can put one `after` another.
    """
    dropped: Mapping[str, list[str]] = changes.get("drop", {})
    whole = base | {name: value for name, value in changes.items() if name not in ("extends", "drop")}
    whole["based_on"] = base.get("based_on") or changes["extends"]
    listed = dict.fromkeys([*base.get("modules", ()), *changes.get("modules", ())])
    whole["modules"] = [key for key in listed if key not in dropped.get("modules", ())]
    for name, parts in base.items():
        if isinstance(parts, dict):
            whole[name] = {key: part for key, part in (parts | whole[name]).items() if key not in dropped.get(name, ())}
        elif isinstance(parts, list) and parts and all(isinstance(part, dict) and "key" in part for part in parts):
            by_key = {part["key"]: part for part in parts}
            by_key |= {part["key"]: by_key.get(part["key"], {}) | part for part in changes.get(name, [])}
            whole[name] = [part for part in _placed(by_key) if part["key"] not in dropped.get(name, ())]
    return whole


def _placed(parts: Mapping[str, Document]) -> list[Document]:
    """An `after` that names no other part is left in, for the format to refuse."""
    order = list(parts)
    afters = {key: part.get("after") for key, part in parts.items()}
    moved = {key: str(after) for key, after in afters.items() if after in order and after != key}
    for key, after in moved.items():
        order.remove(key)
        order.insert(order.index(after) + 1, key)
    return [{name: value for name, value in parts[key].items() if name != "after" or key not in moved} for key in order]


def place(document: Any, path: Iterable[int | str]) -> str:
    """A part of a list goes by its key, which is easier to find in a file than its number."""
    steps = []
    for step in path:
        if isinstance(document, list) and isinstance(step, int):
            document = document[step]
            steps.append(str(document.get("key", step + 1) if isinstance(document, dict) else step + 1))
        else:
            document = document.get(step, document) if isinstance(document, dict) else document
            steps.append(str(step))
    return ".".join(shortened(step.encode(errors="replace").decode()) for step in steps) or "The file"
