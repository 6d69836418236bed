"""The address that phones are given."""

import pytest

from campaigns.views.invite import origin_of
from tenplus.network import best_first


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


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        ("docker0", "wlan0"),
        ("bridge100", "en0"),
        ("Hyper-V Virtual Ethernet Adapter #2", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("VirtualBox Host-Only Ethernet Adapter", "Realtek PCIe GbE Family Controller"),
        ("TAP-Windows Adapter V9", "Intel(R) Ethernet Connection (7) I219-V"),
        ("WireGuard Tunnel", "Qualcomm Atheros QCA9377 Wireless Network Adapter"),
    ],
)
def test_the_rooms_network_comes_before_a_virtual_one(virtual, real):
    adapters = [("lo", "127.0.0.1"), (virtual, "172.17.0.1"), ("en1", "169.254.3.4"), (real, "192.168.1.5")]
    assert best_first(adapters) == ["192.168.1.5", "172.17.0.1"]
