"""Whether a value is one that its field can hold. The rules of picking are another matter, which the MC may waive."""

from collections.abc import Sequence

from common.lengths import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from common.words import listed, read_number
from games.format.base import Value
from games.format.fields import Field

MOST_WORDS = 100


def read(field: Field, typed: Value) -> Value:
    """A form sends a number as text, and may repeat a word that is both ticked and typed."""
    if isinstance(typed, list):
        return list(dict.fromkeys(typed)) if field.open and all(each.times == 1 for each in field.options) else typed
    if not isinstance(typed, str) or field.long:
        return typed
    number = read_number(typed) if field.is_number else None
    return " ".join(typed.split()) if number is None else number


def mistake(field: Field, value: object, *, most: int | None = None, among: Sequence[str] | None = None) -> str:
    """`most` and `among` are the limits that other fields set on it."""
    if field.is_number:
        most = field.max if most is None else most
        fits = type(value) is int and field.min <= value <= most
        return "" if fits else f"Enter a whole number from {field.min} to {most}."
    if field.type == "tick":
        return "" if isinstance(value, bool) else "Send true or false."
    if field.type == "ticks":
        if isinstance(value, list) and len(value) <= MOST_WORDS and all(map(_is_word, value)):
            return _unknown(field, value, among)
        return f"Send a list of at most {MOST_WORDS} keys or words, each of at most {NAME_LENGTH} characters."
    longest = TEXT_LENGTH if field.long else NAME_LENGTH if field.type == "choice" else LINE_LENGTH
    if not isinstance(value, str) or len(value) > longest:
        return f"Enter a text of at most {longest:,} characters."
    return _unknown(field, [value], among) if field.type == "choice" and (value or field.derived) else ""


def same(one: Value, other: object) -> bool:
    """In Python, 1 is equal to true."""
    return type(one) is type(other) and one == other


def _unknown(field: Field, words: Sequence[str], among: Sequence[str] | None) -> str:
    if field.open or (field.among and among is None):
        return ""
    known = [option.key for option in field.options] if among is None else among
    unknown = [word for word in words if word not in known]
    advice = f"Choose from {listed(known)}." if known else "There are none to choose from yet."
    return f"“{unknown[0]}” is not one of its options. {advice}" if unknown else ""


def _is_word(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= NAME_LENGTH
