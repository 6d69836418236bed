"""Finding the address to listen on, and the one to give to phones."""

import ipaddress
import socket
from collections.abc import Iterable

import ifaddr

# Adapters that belong to containers, virtual machines and tunnels, not to the room's network.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "zt")


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return best_first((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def best_first(addresses: Iterable[tuple[str, str]]) -> list[str]:
    """Order (adapter, IPv4 address) pairs by how likely a phone in the room is to reach them."""
    ranked = []
    for adapter, text in addresses:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local):
            ranked.append((adapter.lower().startswith(_VIRTUAL), not address.is_private, text))
    return [text for *_, text in sorted(ranked, key=lambda rank: rank[:2])]
