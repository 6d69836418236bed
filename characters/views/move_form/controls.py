"""What the form is made of: controls, rows of them, and lists of rows that can grow."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from games.format.base import Data
from games.ranges import Range

# In a blank row's names. `rows.js` puts the new row's own in its place.
BLANK = "__row__"


@dataclass(frozen=True)
class Control:
    """`rows` is a list of rows, and `row` a single one. Their `choices` are the kinds that can be added."""

    type: Literal["text", "number", "tick", "one", "several", "rows", "row"]
    name: str
    label: str
    choices: Mapping[str, str] = field(default_factory=dict)
    limits: Range | None = None
    hint: str = ""
    # It is folded away until it has been used.
    is_rare: bool = False
    value: Any = None

    def rare(self) -> Self:
        return replace(self, is_rare=True)

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        """Each key, label and whether it is chosen. What is chosen stays on offer even if it has gone."""
        chosen = self.value if self.type == "several" else ["" if self.value is None else str(self.value)]
        labels = {**self.choices, **{key: key.replace("-", " ") for key in chosen if key and key not in self.choices}}
        return [(key, label, key in chosen) for key, label in labels.items()]


@dataclass(frozen=True)
class Kind:
    """A kind of row: an effect, a rule or an option."""

    title: str
    blank: Data
    controls: Sequence[Control] = ()
    note: str = ""


@dataclass(frozen=True)
class Row:
    title: str
    note: str
    controls: list[Control]
    rare: list[Control]
    uses_rare: bool
    # What it has that no control shows, by name. It is sent back as it came.
    carried: dict[str, Any]

    @property
    def rare_label(self) -> str:
        if self.rare[0].name.endswith(".effects"):
            return "What it does"
        return "Only some rolls" if self.rare[0].name.endswith(".stats") else "More"

    @property
    def carried_as_json(self) -> dict[str, str]:
        return {name: json.dumps(value) for name, value in self.carried.items()}


def text(name: str, label: str, hint: str = "") -> Control:
    return Control("text", name, label, hint=hint)


def number(name: str, label: str, limits: Range) -> Control:
    return Control("number", name, label, limits=limits)


def tick(name: str, label: str) -> Control:
    return Control("tick", name, label)


def one(name: str, label: str, choices: Mapping[str, str]) -> Control:
    return Control("one", name, label, choices)


def several(name: str, label: str, choices: Mapping[str, str]) -> Control:
    return Control("several", name, label, choices)
