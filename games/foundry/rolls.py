"""A configuration's dice and results."""

import re
from typing import Any, NamedTuple

from common.decoding import refusal
from common.loose import Fields, as_label, as_number, as_text, bare
from games.format.tiers import MOST_DICE, MOST_SIDES, Tone
from games.foundry.notes import Notes
from games.loader import Document
from games.ranges import AMOUNT, MODIFIER, Range
from games.rules.formulas import Formula, read_formula

_RANGE = re.compile(r"([0-9]{1,3})(\+|-|-([0-9]{1,3}))?")
_DASHES = str.maketrans("−–—‒‐", "-----", " ")
_TONES: dict[str, Tone] = {"failure": "bad", "partial": "mixed", "success": "good", "critical": "good"}


class _Result(NamedTuple):
    # Either is None where the range is open.
    least: int | None
    most: int | None
    key: str
    label: str

    @property
    def range(self) -> str:
        if self.least is None or self.most is None:
            return f"{self.most}-" if self.least is None else f"{self.least}+"
        return str(self.least) if self.least == self.most else f"{self.least}-{self.most}"


def read_dice(config: Fields) -> Formula:
    written = as_text(config.take("rollFormula"))
    if not written:
        raise refusal('rollFormula: It is missing. A sheet configuration names its dice, as in rollFormula = "2d6".')
    if (formula := read_formula(written)) is None:
        raise refusal(
            f"rollFormula: “{as_label(written)}” can’t be rolled. Give up to {MOST_DICE} dice to add up, "
            f"of 2 to {MOST_SIDES} sides, such as 2d6, 2d10 or d8+d6."
        )
    return formula


def read_rolling(config: Fields, formula: Formula, notes: Notes) -> Document:
    """Foundry offers advantage in every game."""
    least, most = (modifier_of(config.take(name), name, notes, AMOUNT) for name in ("minMod", "maxMod"))
    if least is not None and most is not None and least > most:
        raise refusal("minMod: It is above maxMod.")
    given = {"modifier": formula.modifier or None, "least": least, "most": most}
    return {"advantage": True} | {name: value for name, value in given.items() if value is not None}


def modifier_of(value: Any, of: str, notes: Notes, allowed: Range = MODIFIER) -> int | None:
    number = as_number(value)
    if number in allowed.values:
        return number
    if value not in (None, "", False):
        notes.add(f"A modifier that is not a whole number from {allowed.least} to {allowed.most} is left out", of)
    return None


def read_tiers(config: Fields, notes: Notes) -> dict[str, Document]:
    """Lowest first, by each result's key as `bare` gives it."""
    found = [each for key, stored in config.inside("rollResults").rest if (each := _result(key, stored, notes))]
    found.sort(key=lambda each: (each.least is not None, each.most if each.least is None else each.least))
    results: list[_Result] = []
    for result in found:
        if fitted := _after(results[-1], result, notes) if results else result:
            results.append(fitted)
    if not results:
        raise refusal("rollResults: It needs a result with a range, such as 6-, 7-9 or 10+.")
    if results[-1].most is not None:
        notes.add(f"Totals above {results[-1].most} count as the top result", results[-1].label or results[-1].range)
    return {
        bare(each.key): {"key": each.range, "name": each.label, "tone": _tone(each, place, len(results))}
        for place, each in enumerate(results)
    }


def _result(key: str, stored: Any, notes: Notes) -> _Result | None:
    fields = Fields(stored)
    written, label = fields.take("range"), notes.line(fields.take("label"))
    if written is False or bare(written) == "false":
        return None
    match = _RANGE.fullmatch(as_text(written).translate(_DASHES))
    if not match or (match[3] and int(match[3]) < int(match[1])):
        problem = f"“{as_label(written)}” is not a range" if as_text(written) else "It is missing"
        raise refusal(f"rollResults.{as_label(key)}.range: {problem}. Write it as 6-, 7-9 or 10+, or false for none.")
    number = int(match[1])
    return _Result(
        None if match[2] == "-" else number, None if match[2] == "+" else int(match[3] or number), key, label
    )


def _after(below: _Result, result: _Result, notes: Notes) -> _Result | None:
    """Here a result runs up to the start of the next, so none can overlap and no total is left out."""
    top, name = below.most if below.least is None else below.least, result.label or result.range
    assert top is not None
    least = top + 1 if result.least is None or result.least <= top else result.least
    if (result.most is not None and least > result.most) or (result.least is not None and result.least == below.least):
        notes.add("A result whose totals belong to another is left out", name)
        return None
    if below.most is not None and (least <= below.most or least != result.least):
        notes.add(f"Two results overlap, so the higher starts at {least}", name)
    elif below.most is not None and least > below.most + 1:
        notes.add(f"Totals between {below.most} and {least} count as the lower result", below.label or below.range)
    return result._replace(least=least)


def _tone(result: _Result, place: int, count: int) -> Tone:
    by_place: Tone = "bad" if place == 0 else "good" if place >= count / 2 else "mixed"
    return _TONES.get(bare(result.key), "calm" if count == 1 else by_place)
