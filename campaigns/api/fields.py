"""Input fields that take what people type, and the base of every request body."""

from __future__ import annotations

import heapq
import unicodedata
from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.fields import empty

from common.lengths import KEY_LENGTH, LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from common.words import is_blank, read_number
from games.format.tiers import MOST_DICE, MOST_SIDES

# For a list or an object that has no smaller limit of its own.
MOST_ITEMS = 200
# How many faults one response lists.
MOST_ERRORS = 20


class Text(serializers.CharField):
    """Free text that may be empty, and may be left out."""

    default_max_length = TEXT_LENGTH

    def __init__(self, *, required: bool = False, **options: Any) -> None:
        options = {"max_length": self.default_max_length, "allow_blank": not required, **options}
        too_long = f"Use at most {options['max_length']:,} characters."
        super().__init__(required=required, error_messages={"max_length": too_long}, **options)

    def run_validation(self, data: Any = empty) -> Any:
        return super().run_validation("" if isinstance(data, str) and is_blank(data) else data)

    def to_internal_value(self, data: Any) -> str:
        return unicodedata.normalize("NFC", super().to_internal_value(data)).replace("\r\n", "\n")


class Line(Text):
    """One line of text: runs of white space become one space."""

    default_max_length = LINE_LENGTH

    def to_internal_value(self, data: Any) -> str:
        return " ".join(super().to_internal_value(data).split())


class Name(Line):
    default_max_length = NAME_LENGTH


class Id(Line):
    default_max_length = KEY_LENGTH


class Number(serializers.IntegerField):
    """A whole number, also as text such as `+1`, `−1` or `=0`."""

    def __init__(self, least: int, most: int, *, required: bool = False, message: str = "", **options: Any) -> None:
        message = message or f"Enter a whole number from {least} to {most}."
        messages = dict.fromkeys(["invalid", "min_value", "max_value"], message)
        super().__init__(min_value=least, max_value=most, required=required, error_messages=messages, **options)

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        if isinstance(data, str) and is_blank(data):
            data = None if self.allow_null else empty
        return super().validate_empty_values(data)

    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value(read_number(data) if isinstance(data, str) else data)  # type: ignore[arg-type]


class Flag(serializers.BooleanField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)


class Dice(serializers.ListField):
    """The faces of real dice. The roll checks that they are those of its game's dice."""

    def __init__(self) -> None:
        message = "Enter the number that each die shows."
        messages = dict.fromkeys(["max_length", "not_a_list"], message)
        super().__init__(
            child=Number(1, MOST_SIDES, required=True, message=message),
            max_length=MOST_DICE + 1,
            required=False,
            error_messages=messages,
            help_text="The faces of real dice. Without them the server rolls.",
        )


def previous_texts() -> serializers.DictField:
    return serializers.DictField(
        child=Text(),
        required=False,
        help_text="Texts as you last read them, by field. If one has changed since, the edit gets 409.",
    )


def texts(**options: Any) -> serializers.ListField:
    """A list of texts in a response."""
    return serializers.ListField(child=serializers.CharField(), **options)


def check_length(field: serializers.Field[Any, Any, Any, Any], value: Any) -> None:
    """Refuse a list or an object that is too long. DRF would first check every item, and describe each bad one."""
    if isinstance(field, serializers.ListField) and isinstance(value, list):
        most = field.max_length or MOST_ITEMS
        # Forms send their blank rows too, and some fields drop those before counting.
        if len(value) > most + min(value.count(""), MOST_ITEMS):
            raise serializers.ValidationError(str(field.error_messages["max_length"]).format(max_length=most))
        items = value
    elif isinstance(field, serializers.DictField) and isinstance(value, dict):
        if len(value) > MOST_ITEMS or any(len(key) > LINE_LENGTH for key in value):
            raise serializers.ValidationError(f"Use at most {MOST_ITEMS} keys, of at most {LINE_LENGTH} characters.")
        items = list(value.values())
    else:
        return
    for item in items:
        check_length(field.child, item)


class Body(serializers.Serializer[Any]):
    """A request body. A misspelt field is refused, and null counts as leaving a field out."""

    # Fields of the response that a client may send back unchanged.
    ignored: frozenset[str] = frozenset()

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            if unknown := data.keys() - self.fields.keys() - self.ignored:
                named = heapq.nsmallest(MOST_ERRORS + 1, unknown)
                raise serializers.ValidationError({name: ["There is no such field."] for name in named})
            data = {
                name: value
                for name, value in data.items()
                if name in self.fields and (value is not None or self.fields[name].allow_null)
            }
            self._check_lengths(data)
        return super().to_internal_value(data)

    def _check_lengths(self, data: dict[str, Any]) -> None:
        for name, value in data.items():
            try:
                check_length(self.fields[name], value)
            except serializers.ValidationError as error:
                raise serializers.ValidationError({name: error.detail}) from error


class Query(serializers.Serializer[Any]):
    """A query string. Parameters that it doesn't name are ignored."""
