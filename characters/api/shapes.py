"""Fields that take a part of the game format, such as a list of effects, from a program or from a form."""

from functools import cache
from itertools import count
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from pydantic import TypeAdapter, ValidationError
from rest_framework import serializers

from characters.rules import sheet
from characters.rules.house.limits import check_size
from common.errors import Invalid
from common.words import is_blank, read_number

# A form sends these as text, and sends an empty one for "no number".
_NUMBERS = frozenset({"amount", "armor", "count", "least", "least_spent", "most", "to", "value", "weapon"})
_LISTS_OF_OPTIONS = frozenset({"options", "endings"})
_MESSAGES = {
    "missing": "Fill this in.",
    "int_parsing": "Enter a whole number.",
    "extra_forbidden": "There is no such field.",
}


@extend_schema_field(OpenApiTypes.ANY)
class Shaped(serializers.Field[Any, Any, Any, Any]):
    """`needs` is the part without which a form means that there is none of it, such as a cost's field."""

    def __init__(self, shape: Any, *, needs: str = "", **options: Any) -> None:
        super().__init__(required=False, allow_null=bool(needs), **options)
        self.shape, self.needs = shape, needs

    def to_internal_value(self, data: Any) -> Any:
        if self.needs and isinstance(data, dict) and not data.get(self.needs):
            return None
        try:
            check_size(data, "")
            return _adapter(self.shape).validate_python(_tidied(data, self.field_name or ""))
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            message = _MESSAGES.get(first["type"], f"{first['msg']}.")
            raise serializers.ValidationError(f"{place}: {message}" if place else message) from None

    def to_representation(self, value: Any) -> Any:
        return value


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _tidied(value: Any, name: str) -> Any:
    if isinstance(value, dict):
        if name in ("context", "labels", "values"):
            return value
        tidied = {key: _tidied(inner, key) for key, inner in value.items()}
        return {key: inner for key, inner in tidied.items() if inner != "" or key not in _NUMBERS}
    if isinstance(value, list):
        # A target whose harm may be anywhere on the clock has no condition on its harm.
        if name == "harm" and value == [str(limit) for limit in sheet.HARM]:
            return None
        items = [_tidied(inner, "") for inner in value]
        return _with_keys(items) if name in _LISTS_OF_OPTIONS else items
    if isinstance(value, str):
        if "\0" in value:
            raise Invalid(name, "Null characters are not allowed.")
        number = read_number(value) if name in _NUMBERS else None
        return number if number is not None else "" if is_blank(value) else " ".join(value.split())
    return value


def _with_keys(options: list[Any]) -> list[Any]:
    """A new option may be only its label, and needs no key."""
    options = [{"label": each} if isinstance(each, str) else each for each in options]
    taken = [each.get("key") for each in options if isinstance(each, dict)]
    free = (key for number in count(1) if (key := f"option-{number}") not in taken)
    return [{**each, "key": each.get("key") or next(free)} if isinstance(each, dict) else each for each in options]
