import re
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.api.fields import MOST_ITEMS, Id, Line, Name, Number, Text, check_length
from characters.rules.harm import SIZES
from characters.rules.tags import separated
from common.lengths import MOST_TAGS
from games.ranges import Range
from games.rules.typed import MOST_WORDS


def within(limits: Range, **options: Any) -> Number:
    return Number(limits.least, limits.most, **options)


class Several(serializers.ListField):
    """A list, which a form may send as one text with separators. Blank items are dropped."""

    def __init__(self, child: Any, separator: str, *, most: int = MOST_TAGS, **options: Any) -> None:
        super().__init__(child=child, max_length=most, **{"required": False, **options})
        self.separator = separator

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, str):
            data = [part.strip() for part in re.split(self.separator, data)]
        if isinstance(data, list):
            data = [item for item in data if item != ""]
        check_length(self, data)
        return super().to_internal_value(data)


class Tags(Several):
    def to_internal_value(self, data: Any) -> list[Any]:
        given = super().to_internal_value(data)
        return [tag for part in given for tag in separated(part)] if isinstance(data, str) else given


def tags(**options: Any) -> Several:
    return Tags(Name(), r"[,;/\n]", **options)


def lines(**options: Any) -> Several:
    return Several(Line(), r"\n", **options)


def keys(**options: Any) -> Several:
    return Several(Id(), ",", **options)


def ids(**options: Any) -> Several:
    return keys(most=MOST_ITEMS, **options)


def size(**options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField([name for name in SIZES if name], required=False, allow_blank=True, **options)


def conditions() -> Several:
    return keys(help_text="The keys of the *if* rules that hold. A move's rule goes by the move's key.")


@extend_schema_field(OpenApiTypes.ANY)
class SheetValue(serializers.Field):  # type: ignore[type-arg]
    """Whether it suits its field is checked against the sheet."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str):
            return Text().run_validation(data)
        if isinstance(data, list):
            return Several(Name(), ",", most=MOST_WORDS).run_validation(data)
        if not isinstance(data, int):
            raise serializers.ValidationError("Send a whole number, true or false, a text, or a list of keys.")
        return data


class SheetValues(serializers.DictField):
    child = SheetValue(allow_null=True)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return {key: value for key, value in super().to_internal_value(data).items() if value is not None}


class Portrait(Id):
    """The id of a picture, which is null when there is none."""

    def __init__(self, **options: Any) -> None:
        help_text = "A picture's id, or null. To set a new one, you must be its uploader or an MC."
        super().__init__(**{"allow_null": True, "help_text": help_text, **options})

    def to_representation(self, value: str) -> Any:
        return value or None
