"""What no form would send, in the parts of a request that aren't its body."""

import re

import pytest

from tests.api.routes import API
from tests.api.trying import described, status_of

IN_AN_ADDRESS = {
    "NUL": "a%00b",
    "half a surrogate pair": "%ED%A0%80",
    "not UTF-8": "%FF%FE",
    "just over 32 bits": str(2**31),
    "over 64 bits": str(10**30),
    "more digits than Python reads": "9" * 5000,
    "another script's digit": "%C2%B2",
}
# A header reaches Django as Latin-1.
IN_A_HEADER = ["a\x00b", "\xed\xa0\x80", "\xb2", str(10**30), "9" * 5000, "-1", '"', ";=;charset=x"]
HEADERS = ["Idempotency-Key", "Last-Event-ID", "If-None-Match", "If-Match", "Accept", "Content-Type", "token"]


@pytest.fixture
def operations(things):
    """Each route's request, with how the schema describes it."""
    paths = described()["paths"]
    return [(route, paths[route.template][route.method.lower()]) for route in API if route.template in paths]


@pytest.mark.database
def test_nothing_in_a_path_or_a_query_string_gets_a_status_outside_the_schema(operations, things, mc):
    for route, operation in operations:
        method, path, body = route.filled(things)
        segments = path.partition("?")[0].split("/")
        for parameter in operation.get("parameters", ()):
            for name, junk in IN_AN_ADDRESS.items():
                if parameter["in"] == "query":
                    odd = f"{'/'.join(segments)}?{parameter['name']}={junk}"
                elif parameter["in"] == "path":
                    at = route.template.split("/")[3:].index(f"{{{parameter['name']}}}")
                    odd = "/".join([*segments[:at], junk, *segments[at + 1 :]])
                else:
                    continue
                status = status_of(mc, method, odd, body)
                assert status < 500, (route.request, parameter["name"], name)
                assert str(status) in operation["responses"], (route.request, parameter["name"], name)


@pytest.mark.slow
def test_nothing_in_a_header_gets_a_status_outside_the_schema(operations, things, mc):
    reads_headers = re.compile(r"GET characters/\{keeler\}/$|/stream/|/rolls/$|POST .*/import/$")
    chosen = [(route, operation) for route, operation in operations if reads_headers.search(route.request)]
    assert len(chosen) == 6
    for route, operation in chosen:
        for header in HEADERS:
            for junk in IN_A_HEADER:
                status = status_of(mc, *route.filled(things), **{header: junk})
                assert status < 500, (route.request, header, junk[:20])
                assert str(status) in operation["responses"], (route.request, header, junk[:20], status)
