"""Finding people's names in what was typed, whatever their script, case and accents."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from common.lengths import NAME_LENGTH
from common.words import folded

MOST_MENTIONS = 50
# Not the one in an email address or a link.
_AT = re.compile(r"(?<![A-Za-z0-9_/])[@＠](?=\S)")
_EVERYONE = re.compile(r"everyone\b", re.IGNORECASE)
# Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean, in which the next word can follow a name with no space.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


class Match(NamedTuple):
    # As it was typed.
    name: str
    members: frozenset[str]


class Names:
    """Whom each name stands for. A first name will do, unless it is all of somebody's name."""

    def __init__(self, named: Iterable[tuple[str, str]], roles: Mapping[str, Iterable[str]]) -> None:
        """Each pair is a name and the id of a member who answers to it. A role, such as MC, is all who have it."""
        self._whole: dict[str, set[str]] = {}
        first: dict[str, set[str]] = {}
        for name, member in named:
            self._whole.setdefault(_key(name), set()).add(member)
            first.setdefault(_key(name).partition(" ")[0], set()).add(member)
        # A player who takes a role's name must not get what is whispered to that role.
        self._roles = {_key(role): set(members) for role, members in roles.items()}
        self._members = first | self._whole | self._roles
        self._longest = max(map(len, self._members), default=0)

    def called(self, name: str) -> frozenset[str]:
        return frozenset(self._members.get(_key(name), ()))

    def is_whole(self, name: str) -> bool:
        return _key(name) in self._whole or self.is_role(name)

    def is_role(self, name: str) -> bool:
        return _key(name) in self._roles

    def starting(self, text: str) -> list[Match]:
        """The names that the text begins with, shortest first."""
        line = text[: NAME_LENGTH + 1].partition("\n")[0]
        names = (line[:end] for end in range(1, len(line) + 1) if _ends_a_word(line, end))
        short_enough = takewhile(lambda name: len(_key(name)) <= self._longest, names)
        return [Match(name, members) for name in short_enough if (members := self.called(name))]

    def mentioned(self, text: str) -> Iterator[Match]:
        """The longest name after each @. “Everyone” counts only here, or “/w everyone hates you” would tell them."""
        for at in islice(_AT.finditer(text), MOST_MENTIONS):
            if found := self.starting(text[at.end() :]):
                yield found[-1]
            elif everyone := _EVERYONE.match(text, at.end()):
                yield Match(everyone[0], frozenset().union(*self._whole.values(), *self._roles.values()))


def _key(name: str) -> str:
    return " ".join(folded(name).split())


def _ends_a_word(text: str, end: int) -> bool:
    last, following = text[end - 1], text[end : end + 1]
    is_mark = bool(following) and unicodedata.category(following).startswith("M")
    return not (last.isspace() or is_mark) and (not following.isalnum() or bool(_UNSPACED.search(last + following)))
