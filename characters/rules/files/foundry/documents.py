"""What Foundry's actors and items have in common."""

from typing import Any

from characters.rules.files.leftovers import Leftovers
from common.loose import Fields
from common.markup import HtmlReader


def system_of(document: Fields) -> Fields:
    return Fields(document.take("system") or document.take("data"))


def unwrapped(holder: Any, key: str = "value") -> Any:
    """Foundry wraps most values in an object, though not in every version."""
    return Fields(holder).take(key) if isinstance(holder, dict) else holder


class Texts:
    """Makes one file's HTML plain, and keeps its secret blocks aside."""

    def __init__(self, leftovers: Leftovers) -> None:
        self.secrets: list[str] = []
        self._html = HtmlReader(leftovers.add)

    def plain(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text, secret = self._html.read(value)
        if secret:
            self.secrets.append(secret)
        return text
