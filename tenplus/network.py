"""The socket to listen on, and the address to give to phones."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

# Adapters that belong to containers, virtual machines and tunnels, not to the room's network. Linux and macOS give
# an adapter's name, such as `docker0`. Windows gives a description, such as `Hyper-V Virtual Ethernet Adapter`.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|lx[cd]br|veth|virbr|vmnet|vbox|tap|tun|utun|wg|tailscale|zt)"
    r"|virtual|vmware|tunnel|wintun|vpn|loopback",
    re.IGNORECASE,
)

STALL_SECONDS = 120


def listen(host: str, port: int) -> socket.socket:
    """Each client's connection inherits the options set here."""
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Without this, a response's body would wait some 40 ms for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Drops a client that has stopped taking what it is sent.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_SECONDS * 1000)
    return listener


def allow_open_files(wanted: int) -> int:
    """Raise this process's limit, which counts sockets and often starts at 1,024. Return how many it may have."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
        )
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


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
            ranked.append((bool(_VIRTUAL.search(adapter)), not address.is_private, text))
    return [text for *_, text in sorted(ranked, key=lambda rank: rank[:2])]
