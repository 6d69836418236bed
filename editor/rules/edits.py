"""What every edit does: find a part of the document, change it, and have the loader check the whole."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel

from common.errors import Conflict, Invalid, NotFound
from common.words import folded, listed_briefly
from games import files
from games.format.game import Game
from games.loader import BadGame, Document

# How many things a message names before it only counts.
_MOST_NAMED = 6
# The lists whose parts can name others, and what one part is called.
NOUNS = {"moves": "move", "playbooks": "playbook", "fields": "field", "blocks": "block", "gear": "gear"}


class Edit(NamedTuple):
    game: Game
    # What was done, in a sentence.
    says: str
    # The key of the part that it added, if any.
    key: str = ""
    # Whether it is one of the saves that a form makes as it is typed in. A run of those is undone together.
    is_autosave: bool = False

    @property
    def pk(self) -> str:
        """The id that a page's form is sent back, so that it can go on to the new part."""
        return self.key


def loaded(document: Document) -> Game:
    """The game, once the document has passed every check that an upload does."""
    try:
        return files.checked(document)
    except BadGame as error:
        faults = list(dict.fromkeys(_by_name(document, fault) for fault in str(error).splitlines()))
        raise Conflict(" ".join(faults[:_MOST_NAMED])) from None


def _by_name(document: Document, fault: str) -> str:
    """Put a part's name in place of its key in one of the loader's messages, since the editor never shows keys."""
    found = re.match(r"The (move|playbook) (\S+)( .*)|(move|playbook|field)s\.([\w-]+)\S*(: .*)", fault)
    noun, key, rest = filter(None, found.groups()) if found else ("", "", "")
    named = (each for each in document.get(f"{noun}s", []) if each["key"] == key)
    return next((f"The {noun} {title(each)}{rest}" for each in named), fault)


def title(part: Document) -> str:
    return str(part.get("name") or part.get("label") or part["key"])


def brief_list(names: Iterable[str]) -> str:
    return listed_briefly(names, _MOST_NAMED)


def find(document: Document, parts: str, key: str) -> Document:
    found: Document | None = next((each for each in document.get(parts, []) if each["key"] == key), None)
    if found is None:
        raise NotFound("The draft no longer has that. It may have been removed.")
    return found


def require_new(document: Document, parts: str, field: str, name: str, but: str = "") -> None:
    if any(folded(title(each)) == folded(name) and each["key"] != but for each in document.get(parts, [])):
        raise Invalid(field, f"The game already has one called {name}.")


def tables(value: Any) -> Iterator[Document]:
    """Every table within a value, at any depth."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            yield from tables(inner)


def require_unused(document: Document, name: str, names_it: Callable[[Document], bool], within: Iterable[str]) -> None:
    """Refuse to remove `name` while a part in one of the lists `within` has a table for which `names_it` is true."""
    users = {
        parts: [title(each) for each in document.get(parts, []) if any(map(names_it, tables(each)))] for parts in within
    }
    groups = [
        f"the {parts if len(names) > 1 else NOUNS[parts]} {brief_list(names)}"
        for parts, names in users.items()
        if names
    ]
    if groups:
        raise Conflict(f"{name} is used by {', and by '.join(groups)}. Change or remove what uses it first.")


def plain(value: Any) -> Any:
    """A part of the format as a document has it: without defaults, but for those that say what kind of part it is."""
    if isinstance(value, BaseModel):
        usual = type(value).model_fields
        return {name: plain(each) for name, each in value if name in ("do", "rule") or each != usual[name].default}
    if isinstance(value, dict):
        return {str(name): plain(each) for name, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def replace(part: Document, value: BaseModel) -> None:
    part.clear()
    part.update(plain(value))
