import pytest
from django.db import OperationalError


@pytest.mark.parametrize(
    ("error", "status", "code"), [(RuntimeError, 500, "server-error"), (OperationalError, 503, "unavailable")]
)
def test_a_failure_under_the_api_is_json(client, monkeypatch, error, status, code):
    def fail(*arguments):
        raise error

    monkeypatch.setattr("campaigns.api.auth.BearerAuthentication.authenticate", fail)
    client.raise_request_exception = False
    response = client.get("/api/v1/campaigns/")
    assert (response.status_code, response.json()["code"]) == (status, code)
