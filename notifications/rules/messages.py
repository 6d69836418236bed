"""Making people's words fit to send: they ping nobody, and come in pieces that a service takes."""

import re
from collections.abc import Iterator

# What starts a mention: @everyone and <@id> on most services, <!channel> on Slack, <users/all> on Google Chat.
_PING = re.compile(r"@|<(?=!|users/)")
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<]|^[#>-]")
_ZERO_WIDTH_SPACE = "\u200b"


def without_pings(text: str) -> str:
    """Apprise has no way to send Discord's `allowed_mentions`, so the text itself must hold no mention."""
    return _PING.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", text)


def without_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def as_one_item(text: str) -> str:
    """Quote every line but the first, so that none can pass for an entry of its own."""
    return "\n> ".join(line.strip() for line in text.splitlines() if line.strip())


def length(text: str) -> int:
    """In UTF-16 units, the strictest way that a service counts."""
    return len(text.encode("utf-16-le")) // 2


def pieces(text: str, most: int) -> Iterator[str]:
    """Cut a text that is too long, between words where it has any."""
    while length(text) > most:
        fitting = text.encode("utf-16-le")[: 2 * most].decode("utf-16-le", errors="ignore")
        space = max(fitting.rfind(" "), fitting.rfind("\n"))
        cut = space if space > len(fitting) // 2 else len(fitting)
        yield text[:cut]
        text = f"… {text[cut:].lstrip()}"
    yield text
