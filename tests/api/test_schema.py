import json
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command
from jsonschema import Draft4Validator

from campaigns.api.schema import EXAMPLES
from tests.api.examples import record_examples

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.yaml"
STALE = "Run `make schema`, and commit what it changes."


@pytest.fixture(scope="module")
def schema():
    return yaml.safe_load(COMMITTED.read_bytes())


def bodies(schema):
    """Each request body and answer that has content, with where it is."""
    for name, response in schema["components"]["responses"].items():
        yield name, response["content"]
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            for part, body in {"request": operation.get("requestBody", {}), **operation["responses"]}.items():
                if "content" in body:
                    yield f"{method} {path} {part}", body["content"]


def as_json_schema(value):
    """OpenAPI 3.0 has its own word for null. An object is closed, so that a field left undescribed is caught."""
    if isinstance(value, list):
        return [as_json_schema(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    converted = {name: as_json_schema(inner) for name, inner in value.items()}
    if value.get("type") == "object" and "properties" in value:
        converted.setdefault("additionalProperties", False)
    return {"anyOf": [{"type": "null"}, converted]} if value.get("nullable") else converted


def test_the_committed_schema_is_the_codes_and_is_valid_without_a_warning(tmp_path):
    path = tmp_path / "openapi.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", f"--file={path}")
    is_current = path.read_text(encoding="utf-8") == COMMITTED.read_text(encoding="utf-8")
    assert is_current, STALE


def test_the_server_serves_the_committed_schema(client, schema):
    assert client.get("/api/v1/schema/?format=json").json() == schema, STALE


def test_the_examples_are_what_the_api_answers(db):
    committed, recorded = json.loads(EXAMPLES.read_bytes()), record_examples()
    assert [name for name in committed | recorded if committed.get(name) != recorded.get(name)] == [], STALE


def test_every_body_has_an_example(schema):
    lacking = [where for where, content in bodies(schema) if not any(each.get("example") for each in content.values())]
    assert lacking == [], "Give the route a body in tests/api/routes.py."


def test_every_example_fits_the_schema(schema):
    components = {"schemas": as_json_schema(schema["components"]["schemas"])}
    misfits = [
        (where, error.json_path, error.message[:200])
        for where, content in bodies(schema)
        for each in content.values()
        if "example" in each
        for error in Draft4Validator(as_json_schema(each["schema"]) | {"components": components}).iter_errors(
            each["example"]
        )
    ]
    assert misfits == []


def test_an_import_is_described_as_a_form_with_a_file_and_as_the_export_itself(schema, mc):
    content = schema["paths"]["/api/v1/campaigns/import/"]["post"]["requestBody"]["content"]
    form = schema["components"]["schemas"][content["multipart/form-data"]["schema"]["$ref"].rpartition("/")[2]]
    assert form["properties"] == {"file": {"type": "string", "format": "binary"}}
    Draft4Validator(as_json_schema(content["application/json"]["schema"])).validate(mc.get("./export/"))
