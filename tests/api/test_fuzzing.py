"""Schemathesis against every operation. For a longer run, set TENPLUS_TEST_FUZZ to the cases for each."""

import os
from collections import Counter

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.fuzzing import World, served_schema
from tests.api.things import make_things
from tests.support.still import held_still
from tests.support.table import AW, Table

CASES = int(os.environ.get("TENPLUS_TEST_FUZZ", "3"))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


@pytest.fixture
def world(db, no_rate_limits):
    with held_still("fuzzing"):
        table = Table(AW, ["Keeler", "Bish", "Marie"])
        yield World(table, make_things(table))


def send_and_check(case, person):
    headers = {"Authorization": f"Bearer {person.token}", "Accept-Encoding": "identity"}
    # Rolled back, so that no request deletes what the next one needs.
    with transaction.atomic():
        response = case.call(headers=headers, base_url="http://localhost")
        transaction.set_rollback(True)
    case.validate_response(response, checks=CHECKS)
    return response


def fuzz(world, operation, mode, statuses):
    @settings(max_examples=CASES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(world.requests(operation, mode))
    def send(request):
        statuses[send_and_check(*request).status_code] += 1

    send()


@pytest.mark.slow
def test_no_generated_request_gets_a_server_error_or_an_answer_outside_the_schema(world):
    statuses = Counter()
    with served_schema() as schema:
        for operation in (found.ok() for found in schema.get_all_operations()):
            fuzz(world, operation, GenerationMode.POSITIVE, statuses)
            if operation.body or operation.query:
                fuzz(world, operation, GenerationMode.NEGATIVE, statuses)
    successes = sum(count for status, count in statuses.items() if status < 300)
    assert successes > statuses.total() / 3, f"Too few requests get through to mean much: {statuses}"


def test_the_streams_events_fit_the_schema(mc):
    with served_schema() as schema:
        stream = schema["/api/v1/campaigns/{id}/stream/"]["GET"]
        response = send_and_check(stream.Case(path_parameters={"id": mc.campaign}, query={"after": 0}), mc)
    assert response.text.count("\nid: ") == len(mc.log)
