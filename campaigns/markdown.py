"""People's Markdown as HTML that can run nothing and load nothing, made with a bounded amount of work.

A few shapes of Markdown take seconds to parse or grow a thousandfold. A text with one of those is shown as typed.
"""

import html
import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from common.lengths import TEXT_LENGTH

_MOST_LINES = 2500
_MOST_CELLS = 4000
_MOST_STEPS = 20_000
_MOST_LINKED = 5 * TEXT_LENGTH


class _TooMuchWork(Exception):
    pass


def _count_step(state: StateInline, silent: bool) -> bool:
    state.env["steps"] += 1
    if state.env["steps"] > _MOST_STEPS:
        raise _TooMuchWork
    return False


def _new_parser(*without: str) -> MarkdownIt:
    # This preset escapes HTML and refuses links to scripts. An image would be a request to another host.
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20, "linkify": True})
    parser.disable(["image", *without])
    # An address becomes a link only if it has its “://”, so that “wait.no” stays as it is.
    parser.core.ruler.disable("linkify")
    parser.inline.ruler.before("text", "count_step", _count_step)
    return parser


_parser = _new_parser()
# In talk, “[Keeler]: Run!” is not a link's definition, which would not be shown, and an indent is not code.
_post_parser = _new_parser("reference", "code")


def as_html(text: str, parser: MarkdownIt = _parser) -> str:
    try:
        return _render(text, parser)
    except _TooMuchWork:
        return _as_typed(text)


def post_as_html(text: str, names: Iterable[str]) -> str:
    """With these names marked where they follow an @. A post that is all markup, such as “10.”, is shown as typed."""
    markup = as_html(text, _post_parser)
    if not as_plain_text(markup):
        return _as_typed(text)
    spellings = "|".join(re.escape(escapeHtml(name)) for name in sorted(names, key=len, reverse=True))
    if not spellings:
        return markup
    # A tag is matched only so that it is passed over.
    mention = re.compile(f"<[^>]*>|(?<![A-Za-z0-9_/])([@＠](?:{spellings}))(?![A-Za-z0-9])")
    return mention.sub(lambda found: f'<b class="mention">{found[1]}</b>' if found[1] else found[0], markup)


def _as_typed(text: str) -> str:
    return f'<p class="prose">{html.escape(text)}</p>\n'


def as_plain_text(markup: str) -> str:
    """The words of what `as_html` made, in which every < starts a tag."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def _render(text: str, parser: MarkdownIt) -> str:
    if len(text) > TEXT_LENGTH or len(text.splitlines()) > _MOST_LINES or _cells(text) > _MOST_CELLS:
        raise _TooMuchWork
    tokens = parser.parse(text, {"steps": 0})
    # One long link reference can be used any number of times.
    linked = (value for token in tokens for child in token.children or () for value in child.attrs.values())
    if sum(len(str(value)) for value in linked) > _MOST_LINKED:
        raise _TooMuchWork
    for token in tokens:
        # Its headings sit under the page's own, and the security policy allows no inline style.
        if token.type.startswith("heading_"):
            token.tag = "h3"
        token.attrs.pop("style", None)
        # A wide one scrolls, which a keyboard must be able to do.
        if token.type == "table_open":
            token.attrSet("tabindex", "0")
        _drop_image_marks(token.children or [])
    return str(parser.renderer.render(tokens, parser.options, {}))


def _drop_image_marks(inline: list[Token]) -> None:
    """An image is read as a “!” and a link. One with no words would leave nothing to see, and keeps its mark."""
    for before, link, inside in zip(inline, inline[1:], inline[2:], strict=False):
        is_written_out = link.type == "link_open" and link.info != "auto"
        if before.type == "text" and is_written_out and inside.type != "link_close":
            before.content = before.content.removesuffix("!")


def _cells(text: str) -> int:
    """The most cells that its tables can have. A short row is padded to the table's width, and a blank line ends it."""
    blocks = (re.split(r"[\r\n]", block) for block in re.split(r"\n[ \t]*\n", text) if "|" in block)
    return sum(len(lines) * (1 + max(line.count("|") for line in lines)) for lines in blocks)
