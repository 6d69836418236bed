"""Keys made from names."""

import re
from collections import Counter
from collections.abc import Iterable

from common.lengths import KEY_LENGTH
from common.words import folded

# A template that asks a table for its items would be given such a stat instead.
RESERVED_STATS = ("items", "keys", "values")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def without_remark(name: str) -> str:
    return " ".join(_REMARK.sub(" ", name).split())


def as_key(name: str, length: int = KEY_LENGTH) -> str:
    """It is empty if the name has no Latin letter or digit."""
    return _cut("-".join(re.findall("[a-z0-9]+", folded(name))), length)


def slug(name: str) -> str:
    """The key for a name less its remark: `Afraid (-2 to engage)` is `afraid`."""
    return as_key(without_remark(name))


class Keys:
    """Gives out keys that differ from each other, and from those that are `taken`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._tries = Counter[str]()

    def take(self, name: str, otherwise: str = "option") -> str:
        return self.unique(slug(name) or otherwise)

    def unique(self, key: str) -> str:
        """Cut to fit, and numbered if it is a repeat."""
        while True:
            self._tries[key] += 1
            suffix = f"-{self._tries[key]}" if self._tries[key] > 1 else ""
            found = _cut(key, KEY_LENGTH - len(suffix)) + suffix
            if found not in self._taken:
                self._taken.add(found)
                return found


def _cut(key: str, length: int) -> str:
    return key[:length].rstrip("-")
