"""Any row's fields as the JSON values that a `Change` holds, and back."""

from datetime import datetime
from typing import Any, TypeVar

from django.apps import apps
from django.db.models import Field, Model

from campaigns.models.base import Row
from campaigns.rules.change import Change

R = TypeVar("R", bound=Row)

# Changes, exports and the API go on naming a model as they did before it was renamed.
_STORED_LABELS = {"moves.help": "moves.sway"}
_PRESENT_LABELS = {stored: label for label, stored in _STORED_LABELS.items()}


def label_of(model: type[Model]) -> str:
    return _STORED_LABELS.get(model._meta.label_lower, model._meta.label_lower)


def model_of(change: Change) -> Any:
    return apps.get_model(_PRESENT_LABELS.get(change.model, change.model))


def plain(value: Any) -> Any:
    return value.isoformat() if isinstance(value, datetime) else value


def read(row: Row, name: str) -> Any:
    column, _, key = name.partition(".")
    value = getattr(row, column)
    return value.get(key) if key else plain(value)


def write(row: Row, name: str, value: Any) -> None:
    column, _, key = name.partition(".")
    if key:
        stored = {each: held for each, held in {**getattr(row, column), key: value}.items() if held is not None}
    else:
        stored = _typed(type(row), column, value)
    setattr(row, column, stored)
    row.save(update_fields=[column])


def source_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    """All but those that saving a row works out again, such as the HTML of its Markdown."""
    return [field for field in model._meta.fields if field.editable or field.primary_key]


def snapshot(row: Row) -> dict[str, Any]:
    return {field.attname: read(row, field.attname) for field in source_fields(type(row))}


def links(row: Row) -> list[str]:
    ids = (getattr(row, field.attname) for field in row._meta.fields if field.is_relation and field.name != "campaign")
    return [id_ for id_ in ids if id_]


def restored(model: type[R], fields: dict[str, Any]) -> R:
    return model(**{column: _typed(model, column, value) for column, value in fields.items()})


def is_intact(change: Change, row: Row | None) -> bool:
    """Whether the row, or its absence, is still as the change left it."""
    if row is None:
        return not change.field and change.new is None
    if change.field:
        return bool(read(row, change.field) == change.new)
    return change.new is not None and all(read(row, name) == value for name, value in change.new.items())


def _typed(model: type[Row], column: str, value: Any) -> Any:
    field = next(field for field in model._meta.fields if field.attname == column)
    return None if value is None else field.to_python(value)
