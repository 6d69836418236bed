"""How the OpenAPI schema describes an operation."""

import json
from functools import cache
from http import HTTPStatus
from inspect import cleandoc
from pathlib import Path
from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from rest_framework.authentication import SessionAuthentication
from rest_framework.serializers import ListField

from campaigns.api.base import ResponseBody
from campaigns.api.errors import ErrorSerializer
from campaigns.api.failures import Failure, failures_of
from campaigns.api.fields import Text
from campaigns.api.uploads import UploadBody
from common.errors import error_body

# Recorded from real requests by `make schema`.
EXAMPLES = Path(__file__).with_name("examples.json")
_JSON = "application/json"
_RETRY_AFTER = {"description": "The seconds to wait.", "required": True, "schema": {"type": "integer"}}
_ETAG = {"description": "Send it back as `If-None-Match`.", "required": True, "schema": {"type": "string"}}
_IF_NONE_MATCH = {
    "in": "header",
    "name": "If-None-Match",
    "description": "The `ETag` of the copy that you have. If that is still current, the response is 304 with no body.",
    "schema": {"type": "string"},
}
_LAST_EVENT_ID = {
    "in": "header",
    "name": "Last-Event-ID",
    "description": "The seq of the last entry received, to resume after it.",
    "schema": {"type": "integer", "minimum": 0},
}


@cache
def _examples() -> dict[str, Any]:
    return dict(json.loads(EXAMPLES.read_bytes()))


class SessionScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """Keeps the cookie's suffix out of the schema, which is the same on every server."""

    target_class = SessionAuthentication
    name = "cookieAuth"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = "A signed-in browser's session. Each server adds a suffix to this name, and accepts it without."
        return {
            "type": "apiKey",
            "in": "cookie",
            "name": settings.SHARED_SESSION_COOKIE_NAME,
            "description": description,
        }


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
        _add_headers(operation)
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
            # A response has every field, even one that it borrows from a body where it is optional.
            schema["required"] = sorted(schema["properties"].keys() - getattr(serializer, "sometimes", set()))
        return schema

    def _map_serializer_field(self, field: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        if isinstance(field, ListField) and isinstance(field.parent, UploadBody):
            # Multipart sends an array as one part for each item, so an empty one can't be told from a missing one.
            return {"type": "string", "description": f"{field.help_text} Put commas between them."}
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        if isinstance(field, Text) and not field.allow_blank:
            schema["minLength"] = 1
        if schema and schema.pop("x-spec-enum-id", None):
            # What is generated only repeats the choices.
            schema.pop("description", None)
            if field.help_text:
                schema["description"] = field.help_text
        return schema


def _add_headers(operation: dict[str, Any]) -> None:
    """Describe the headers that go with a conditional GET and with a stream."""
    responses = operation["responses"]
    if "304" in responses:
        operation.setdefault("parameters", []).append(_IF_NONE_MATCH)
        responses["200"]["headers"] = responses["304"]["headers"] = {"ETag": _ETAG}
    if "text/event-stream" in responses.get("200", {}).get("content", ()):
        operation.setdefault("parameters", []).append(_LAST_EVENT_ID)


def _add_examples(operation: dict[str, Any]) -> None:
    recorded = _examples().get(operation["operationId"], {})
    for name, part in {"request": operation.get("requestBody"), **operation["responses"]}.items():
        if name in recorded:
            content = part["content"]
            content[_JSON if _JSON in content else next(iter(content))]["example"] = recorded[name]
