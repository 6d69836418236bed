"""Dice that belong to no move, such as `2d6+1` or `4d6kh3`. The d20 library reads and adds them up."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import d20

from common.errors import Invalid
from common.words import plain_signs, shortened

FORMULA_LENGTH = 100
MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_TOTAL = 1_000_000

# The part of d20's notation that takes a known time: no die explodes or is rolled again.
_TERMS = re.compile(r"(?:\d*+d\d++(?:[kp][hl]\d++)?|\d++|[-+*/()])++", re.ASCII)


class Thrown(NamedTuple):
    formula: str
    dice: list[int]
    sides: list[int]
    # The places of the dice that don't count.
    discarded: list[int]
    total: int


def roll(typed: str, face_of: Callable[[int], int]) -> Thrown:
    """`face_of` throws one die with that many sides. d20's own dice use the `random` module, which is predictable."""
    formula = _tidied(typed)
    faces: list[int] = []
    sides: list[int] = []

    def throw(node: Any) -> Any:
        if not isinstance(node, d20.ast.Dice):
            return node
        if not 1 <= node.size <= MOST_SIDES:
            raise Invalid("formula", f"A die has from 1 to {MOST_SIDES:,} sides.")
        if not 1 <= node.num <= MOST_DICE - len(faces):
            raise Invalid("formula", f"Roll from 1 to {MOST_DICE} dice.")
        thrown = [face_of(node.size) for _ in range(node.num)]
        faces.extend(thrown)
        sides.extend([node.size] * node.num)
        return d20.ast.NumberSet([d20.ast.Literal(face) for face in thrown])

    # A roller is not safe to share between threads.
    roller = d20.Roller()
    try:
        result = roller.roll(d20.utils.tree_map(throw, roller.parse(formula)))
        total = result.total
    except d20.RollSyntaxError:
        raise _unreadable(typed) from None
    except d20.RollValueError:
        raise Invalid("formula", "That divides by zero.") from None
    if abs(total) > LARGEST_TOTAL:
        raise Invalid("formula", f"The total must be within {LARGEST_TOTAL:,} of zero.")
    discarded = [place for place, die in enumerate(_dice_in(result.expr)) if not die.kept]
    return Thrown(formula, faces, sides, discarded, total)


def _tidied(typed: str) -> str:
    if len(typed) > FORMULA_LENGTH:
        raise Invalid("formula", f"Use at most {FORMULA_LENGTH} characters for the dice.")
    spaced = plain_signs(typed).lower().replace("×", "*")
    formula = re.sub(r"(?<=[kp][hl])(?!\d)", "1", "".join(spaced.split()).replace("d%", "d100"))
    # Without its space, “2d6 1” would be a 61-sided die. To d20, “()” is an empty set.
    if re.search(r"[\d%]\s+\d", spaced) or "()" in formula or "d" not in formula or not _TERMS.fullmatch(formula):
        raise _unreadable(typed)
    return formula


def _dice_in(node: Any) -> list[Any]:
    """From left to right, as they were thrown."""
    return node.values if isinstance(node, d20.Set) else [die for child in node.children for die in _dice_in(child)]


def _unreadable(typed: str) -> Invalid:
    cause = f"“{shortened(typed)}” can’t be read as dice." if typed else "Say which dice to roll."
    return Invalid("formula", f"{cause} Try 2d6+1, d20 or 4d6kh3.")
