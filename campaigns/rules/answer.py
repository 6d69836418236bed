"""Whether an answer is one that its prompt allows."""

from collections.abc import Mapping, Sequence
from typing import Any

from common.documents import check_storable
from common.errors import Invalid
from common.lengths import LINE_LENGTH
from common.words import counted, listed, read_number
from games.format.base import Option
from games.format.prompt import Input


def check_choices(choices: Sequence[str], offered: Sequence[Option], least: int, most: int, text: str) -> list[Option]:
    """Return the chosen options, in the order offered."""
    keys = [option.key for option in offered]
    for choice in choices:
        if choice not in keys:
            offer = f"Choose from {listed(keys, 'or')}." if keys else "This prompt has no options."
            raise Invalid("choices", f"“{choice}” is not offered. {offer}")
    if len(set(choices)) != len(choices):
        raise Invalid("choices", "Each option can be chosen only once.")
    if not least <= len(choices) <= most:
        wanted = counted(most, "option") if least == most else f"{least} to {most} options"
        raise Invalid("choices", f"Choose {wanted}, not {len(choices)}." if choices else f"Choose {wanted}.")
    chosen = [option for option in offered if option.key in choices]
    for option in chosen:
        if option.needs_text and not text:
            raise Invalid("text", f"“{option.label}” needs a few words on what it is.")
    return chosen


def check_values(values: Mapping[str, Any], inputs: Sequence[Input]) -> dict[str, Any]:
    """Return a value for every input, with the default wherever none was given."""
    if unknown := values.keys() - {field.key for field in inputs}:
        raise Invalid("values", f"This prompt has no field “{min(unknown)}”.")
    return {field.key: _read(field, values.get(field.key)) for field in inputs}


def _read(field: Input, value: Any) -> int | str:
    if value is None or value == "":
        return field.default
    if field.type == "text":
        if not isinstance(value, str) or len(value) > LINE_LENGTH:
            raise Invalid(f"values.{field.key}", f"Enter a text of at most {LINE_LENGTH} characters.")
        check_storable(value, f"values.{field.key}")
        return " ".join(value.split())
    if field.type == "choice":
        if value not in field.choices:
            raise Invalid(f"values.{field.key}", f"Choose {listed(field.choices, 'or')}.")
        return str(value)
    number = read_number(str(value))
    if number is None or not (field.min or 0) <= number <= (field.max or 0):
        raise Invalid(f"values.{field.key}", f"Enter a whole number from {field.min} to {field.max}.")
    return number
