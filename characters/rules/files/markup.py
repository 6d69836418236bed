"""HTML from other programs' editors, as plain text. `html.parser` is avoided: bad markup takes it quadratic time."""

import html
import re
from typing import NamedTuple

_TAG = re.compile(r"<(/?[a-z][a-z0-9]*|!)((?:[\s/-][^<>]*)?)>", re.IGNORECASE)
_ADDRESS = re.compile(r"""(?:href|src)=["'](https?://[^"']+)""", re.IGNORECASE)
_SECRET = re.compile(r"""class=["'][^"']{0,100}\bsecret\b""", re.IGNORECASE)
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")
# More digits than `html.unescape` will convert.
_ENDLESS_ENTITY = re.compile(r"&(?=#[0-9]{10})")

_PARAGRAPHS = ("p", "ul", "ol", "table", "blockquote", "section", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
_BREAKS = {
    **{slash + tag: "\n\n" for tag in _PARAGRAPHS for slash in ("", "/")},
    **dict.fromkeys(["br", "div", "tr", "dt", "dd"], "\n"),
    **dict.fromkeys(["/td", "/th"], " "),
    "/div": "\n",
    "li": "\n- ",
}


class Prose(NamedTuple):
    text: str
    # What stood in Foundry's secret blocks, which only a sheet's owner and the GM see there.
    secret: str


def read_html(markup: str) -> Prose:
    markup = _FOUNDRY_LINK.sub(r"\1", _ENDLESS_ENTITY.sub("&amp;", markup))
    first, *rest = _TAG.split(markup)
    if not rest:
        return Prose(html.unescape(first).strip(), "")
    shown, secret = [_words(first)], list[str]()
    secret_depth, in_code, link = 0, False, ""
    for tag, attributes, text in zip(map(str.lower, rest[::3]), rest[1::3], rest[2::3], strict=True):
        if tag == "section" and (secret_depth or _SECRET.search(attributes)):
            secret_depth += 1
        elif tag == "/section" and secret_depth:
            secret_depth -= 1
        elif tag.lstrip("/") in ("script", "style"):
            in_code = not tag.startswith("/")
        parts = secret if secret_depth else shown
        if tag in ("a", "img"):
            link = f" ({html.unescape(found[1])})" if (found := _ADDRESS.search(attributes)) else ""
        if tag in ("/a", "img"):
            parts.append(link)
            link = ""
        parts += [_BREAKS.get(tag, ""), "" if in_code else _words(text)]
    return Prose(_tidy(shown), _tidy(secret))


def _words(text: str) -> str:
    return re.sub(r"\s+", " ", html.unescape(text))


def _tidy(parts: list[str]) -> str:
    text = "\n".join(" ".join(line.split()) for line in "".join(parts).split("\n"))
    text = re.sub(r"\n{3,}", "\n\n", text)
    # Editors put a paragraph inside each item of a list.
    text = re.sub(r"^-\n+", "- ", text, flags=re.MULTILINE)
    return re.sub(r"^(- .*)\n\n(?=- )", r"\1\n", text, flags=re.MULTILINE).strip()
