"""The address that phones are given."""

import pytest

from campaigns.views.invite import origin_of


@pytest.mark.parametrize(
    ("host", "client", "origin"),
    [
        ("localhost:8000", "127.0.0.1", "http://172.17.0.2:8000"),
        # Through a container's published port, a request to localhost comes from the gateway.
        ("localhost:8080", "172.17.0.1", "http://localhost:8080"),
        ("192.168.1.5:8080", "172.17.0.1", "http://192.168.1.5:8080"),
    ],
)
def test_the_servers_own_address_is_given_only_to_a_browser_beside_it(rf, settings, host, client, origin):
    settings.LAN_URL, settings.ALLOWED_HOSTS = "http://172.17.0.2:8000", ["*"]
    assert origin_of(rf.get("/", HTTP_HOST=host, REMOTE_ADDR=client)) == origin
