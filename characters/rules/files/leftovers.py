"""Making loose values fit a sheet, with an account of all that didn't."""

from typing import Any, NamedTuple

from common.decoding import refusal
from common.lengths import TEXT_LENGTH
from common.loose import Fields, as_flag, as_label, as_list, as_number, as_text, is_blank
from common.words import displayed, shortened
from games.ranges import Range

MOST_ROWS = 200
MOST_LEFTOVERS = 1000


class Leftover(NamedTuple):
    label: str
    reason: str
    # What the file had, to be kept in the character's notes.
    text: str = ""

    def __str__(self) -> str:
        quote = f" Kept in the notes: “{shortened(self.text)}”" if self.text else ""
        return f"{self.label}: {self.reason}.{quote}"


class Leftovers(list[Leftover]):
    def add(self, label: str, reason: str, value: Any = None) -> None:
        if len(self) >= MOST_LEFTOVERS:
            raise refusal(f"That file has more than {MOST_LEFTOVERS:,} things that a sheet has no place for.")
        self.append(Leftover(label, reason, as_text(value)))

    def unplaced(self, label: Any, value: Any) -> None:
        if not is_blank(value):
            self.add(as_label(label) or "Unnamed value", "the sheet has no place for this", value)

    def rest_of(self, fields: Fields, owner: str = "") -> None:
        for key, value in fields.rest:
            self.unplaced(", ".join(filter(None, [owner, key])), value)

    def maybe_number(self, label: str, value: Any, limits: Range) -> int | None:
        number = as_number(value)
        if number is None:
            if as_text(value):
                self.add(label, "not a whole number", value)
            return None
        if number not in limits.values:
            least, most, nearest = map(displayed, [*limits, limits.clamp(number)])
            self.add(label, f"outside {least} to {most}, so it is now {nearest}", number)
        return limits.clamp(number)

    def number(self, label: str, value: Any, limits: Range) -> int:
        return self.maybe_number(label, value, limits) or 0

    def flag(self, label: str, value: Any) -> bool:
        flag = as_flag(value)
        if flag is None:
            self.add(label, "neither yes nor no", value)
        return bool(flag)

    def text(self, label: str, value: Any, limit: int = TEXT_LENGTH) -> str:
        """Any limit below that of a long text also makes it one line."""
        if isinstance(value, dict | list | bool):
            if not is_blank(value):
                self.add(label, "not text", value)
            return ""
        text = as_text(value) if limit >= TEXT_LENGTH else " ".join(as_text(value).split())
        if len(text) <= limit:
            return text
        self.add(label, f"longer than {limit:,} characters, so it is shortened", value)
        return f"{text[: limit - 1]}…"

    def rows(self, label: str, value: Any, most: int = MOST_ROWS) -> list[Any]:
        rows = as_list(value)
        if len(rows) > most:
            self.add(label, f"the sheet takes only the first {most}", "\n".join(map(as_text, rows[most:])))
        return rows[:most]

    def texts(self, label: str, value: Any, limit: int, most: int = MOST_ROWS) -> list[str]:
        return [text for row in self.rows(label, value, most) if (text := self.text(label, row, limit))]
