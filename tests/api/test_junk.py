"""Junk in any field of any route is never a server error."""

import pytest
from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator
from rest_framework.exceptions import ValidationError

from campaigns.api.errors import handle
from common.errors import Refusal
from tests.api.routes import API
from tests.api.trying import described, status_of

JUNK = [None, True, -(10**30), 1.5, "\x00", "x" * 30_000, [[]], {"a": {"b": None}}, "", ["\x00"], {"\x00": 1}]


def fields_of(route, schema):
    body = schema["paths"].get(route.template, {}).get(route.method.lower(), {}).get("requestBody")
    shape = body["content"].get("application/json", {}).get("schema", {}) if body else {}
    if "$ref" in shape:
        shape = schema["components"]["schemas"][shape["$ref"].rpartition("/")[2]]
    return list(shape.get("properties", ()))


def serializer_of(method, path):
    generator = SchemaGenerator()
    view = generator.create_view(resolve(f"/api/v1/{path.partition('?')[0]}").func, method)
    view.schema.method = method
    return view.schema.get_request_serializer()()


def gets_past(serializer, data):
    try:
        serializer.run_validation(data)
    except (ValidationError, Refusal) as error:
        assert handle(error, {}).status_code == 400  # noqa: PT017 (either ending is right)
        return False
    return True


@pytest.mark.slow
def test_a_serializer_refuses_junk_or_else_its_route_copes_with_it(things, mc):
    schema, sent = described(), 0
    for route in API:
        method, path, body = route.filled(things)
        if not (fields := fields_of(route, schema)):
            continue
        serializer = serializer_of(method, path)
        for data in ({**(body or {}), field: junk} for field in fields for junk in JUNK):
            if gets_past(serializer, data):
                sent += 1
                status = status_of(mc, method, path, data)
                assert status in (200, 201, 204, 400, 403, 404, 409), (route.request, str(data)[:500])
    assert sent > len(API), "Too little gets past the serializers for this to mean much."
