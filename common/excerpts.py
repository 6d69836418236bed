"""Finding searched words in a text as it was typed, and cutting out the part around them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import merge
from itertools import accumulate
from typing import NamedTuple
from unicodedata import combining

from common.words import plain_letters

EXCERPT_LENGTH = 200
# How much comes before the first match.
_LEAD_IN = 50
# What people type around a word without meaning it.
_PUNCTUATION = '"“”„«»()[],.;:!?'

_plain_character = lru_cache(maxsize=10_000)(plain_letters)


class Marked(NamedTuple):
    text: str
    # Where each match starts and ends. They are in order, and don't touch.
    matches: list[tuple[int, int]]

    @property
    def pieces(self) -> Iterator[tuple[str, bool]]:
        """All of the text, a stretch at a time, and whether that stretch is a match."""
        done = 0
        for start, end in self.matches:
            yield self.text[done:start], False
            yield self.text[start:end], True
            done = end
        yield self.text[done:], False


def search_words(typed: str) -> list[str]:
    return list(dict.fromkeys(word.strip(_PUNCTUATION) or word for word in plain_letters(typed).split()))


def marked(text: str, words: Sequence[str]) -> Marked:
    matches: list[tuple[int, int]] = []
    for start, end in _matches(text, words):
        if matches and start <= matches[-1][1]:
            matches[-1] = matches[-1][0], max(end, matches[-1][1])
        else:
            matches.append((start, end))
    return Marked(text, matches)


def excerpt(text: str, words: Sequence[str]) -> Marked:
    """One line from around the first match, or else from the start."""
    line = " ".join(text.split())
    if len(line) <= EXCERPT_LENGTH:
        return marked(line, words)
    first, first_end = next(_matches(line, words), (0, 0))
    start = max(0, min(first - _LEAD_IN, len(line) - EXCERPT_LENGTH))
    end = max(start + EXCERPT_LENGTH, first_end)
    # Cut between words, where there is a space to cut at.
    if start and (space := line.find(" ", start - 1, first)) >= 0:
        start = space + 1
    if end < len(line) and (space := line.rfind(" ", first_end, end + 1)) >= 0:
        end = space
    return marked(f"{'…' if start else ''}{line[start:end]}{'…' if end < len(line) else ''}", words)


def _matches(text: str, words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """In order of their starts. A character may fold to no letters or to several, so places are counted back."""
    letters = list(map(_plain_character, text))
    plain, ends = "".join(letters), list(accumulate(map(len, letters)))
    for at, length in merge(*(_places(word, plain) for word in words)):
        last = bisect_left(ends, at + length)
        # An accent that is written after its letter belongs to it.
        while last + 1 < len(text) and combining(text[last + 1]):
            last += 1
        yield bisect_right(ends, at), last + 1


def _places(word: str, plain: str) -> Iterator[tuple[int, int]]:
    return ((found.start(), len(word)) for found in re.finditer(re.escape(word), plain))
