"""What was found in a file, in words for its preview."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from characters.rules.files.fitting import Reading
from characters.rules.files.rows import gear_heading
from characters.rules.harm import CLOCK
from common.decoding import UTF_8
from common.words import shortened, signed
from games.format.base import Value
from games.format.fields import Field
from games.format.game import Game
from games.rules.blocks import on_sheet
from games.rules.fields import Filled

_EXCERPT = 120


class Line(NamedTuple):
    label: str
    text: str


def summarize(reading: Reading, game: Game) -> list[Line]:
    """A line for each part that isn't empty, but for the name, the stats and the moves."""
    sheet = reading.sheet
    first_note, _, more_notes = sheet.notes.partition("\n")
    playbooks = {playbook.key: playbook.name for playbook in game.playbooks}
    matched = {offer.match.key for offer in reading.offers if offer.is_swapped and offer.match}
    parts = {
        "Encoding": "" if reading.encoding == UTF_8 else f"{reading.encoding}. Check that accents look right.",
        "Status": sheet.status.removeprefix("active"),
        "Playbook": playbooks.get(sheet.playbook, sheet.playbook),
        "Careers": ", ".join(sheet.careers),
        "Origin": sheet.origin,
        "Known moves": ", ".join(move.name for move in sheet.known_moves if move.key not in matched),
        "Owns": ", ".join(each.title for each in on_sheet(game, sheet.blocks, {}) if each.key),
        "Harm": sheet.harm and CLOCK[sheet.harm] + (", stabilized" if sheet.stabilized else ""),
        "Injuries": ", ".join(injury.severity for injury in sheet.injuries),
        "Debilities": ", ".join(shortened(debility.note) for debility in sheet.debilities),
        "Armor": sheet.armor,
        "Experience": sheet.experience,
        "Improvements": ", ".join(map(shortened, sheet.improvements)),
        "Advancement trigger": sheet.trigger,
        "Hx": ", ".join(f"{row.name} {signed(row.value)}" for row in sheet.hx),
        "Debt": ", ".join(f"{row.name} {row.value}" for row in sheet.debts),
        "Forward": sheet.forward and signed(sheet.forward),
        "Ongoing": sheet.ongoing and signed(sheet.ongoing),
        "Hold": sum(hold.amount for hold in sheet.holds),
        "Barter": sheet.barter,
        "Counters": ", ".join(f"{row.name} {row.value}" for row in sheet.counters),
        gear_heading(game): " · ".join(gear.name for gear in sheet.gear),
        "Data Points": " · ".join(map(shortened, sheet.data_points)),
        "Workspace": shortened(sheet.workspace, _EXCERPT),
        "Look": shortened(sheet.look, _EXCERPT),
        "Notes": shortened(first_note, _EXCERPT) + (" …" if more_notes else ""),
        "Private notes": shortened(sheet.private_notes or "", _EXCERPT),
    }
    lines = [Line(label, str(part)) for label, part in parts.items() if part]
    return lines + summarize_values(game.fields_for(sheet.playbook), sheet.values)


def summarize_values(fields: Iterable[Field], values: Mapping[str, Value]) -> list[Line]:
    filled = Filled(fields, values)
    given = (field for field in filled.fields.values() if values.get(field.key))
    return [Line(field.label, shortened(filled.in_words(field.key), _EXCERPT)) for field in given]
