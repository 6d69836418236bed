"""A draft's lists of things: gear, counters, hold, injuries, Hx and Debt."""

from collections.abc import Iterator, Sequence
from typing import Any

from characters.rules import injuries, sheet
from characters.rules.files import shape
from characters.rules.files.leftovers import Leftovers
from common.lengths import KEY_LENGTH, LINE_LENGTH, MOST_TAGS, NAME_LENGTH
from common.loose import Fields, as_number, as_text, bare
from common.words import folded, shortened
from games.format.game import Game


class Rows:
    def __init__(self, game: Game, leftovers: Leftovers) -> None:
        self.game = game
        self.leftovers = leftovers

    def gear(self, value: Any) -> list[shape.Gear]:
        leftovers = self.leftovers
        return [
            shape.Gear(
                item=key if self.game.item(key := as_text(row.take("item"))) else "",
                name=name or "Unnamed",
                harm=leftovers.maybe_number(f"{label}, harm", row.take("harm"), sheet.WEAPON),
                armor=leftovers.maybe_number(f"{label}, armor", row.take("armor"), sheet.ARMOR),
                worn=leftovers.flag(f"{label}, worn", row.take("worn")),
                ranges=leftovers.texts(f"{label}, ranges", row.take("ranges"), NAME_LENGTH, MOST_TAGS),
                tags=leftovers.texts(f"{label}, tags", row.take("tags"), NAME_LENGTH, MOST_TAGS),
                asset_class=leftovers.maybe_number(f"{label}, class", row.take("asset_class"), sheet.ASSET_CLASS),
                note=leftovers.text(f"{label}, note", row.take("note"), LINE_LENGTH),
            )
            for row, name, label in self._each(gear_heading(self.game), value, "name")
        ]

    def counters(self, value: Any) -> list[shape.Tally]:
        return [
            shape.Tally(name=name or "Unnamed", value=self.leftovers.number(label, row.take("value"), sheet.COUNTER))
            for row, name, label in self._each("Counters", value, "name")
        ]

    def holds(self, value: Any) -> list[shape.Hold]:
        leftovers = self.leftovers
        holds = [
            shape.Hold(
                move=key if self.game.move(key := as_text(row.take("move"))) else "",
                move_name=name or "Earlier play",
                subject=leftovers.text(f"{label}, subject", row.take("subject"), NAME_LENGTH),
                amount=leftovers.number(label, row.take("amount"), sheet.TALLY),
                options=leftovers.texts(f"{label}, options", row.take("options"), LINE_LENGTH, MOST_TAGS),
                for_mc=leftovers.flag(f"{label}, the MC’s", row.take("for_mc")),
                only=leftovers.texts(f"{label}, only", row.take("only"), KEY_LENGTH, MOST_TAGS),
                secret=leftovers.flag(f"{label}, secret", row.take("secret")),
            )
            for row, name, label in self._each("Hold", value, "move_name")
        ]
        return [hold for hold in holds if hold.amount]

    def injuries(self, value: Any, tough: bool) -> list[shape.Injury]:
        held: list[shape.Injury] = []
        for row, note, label in self._each("Injuries", value, "note", LINE_LENGTH):
            given = row.take("severity")
            taken = [injury.severity for injury in held]
            if (severity := bare(given)) in injuries.SEVERITIES and injuries.free_slot(
                severity, taken, tough
            ) == severity:
                held.append(shape.Injury(severity=severity, note=note))
            else:
                self.leftovers.add(label, "no slot of that severity is free", [given, note])
        return held

    def debilities(self, value: Any) -> list[shape.Debility]:
        return [
            shape.Debility(
                note=note,
                major=self.leftovers.flag(f"{label}, major", row.take("major")),
                stabilized=self.leftovers.flag(f"{label}, stabilized", row.take("stabilized")),
            )
            for row, note, label in self._each("Debilities", value, "note", LINE_LENGTH)
        ]

    def hx(self, value: Any, characters: Sequence[str]) -> list[shape.Tally]:
        return [
            shape.Tally(name=name, value=self.leftovers.number(f"Hx with {name}", row.take("value"), sheet.HX))
            for row, name in self._matched("Hx with", value, characters, "character")
        ]

    def debts(self, value: Any, factions: Sequence[str]) -> list[shape.Debt]:
        return [
            shape.Debt(
                name=name,
                value=self.leftovers.number(f"Debt to {name}", row.take("value"), sheet.TALLY),
                promised=self.leftovers.text(f"Promise to {name}", row.take("promised")),
            )
            for row, name in self._matched("Debt to", value, factions, "faction")
        ]

    def _each(self, heading: str, value: Any, key: str, limit: int = NAME_LENGTH) -> Iterator[tuple[Fields, str, str]]:
        """Each row with its title, and a label for its leftovers. What the caller leaves in a row is reported."""
        for row in map(Fields, self.leftovers.rows(heading, value)):
            title = self.leftovers.text(heading, row.take(key) or row.take(""), limit)
            label = shortened(title) or heading
            yield row, title, label
            self.leftovers.rest_of(row, label)

    def _matched(self, heading: str, value: Any, names: Sequence[str], noun: str) -> Iterator[tuple[Fields, str]]:
        """The rows that name exactly one of `names`, with that name as the campaign spells it."""
        done = set()
        for row, name, _ in self._each(heading, value, "name"):
            matches = [each for each in names if folded(each) == folded(name)]
            if len(matches) == 1 and matches[0] not in done:
                done.add(matches[0])
                yield row, matches[0]
                continue
            reason = {0: f"this campaign has no {noun} of that name", 1: "the file gives it twice"}
            amount = row.take("value")
            given = [amount if as_number(amount) is None else as_number(amount), row.take("promised")]
            if name or as_text(given):
                several = f"this campaign has several {noun}s of that name"
                label = f"{heading} {name or 'someone unnamed'}"
                self.leftovers.add(label, reason.get(len(matches), several), as_text(given) or "0")


def gear_heading(game: Game) -> str:
    return game.words.gear.capitalize()
