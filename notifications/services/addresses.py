"""Checking an address against what this server allows. No error quotes it, and nothing here connects to it."""

import re
from typing import TYPE_CHECKING

from django.conf import settings

from common.errors import Invalid
from common.words import listed
from notifications.rules.services import BY_SCHEME, Service
from notifications.selectors.hooks import services

if TYPE_CHECKING:
    from apprise import NotifyBase

# Apprise reads the addresses that these services hand out. For any other it would try each of its plugins.
_NATIVE = {
    "https://discord.com/api/webhooks/": "discord",
    "https://hooks.slack.com/": "slack",
    "https://chat.googleapis.com/": "gchat",
    "https://ntfy.sh/": "ntfy",
}
# Discord's test clients and its older and versioned addresses, which all lead to the same webhook.
_DISCORD = re.compile(r"^https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api/(?:v\d+/)?webhooks/", re.IGNORECASE)
# Seconds to connect, and to wait for an answer. Giving up early on a slow service would post the message twice.
_TIMEOUTS = {"cto": 5, "rto": 20}


def normalized(typed: str) -> str:
    address, is_discords = _DISCORD.subn("https://discord.com/api/webhooks/", typed.strip())
    return re.sub(r"(?<=[?&])thread_id=", "thread=", address) if is_discords else address


def service_of(address: str) -> Service:
    if settings.NOTIFY == "off":
        raise Invalid("url", "This server’s host has turned notifications off.")
    native = next((scheme for start, scheme in _NATIVE.items() if address.startswith(start)), None)
    service = BY_SCHEME.get(native or address.partition("://")[0].lower())
    if service not in services():
        names = listed((each.name for each in services()), "or")
        known = f"This server’s host has not allowed {service.name}. " if service else ""
        raise Invalid("url", f"{known}Use an address of {names}.")
    assert service
    return service


def plugin_for(address: str) -> "NotifyBase":
    """Apprise's sender for an address, or a refusal. It is asked again for each message, as the setting may change."""
    service = service_of(address)
    if not address.isprintable() or " " in address:
        raise Invalid("url", "Give one address, with no spaces in it.")
    # Here, so that a server with no hooks never loads it.
    import apprise

    not_valid = Invalid("url", f"That is not a whole {service.name} address. Copy it again.")
    try:
        parts = apprise.plugins.url_to_dict(address)  # type: ignore[no-untyped-call]
    except Exception:
        # Its parsers fail in many ways, and their words may quote the address.
        raise not_valid from None
    if not parts or BY_SCHEME.get(parts["schema"]) != service:
        raise not_valid
    # As Apprise has read them, and before it acts on them: some name a file, which it would open.
    if parts["qsd"].keys() - {"", *service.arguments}:
        may_have = f"only {listed(service.arguments, 'or')}" if service.arguments else "nothing"
        raise Invalid("url", f"After the question mark, an address of {service.name} may have {may_have}.")
    # With a thread, Discord's plugin would switch to a format in which it makes pings of its own.
    parts.pop("format", None)
    asset = apprise.AppriseAsset(
        app_id="Tenplus",
        app_desc="Tenplus",
        app_url=settings.PUBLIC_URL,
        image_url_mask="",
        image_url_logo="",
        image_path_mask=False,
        allow_templates=False,
        http_redirects=False,
    )
    # Matrix's encryption needs keys that last, and nothing is stored for Apprise.
    plugin = apprise.Apprise.instantiate({**parts, **_TIMEOUTS, "e2ee": False}, asset=asset)
    if plugin is None:
        raise not_valid
    return plugin
