"""The API's reference, drawn from its schema."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

Node = dict[str, Any]


@cache
def _schema() -> Node:
    return dict(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


class CachedGenerator(SchemaGenerator):
    """Working the schema out takes a second or so, and anyone may ask for it."""

    def get_schema(self, request: Any = None, public: bool = False) -> Node:
        return _schema()


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html", _reference())


@cache
def _reference() -> Node:
    schema, groups = _schema(), defaultdict(list)
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            parts = {"Send": operation.get("requestBody"), **operation["responses"]}
            groups[operation["tags"][0]].append(
                {
                    **operation,
                    "route": (method.upper(), path.removeprefix("/api/v1/")),
                    "query": [
                        _field(p["name"], p["schema"] | p)
                        for p in operation.get("parameters", ())
                        if p["in"] == "query"
                    ],
                    "parts": [_part(name, part) for name, part in parts.items() if part and "$ref" not in part],
                }
            )
    errors = {
        name.removeprefix("Error"): each["description"] for name, each in schema["components"]["responses"].items()
    }
    return {"groups": sorted(groups.items()), "errors": sorted(errors.items())}


def _part(name: str, part: Node) -> Node:
    """A request's body, or one of its answers."""
    media = list(part.get("content", {}).items())
    examples = [each["example"] for _, each in media if "example" in each]
    return {
        "name": name,
        "types": [kind for kind, _ in media],
        "fields": list(_fields(media[0][1].get("schema", {}))) if media else [],
        "examples": [
            each if isinstance(each, str) else json.dumps(each, indent=2, ensure_ascii=False) for each in examples
        ],
    }


def _fields(shape: Node, prefix: str = "") -> Iterator[Node]:
    shape = _resolved(shape)
    if shape.get("type") == "array":
        yield from _fields(shape["items"], prefix and f"{prefix.removesuffix('.')}[].")
    for name, inner in shape.get("properties", {}).items():
        yield _field(prefix + name, _resolved(inner) | {"required": name in shape.get("required", ())})
        yield from _fields(inner, f"{prefix}{name}.")


def _field(name: str, shape: Node) -> Node:
    kind = " | ".join(json.dumps(each) for each in shape.get("enum", ())) or shape.get("type", "any")
    if "minimum" in shape and "maximum" in shape:
        kind += f", {shape['minimum']} to {shape['maximum']}"
    return {
        "name": name,
        "kind": kind + " or null" * bool(shape.get("nullable") and "enum" not in shape),
        "required": shape.get("required"),
        "description": shape.get("description", ""),
    }


def _resolved(shape: Node) -> Node:
    [inner] = shape.get("allOf", [shape])
    named: Node = _schema()["components"]["schemas"].get(inner.get("$ref", "").rpartition("/")[2], {})
    return named | shape
