"""The schema's examples, recorded from real requests with the clock, the ids and the dice held still."""

from django.db import transaction
from drf_spectacular.generators import SchemaGenerator

from tests.api.routes import API
from tests.api.things import make_things
from tests.support.still import held_still
from tests.support.table import AW, Table

# An answer's longer lists of objects, and longer texts, are cut to these.
_MOST_OBJECTS, _MOST_LINES = 2, 14


def record_examples():
    """By operation id: its `request`, and its answer by status."""
    with held_still("things"):
        table = Table(AW, ["Keeler", "Bish", "Marie"])
        things = make_things(table)
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    examples = {}
    for route in API:
        if route.template not in paths:
            continue
        example = examples.setdefault(paths[route.template][route.method.lower()]["operationId"], {})
        method, path, body = route.filled(things)
        if body is not None:
            example.setdefault("request", body)
        # The MC reads the most, and a player's own move is the usual write.
        people = [table.mc, *table.players] if method == "GET" else [table.players[0], table.mc]
        response = next(filter(_shows_something, (_try(person, route, things) for person in people)), None)
        assert response, f"{method} {path} shows nothing to anyone"
        if response.content:
            example.setdefault(str(response.status_code), _answer(response))
    return {name: example for name, example in sorted(examples.items()) if example}


def _try(person, route, things):
    with held_still(route.request, minute=5), transaction.atomic():
        response = person.request(*route.filled(things))
        transaction.set_rollback(True)
    return response


def _shows_something(response):
    return response.status_code < 300 and not response.content.startswith(b'{"results":[]')


def _answer(response):
    if response["Content-Type"] == "application/json":
        return _shortened(response.json())
    if response["Content-Type"].startswith("image/"):
        return "(the file)"
    return "".join(response.content.decode().splitlines(keepends=True)[:_MOST_LINES])


def _shortened(value):
    if isinstance(value, dict):
        return {name: _shortened(inner) for name, inner in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [_shortened(inner) for inner in value[:_MOST_OBJECTS]]
    return value
