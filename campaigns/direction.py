"""Right-to-left names within the pages' left-to-right sentences."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

_RIGHT_TO_LEFT = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# What Tenplus writes between one name and the next. Anything else, such as a number, can be part of what was typed.
_BETWEEN = "A-Za-z→·:;“”()+−\n"
_RUN = re.compile(f"([{_RIGHT_TO_LEFT}](?:[^{_BETWEEN}{_RIGHT_TO_LEFT}]*+[{_RIGHT_TO_LEFT}])*+)")
# Embeddings and overrides, which would otherwise last to the end of the line.
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(text: object) -> SafeString:
    """Escape a text, and keep each right-to-left run from turning round the numbers and arrows that follow it."""
    parts = _RUN.split(_OVERRIDES.sub("", str(text)))
    return mark_safe("".join(f"<bdi>{escape(part)}</bdi>" if at % 2 else escape(part) for at, part in enumerate(parts)))
