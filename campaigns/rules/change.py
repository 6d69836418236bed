"""What a log entry changed, and when one entry stands in the way of undoing another."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from common.words import folded

# The fields that hold prose. The log says that one changed and never quotes it, since what someone deletes from a
# text must not stay readable there.
LONG_TEXTS = frozenset({"cast", "description", "look", "notes", "stakes", "summary", "text", "workspace"})


class Shown(NamedTuple):
    """How a change reads in the log. `who` is left empty where the entry is about them anyway."""

    label: str
    old: str = ""
    new: str = ""
    who: str = ""
    # `new` may end with a comma and a remark. This is what to say in its place once the change is played backwards.
    taken_back: str = ""

    def __str__(self) -> str:
        if self.taken_back and ", " in self.old:
            text = f"{self.label} {self.old.partition(', ')[0]} → {self.new}, {self.taken_back}"
        elif self.old and self.new:
            text = f"{self.label} {self.old} → {self.new}"
        elif self.old:
            text = f"{self.label} gone: {self.old}"
        else:
            text = f"{self.label}: {self.new}" if self.new else self.label
        return f"{self.who} · {text}" if self.who else text


@dataclass(frozen=True)
class Change:
    """One field going from `old` to `new`; or, with no `field`, a whole row coming or going."""

    model: str
    row: str
    field: str
    old: Any
    new: Any
    subject: str | None = None
    shown: Shown | None = None
    # Part of a roll's outcome, which a revision takes back, rather than of the rolling itself.
    outcome: bool = False
    # Something scarce that the row occupies, such as an injury slot.
    slot: str = ""
    # The ids of the rows that this row points to.
    links: Sequence[str] = ()
    # Worked out from other fields. The log shows it, but undo neither plays it back nor is blocked by it.
    derived: bool = False

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        shown = stored["shown"]
        return cls(**{**stored, "shown": Shown(*shown) if shown else None})

    def dump(self) -> dict[str, Any]:
        shown = self.shown and list(self.shown if self.shown.taken_back else self.shown[:-1])
        return {**vars(self), "shown": shown}

    @property
    def is_long_text(self) -> bool:
        """Of a sheet's `values`, a long text is one whose change is shown with neither its old nor its new words."""
        unquoted = self.shown is not None and not (self.shown.old or self.shown.new)
        return self.field in LONG_TEXTS or (self.field.startswith("values.") and unquoted)

    @property
    def is_sheet_note(self) -> bool:
        """A character's notes, or a long text that their game or a block has in place of them."""
        is_note = self.field == "notes" or (self.field.startswith("values.") and self.is_long_text)
        return is_note and self.model == "characters.character"

    @property
    def reveals(self) -> bool:
        """Whether it shows the players something that the MC can keep hidden."""
        if not self.field:
            row = self.new or {}
            # The card of a character's own block was never the MC's secret.
            return bool(row.get("shown") or row.get("readers")) and not row.get("block")
        if self.field == "readers":
            return not set(self.new.split()) <= set(self.old.split())
        return (self.field, self.new) in (("shown", True), ("visibility", "table"))

    def unquoted(self) -> Self:
        if self.is_long_text and self.shown and (self.shown.old or self.shown.new):
            return replace(self, shown=Shown(f"{self.shown.label} changed", who=self.shown.who))
        return self

    def inverse(self) -> Self:
        shown = self.shown and self.shown._replace(old=self.shown.new, new=self.shown.old)
        return replace(self, old=self.new, new=self.old, shown=shown, outcome=False)


def load_changes(stored: Iterable[dict[str, Any]]) -> list[Change]:
    return [Change.load(change) for change in stored]


def unquoted_entry(kind: str, text: str, changes: list[Change]) -> tuple[str, list[Change]]:
    """An entry's sentence and changes, less the excerpts of long texts that older versions put in both."""
    unquoted = [change.unquoted() for change in changes]
    if unquoted == changes:
        return text, changes
    if kind == "undo":
        # It ends with the start of the undone entry's sentence, cut off anywhere.
        return unquoted_undo(text), unquoted
    for before, after in zip(changes, unquoted, strict=True):
        text = text.replace(str(before.shown), str(after.shown))
    return text, unquoted


def unquoted_undo(text: str) -> str:
    return re.sub(r"( undoes #\d+): .*", r"\1.", text, flags=re.DOTALL)


def searchable(text: str, changes: Iterable[Change]) -> str:
    return folded(" ".join([text, *(str(change.shown) for change in changes if change.shown)]))


@dataclass(frozen=True)
class Footprint:
    """All that some changes depend on or disturb."""

    touched: frozenset[tuple[str, str]]
    rows: frozenset[str]
    mentioned: frozenset[str]

    @classmethod
    def of(cls, changes: list[Change], also_mentions: Iterable[str] = ()) -> Self:
        changes = [change for change in changes if not change.derived]
        return cls(
            touched=frozenset((change.slot or change.row, change.field) for change in changes),
            rows=frozenset(change.row for change in changes if not change.field),
            mentioned=frozenset([*also_mentions, *(id_ for change in changes for id_ in (change.row, *change.links))]),
        )

    def overlaps(self, other: Self) -> bool:
        """Whether both changed the same thing, or one made or removed a row that the other uses."""
        return bool(self.touched & other.touched or self.rows & other.mentioned or other.rows & self.mentioned)
