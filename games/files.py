"""A game as one file: reading what somebody uploads, and writing what they download."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from common import decoding
from common.errors import Invalid
from common.lengths import MEGABYTE
from common.words import listed
from games import builtin, defaults, foundry, limits, loader, vetting
from games.format.game import Game
from games.loader import BadGame, Document

# A game's key is given by the server that keeps it. This one stands in until then.
UNSAVED = "unsaved"

_TOO_DEEP = f"It is nested more than {limits.DEEPEST} levels deep."
_ONE_FOUNDRY_DOCUMENT = (
    "That is one item or actor from Foundry VTT, not a game. Zip moves and playbooks together with the sheet "
    "configuration. Import an actor into a campaign, as a character."
)
# The time that the TOML parser takes over `a.b.c` goes with the square of the number of steps.
_STEP = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
_LONG_PATH = re.compile(rf"(?<![\w\\-])(?:{_STEP}){{{limits.DEEPEST}}}")


@dataclass(frozen=True)
class Reading:
    game: Game
    # What kind of file it was, and what was left out and why, in sentences.
    source: str = "Tenplus game"
    notes: Sequence[str] = ()
    encoding: str = decoding.UTF_8


def read(content: bytes, filename: str = "", name: str = "") -> Reading:
    """Raises `BadGame`. A `name` takes the place of the game's own."""
    if len(content) > limits.FILE_MEGABYTES * MEGABYTE:
        raise BadGame(f"That file is over the limit of {limits.FILE_MEGABYTES} MB.")
    try:
        return (
            _from_foundry(content, filename, name) if foundry.is_zip(content) else _from_text(content, filename, name)
        )
    except Invalid as error:
        raise BadGame(error.message) from None


def _from_text(content: bytes, filename: str, name: str) -> Reading:
    if len(content) > limits.TEXT_MEGABYTES * MEGABYTE:
        raise BadGame(f"That file is over the limit of {limits.TEXT_MEGABYTES} MB for a game file.")
    text, encoding = decoding.decode(content, "TOML or JSON")
    if foundry.is_config(text):
        return replace(_from_foundry(content, filename, name), encoding=encoding)
    document = _parsed(text.lstrip("\ufeff"))
    if isinstance(document, dict) and {"type", "system"} <= document.keys():
        raise BadGame(_ONE_FOUNDRY_DOCUMENT)
    if name and isinstance(document, dict):
        document["name"] = name
    return Reading(checked(document), encoding=encoding)


def _from_foundry(content: bytes, filename: str, name: str) -> Reading:
    document, notes = foundry.convert(content, filename, name)
    return Reading(checked(document), "Foundry VTT", notes)


def checked(document: Any) -> Game:
    """The game that anybody's document describes, once it has passed every check. Raises `BadGame`."""
    if not isinstance(document, dict):
        raise BadGame("A game is one table, with a name, stats and moves.")
    if found := list(islice(limits.excesses(document), loader.MOST_FAULTS)):
        raise BadGame("\n".join(f"{loader.place(document, path)}: {fault}." for path, fault in found))
    game = loader.load(defaults.completed(_with_base(document)) | {"key": UNSAVED})
    if unsafe := list(islice(vetting.faults(game), loader.MOST_FAULTS)):
        raise BadGame("\n".join(unsafe))
    if len(as_text(game).encode()) > limits.TEXT_MEGABYTES * MEGABYTE:
        raise BadGame(f"The game comes to more than the limit of {limits.TEXT_MEGABYTES} MB.")
    return game


def document_of(game: Game) -> Document:
    """All of a game as plain data, which `checked` reads as the same game. It extends nothing, and has no key."""
    if game.key in builtin.all_games():
        game = game.model_copy(update={"based_on": game.family})
    return game.model_dump(mode="json", exclude_unset=True, exclude={"key"})


def as_text(game: Game) -> str:
    return json.dumps(document_of(game), ensure_ascii=False, separators=(",", ":"))


def from_text(text: str, key: str) -> Game:
    """For what `as_text` wrote. It is not checked again: a campaign mustn't stop for a later release's new check."""
    return Game.model_validate(defaults.completed(json.loads(text)) | {"key": key})


def _parsed(text: str) -> Any:
    if not text.strip() or re.match(r"\s*(\{|\[\s*\{)", text):
        return decoding.parse(text)
    if _LONG_PATH.search(text):
        raise BadGame(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadGame(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise BadGame(f"That file is not valid TOML: {error}.") from None
    except ValueError:
        raise BadGame("That file holds a number with thousands of digits.") from None


def _with_base(document: Document) -> Document:
    document = {name: value for name, value in document.items() if name != "$schema"}
    if "extends" not in document:
        return document
    base = builtin.all_games().get(str(document["extends"]))
    if base is None:
        raise BadGame(f"extends: A game can extend {listed(builtin.all_games(), 'or')}.")
    whole, changes = document_of(base), defaults.spelled_out(document)
    if fault := next(_misfits(whole, changes), None):
        raise BadGame(fault)
    return loader.extended(whole, changes)


def _misfits(base: Document, changes: Document) -> Iterator[str]:
    """What can't be merged with a game, since it isn't the kind of thing that it would change."""
    dropped = changes.get("drop", {})
    if not (isinstance(dropped, dict) and all(_is_list_of(str, keys) for keys in dropped.values())):
        yield 'drop: Give it lists of keys, as in drop.moves = ["attack"].'
    if not _is_list_of(str, changes.get("modules", [])):
        yield "modules: It must be a list of keys."
    for name in base.keys() & changes.keys():
        parts = changes[name]
        if isinstance(base[name], dict) and not isinstance(parts, dict):
            yield f"{name}: It must be a table."
        is_keyed = base[name] and _is_list_of(dict, base[name])
        if is_keyed and not (_is_list_of(dict, parts) and _is_list_of(str, [part.get("key") for part in parts])):
            yield f"{name}: It must be a list of tables, each with a key."


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, kind) for each in value)
