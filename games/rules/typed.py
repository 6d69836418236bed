"""Whether a value that someone sends is one that its field can hold."""

from common.lengths import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from common.words import listed
from games.format.base import Value
from games.format.fields import Field
from games.rules.fields import Filled

MOST_WORDS = 100


def mistake(filled: Filled, key: str, value: object) -> str:
    """What is wrong with it, if anything. The rules of picking are another matter, which the MC may waive."""
    field = filled.fields[key]
    if wrong := wrong_type(field, value):
        return wrong
    if isinstance(value, int) and field.is_number and not field.min <= value <= filled.most(key):
        return f"{field.label} goes from {field.min} to {filled.most(key)}."
    words = value if isinstance(value, list) else [value] if field.type == "choice" and value else []
    known = [option.key for option in (filled.options(key) if field.among else field.options)]
    unknown = [word for word in words if word not in known]
    if unknown and not field.open:
        return f"{field.label} has no option “{unknown[0]}”." + (f" Choose from {listed(known)}." if known else "")
    return ""


def wrong_type(field: Field, value: object) -> str:
    if field.is_number:
        return "" if type(value) is int else f"{field.label} must be a whole number."
    if field.type == "tick":
        return "" if isinstance(value, bool) else f"{field.label} must be true or false."
    if field.type == "ticks":
        fits = isinstance(value, list) and len(value) <= MOST_WORDS and all(_is_word(each) for each in value)
        return "" if fits else f"{field.label} must be a list of keys or words, each at most {NAME_LENGTH} characters."
    most = TEXT_LENGTH if field.long else NAME_LENGTH if field.type == "choice" else LINE_LENGTH
    fits = isinstance(value, str) and len(value) <= most
    return "" if fits else f"{field.label} must be text of at most {most:,} characters."


def same(one: Value, other: object) -> bool:
    """In Python, 1 is equal to true."""
    return type(one) is type(other) and one == other


def _is_word(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= NAME_LENGTH
