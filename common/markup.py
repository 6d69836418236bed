"""HTML from other programs' editors, as plain text."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

# Deep nesting takes the parser quadratic time, so it is given only so much: from one text, and from one file.
LONGEST_HTML = 100_000
MOST_HTML = 400_000

_TAG_START = re.compile(r"<[a-z/!]", re.IGNORECASE)
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")
# Foundry shows the name of what it points to, which is not in the file.
_NAMELESS_LINK = re.compile(r"@(?:UUID|Compendium)\[[^\[\]]*\]")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+.-]{1,20};base64,[\w+/=]*", re.ASCII)
# Text pasted from a word processor can be nearly all styles.
_STYLE = re.compile(r'\sstyle="[^"<>]*"(?=\s*(/?>|[\w-]+=))')
# More digits than `html.unescape` will convert.
_ENDLESS_ENTITY = re.compile(r"&(?=#[0-9]{10})")
# HTML copies each of these that is left open into every later paragraph, so that 20 KB can parse to 900 MB.
# Under another name they are ordinary elements.
_FORMATTING = re.compile(r"(</?)(a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)(?=[\s/>])", re.IGNORECASE)
_RENAMED = r"\1x-\2"

_PARAGRAPHS = ("p", "ul", "ol", "table", "blockquote", "section", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
# What goes before and after each element's text.
_AROUND = {
    **dict.fromkeys(_PARAGRAPHS, ("\n\n", "\n\n")),
    **dict.fromkeys(["br", "tr", "dt", "dd"], ("\n", "")),
    **dict.fromkeys(["td", "th"], ("", " ")),
    "div": ("\n", "\n"),
    "li": ("\n- ", ""),
}
_ADDRESSES = {"x-a": "href", "img": "src"}


class Prose(NamedTuple):
    text: str
    # What stood in Foundry's secret blocks, which only a sheet's owner and the GM see there.
    secret: str


class HtmlReader:
    """Reads the texts of one file. It tells `leave_out` what it doesn't read, and why."""

    def __init__(
        self, leave_out: Callable[[str, str], None], *, longest: int = LONGEST_HTML, most: int = MOST_HTML
    ) -> None:
        self._leave_out = leave_out
        self._longest, self._most = longest, most
        self._parsed = 0

    def read(self, markup: str) -> Prose:
        markup = _FOUNDRY_LINK.sub(r"\1", _ENDLESS_ENTITY.sub("&amp;", markup))
        markup = _NAMELESS_LINK.sub("(a link in Foundry)", markup)
        if not _TAG_START.search(markup):
            # It was typed into a plain field, where line breaks count.
            return Prose(html.unescape(markup).strip(), "")
        markup = _STYLE.sub("", _EMBEDDED_PICTURE.sub("", markup))
        if len(markup) > min(self._longest, self._most - self._parsed):
            # It isn't kept in the notes, which the whole table reads, since it may have secret blocks.
            limit = f"{self._longest:,} in one text and {self._most:,} in a file"
            reason = f"too long to read (the limit is {limit}), so it is left out. Copy it across by hand"
            self._leave_out(f"A text with {len(markup):,} characters of HTML", reason)
            return Prose("", "")
        self._parsed += len(markup)
        return _prose(LexborHTMLParser(_FORMATTING.sub(_RENAMED, markup)).root)


def _prose(root: LexborNode | None) -> Prose:
    shown: list[str] = []
    secret: list[str] = []
    # A stack, since HTML can nest deeper than Python recurses. Each step has the list that its text goes to.
    steps: list[tuple[LexborNode | str, list[str]]] = [(root or "", shown)]
    while steps:
        step, parts = steps.pop()
        if isinstance(step, str):
            parts.append(step)
        elif step.is_text_node:
            parts.append(re.sub(r"\s+", " ", step.text_content or ""))
        elif step.is_element_node and step.tag not in ("script", "style"):
            before, after = ("\n-- ", "") if _is_inner_item(step) else _AROUND.get(step.tag or "", ("", ""))
            inner = secret if _is_secret(step) else parts
            parts.append(before)
            steps.append((_address(step) + after, inner))
            steps += [(child, inner) for child in reversed(list(step.iter(include_text=True)))]
    return Prose(_tidy(shown), _tidy(secret))


def _is_inner_item(element: LexborNode) -> bool:
    around_list = element.parent.parent if element.tag == "li" and element.parent else None
    return around_list is not None and around_list.tag in ("li", "ul", "ol")


def _is_secret(element: LexborNode) -> bool:
    return element.tag == "section" and "secret" in (element.attributes.get("class") or "").lower().split()


def _address(element: LexborNode) -> str:
    address = element.attributes.get(_ADDRESSES[element.tag]) if element.tag in _ADDRESSES else None
    return f" ({address})" if address and address.lower().startswith(("http://", "https://")) else ""


def _tidy(parts: list[str]) -> str:
    text = "\n".join(" ".join(line.split()) for line in "".join(parts).split("\n"))
    text = re.sub(r"\n{3,}", "\n\n", text)
    # Editors put a paragraph inside each item of a list.
    text = re.sub(r"^(--?)\n+", r"\1 ", text, flags=re.MULTILINE)
    return re.sub(r"^(--? .*)\n\n(?=--? )", r"\1\n", text, flags=re.MULTILINE).strip()
