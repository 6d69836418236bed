"""A campaign's small tables, each read whole and only once."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from django.db.models import F, JSONField, Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, JSONObject

from campaigns.models import Campaign, CampaignRow, values

R = TypeVar("R", bound=CampaignRow)


class Rows:
    """It holds every member's rows, so whoever uses it filters them for the viewer."""

    def __init__(self, campaign: Campaign, only: Mapping[type[CampaignRow], Q]) -> None:
        """`only` narrows the tables that have rows which no page shows."""
        self.campaign = campaign
        self._only = only
        self._found: dict[type[CampaignRow], list[Any]] = {}

    def narrowing(self, model: type[CampaignRow], only: Q) -> "Rows":
        return Rows(self.campaign, {**self._only, model: only})

    def of(self, model: type[R]) -> list[R]:
        if model not in self._found:
            self._keep(model, list(self._wanted(model)))
        return self._found[model]

    @property
    def already_read(self) -> list[CampaignRow]:
        return [row for rows in self._found.values() for row in rows]

    def load(self, *models: type[CampaignRow]) -> None:
        """Read several tables in one query, for a whole page. Each row comes as a JSON object."""
        first, *others = (
            self._wanted(model).order_by().values_list(Value(number), _as_json(model))
            for number, model in enumerate(models)
        )
        found: list[list[CampaignRow]] = [[] for _ in models]
        for number, fields in first.union(*others, all=True):
            found[number].append(_from_json(models[number], fields))
        for model, rows in zip(models, found, strict=True):
            self._keep(model, sorted(rows, key=lambda row: row.pk))

    def _wanted(self, model: type[R]) -> QuerySet[R]:
        return model._default_manager.filter(self._only.get(model, Q()), campaign=self.campaign)

    def _keep(self, model: type[CampaignRow], rows: list[Any]) -> None:
        for row in rows:
            row.campaign = self.campaign
        self._found[model] = rows


def _as_json(model: type[CampaignRow]) -> JSONObject:
    # A JSON column goes as text, since SQLite would nest it as text and PostgreSQL as JSON.
    return JSONObject(
        **{
            field.attname: Cast(field.name, TextField()) if isinstance(field, JSONField) else F(field.attname)
            for field in model._meta.fields
        }
    )


def _from_json(model: type[R], fields: dict[str, Any]) -> R:
    nested = [field.attname for field in model._meta.fields if isinstance(field, JSONField)]
    return values.restored(model, fields | {name: json.loads(fields[name] or "null") for name in nested})
