"""How the OpenAPI schema describes an operation."""

import json
from functools import cache
from http import HTTPStatus
from inspect import cleandoc
from pathlib import Path
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent

from campaigns.api.base import ResponseBody
from campaigns.api.errors import ErrorSerializer
from campaigns.api.failures import Failure, failures_of
from campaigns.api.fields import Text
from campaigns.errors import error_body

# Recorded from real requests by `make schema`.
EXAMPLES = Path(__file__).with_name("examples.json")
_JSON = "application/json"
_RETRY_AFTER = {"description": "The seconds to wait.", "required": True, "schema": {"type": "integer"}}


@cache
def _examples() -> dict[str, Any]:
    return dict(json.loads(EXAMPLES.read_bytes()))


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        """Name an operation by its method and view, which unlike the path is never ambiguous."""
        return f"{self.method.lower()}{type(self.view).__name__}"

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2].replace("_", " ")]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        successes = {status: each for status, each in operation["responses"].items() if status < "400"}
        for status, response in successes.items():
            response["description"] = HTTPStatus(int(status)).phrase
        operation["responses"] = successes | {str(each.status): self._refer(each) for each in failures_of(self.method)}
        if "requestBody" in operation and (file_schema := getattr(self.view, "file_schema", None)):
            operation["requestBody"]["content"][_JSON] = {"schema": file_schema}
        _add_examples(operation)
        return operation

    def _refer(self, failure: Failure) -> dict[str, Any]:
        body = {
            "schema": self.resolve_serializer(ErrorSerializer, "response").ref,
            "example": error_body(failure.code, failure.detail, failure.errors),
        }
        response: dict[str, Any] = {"description": failure.meaning, "content": {_JSON: body}}
        if failure.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            response["headers"] = {"Retry-After": _RETRY_AFTER}
        name = f"Error{failure.status}"
        component = ResolvedComponent(name, "responses", response, Failure)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        return component.ref

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        # A base class's docstring is for whoever reads the code.
        schema.pop("description", None)
        if docstring := type(serializer).__doc__:
            schema["description"] = cleandoc(docstring)
        if isinstance(serializer, ResponseBody):
            # An answer has every field, even one that it borrows from a body where it is optional.
            schema["required"] = sorted(schema["properties"].keys() - getattr(serializer, "sometimes", set()))
        return schema

    def _map_serializer_field(self, field: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        if isinstance(field, Text) and not field.allow_blank:
            schema["minLength"] = 1
        if schema and schema.pop("x-spec-enum-id", None):
            # What is generated only repeats the choices.
            schema.pop("description", None)
            if field.help_text:
                schema["description"] = field.help_text
        return schema


def _add_examples(operation: dict[str, Any]) -> None:
    recorded = _examples().get(operation["operationId"], {})
    for name, part in {"request": operation.get("requestBody"), **operation["responses"]}.items():
        if name in recorded:
            content = part["content"]
            content[_JSON if _JSON in content else next(iter(content))]["example"] = recorded[name]
