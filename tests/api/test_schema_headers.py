"""The parts of the schema that no serializer gives it."""

import pytest

from tenplus.views.api_docs import CachedGenerator


@pytest.fixture(scope="module")
def schema():
    return CachedGenerator().get_schema()


@pytest.mark.parametrize(
    ("path", "header"), [("characters/{id}/", "If-None-Match"), ("campaigns/{id}/stream/", "Last-Event-ID")]
)
def test_a_route_lists_the_header_that_it_reads(schema, path, header):
    parameters = schema["paths"][f"/api/v1/{path}"]["get"]["parameters"]
    assert [each["name"] for each in parameters if each["in"] == "header"] == [header]


def test_the_moves_to_import_are_text_so_that_a_form_can_send_none(schema):
    assert schema["components"]["schemas"]["ImportBody"]["properties"]["moves"]["type"] == "string"


def test_the_cookies_name_is_the_one_that_every_server_accepts(schema):
    assert schema["components"]["securitySchemes"]["cookieAuth"]["name"] == "tenplus_session"
