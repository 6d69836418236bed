"""People's Markdown as HTML that can run nothing and load nothing."""

from markdown_it import MarkdownIt

# This preset escapes HTML and refuses links to scripts. An image would be a request to another host.
_parser = MarkdownIt("js-default", {"breaks": True}).disable("image")


def as_html(text: str) -> str:
    tokens = _parser.parse(text)
    for token in tokens:
        # Its headings sit under the page's own, and the security policy allows no inline style.
        if token.type.startswith("heading_"):
            token.tag = "h3"
        token.attrs.pop("style", None)
    return str(_parser.renderer.render(tokens, _parser.options, {}))
