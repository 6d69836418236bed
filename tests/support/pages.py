"""An open page that takes its stream's frames as a browser would."""

import re
from urllib.parse import urlencode

from selectolax.lexbor import LexborHTMLParser


def events(chunk):
    """The (type, data) of each server-sent event."""
    found = []
    for block in chunk.decode().split("\n\n"):
        fields = [line.partition(": ")[::2] for line in block.split("\n") if line and not line.startswith(":")]
        if fields:
            data = "\n".join(value for name, value in fields if name == "data")
            found.append((dict(fields).get("event", "message"), data))
    return found


class OpenPage:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        response = browser.get(url)
        assert response.status_code == 200, url
        self.dom = LexborHTMLParser(response.text)
        if pinned := self.dom.css_first("[data-playing]"):
            self.url += f"{'&' if '?' in url else '?'}as={pinned.attrs['data-playing']}"
        # The chunks that it has been sent.
        self.heard = []

    @property
    def stream_url(self):
        live, entries = self.dom.css_first("#live").attrs, self.dom.css("[data-log] > .entry")
        query = {"page": live["data-page"], "stars": live["data-stars"], "regions": " ".join(self.digests)}
        if entries:
            query |= {"after": entries[-1].attrs["data-seq"], "entry": entries[-1].attrs["data-id"]}
        return f"{live['data-stream']}?{urlencode(query)}"

    @property
    def digests(self):
        return sorted(node.attrs["data-region"] for node in self.dom.css("[data-region]"))

    def take(self, chunk):
        self.heard.append(chunk)
        for kind, data in events(chunk):
            if kind == "message":
                self.dom.css_first("[data-log]").insert_child(LexborHTMLParser(data).body.child)
            elif kind in ("regions", "amended"):
                for fresh in LexborHTMLParser(data).body.iter():
                    self._replace(fresh, must_be_there=kind == "regions")
            elif kind == "in-step":
                assert data.split() == self.digests

    def _replace(self, fresh, must_be_there):
        old = self.dom.css(f'[id="{fresh.id}"]')
        assert len(old) == 1 or not (old or must_be_there), fresh.id
        if old and "data-withdrawn" in fresh.attributes:
            old[0].decompose()
        elif old:
            old[0].replace_with(fresh)
        elif seq := fresh.attributes.get("data-seq"):
            earlier = [each for each in self.dom.css("[data-log] > .entry") if int(each.attrs["data-seq"]) < int(seq)]
            for last in earlier[-1:]:
                last.insert_after(fresh)

    def same_as_fresh(self):
        fresh = OpenPage(self.browser, self.url)
        assert self._regions() == fresh._regions(), self.url
        mine, theirs = ([_tidy(node.html) for node in page.dom.css("[data-log] > .entry")] for page in (self, fresh))
        # A page that stays open keeps more of the log, or less once an entry is withdrawn.
        shared = min(len(mine), len(theirs))
        assert mine[len(mine) - shared :] == theirs[len(theirs) - shared :], self.url
        return True

    def _regions(self):
        return [_tidy(node.html).replace("><", ">\n<") for node in self.dom.css("[data-region]:not([data-region] *)")]


def _tidy(html):
    return re.sub(r"\s+", " ", html)
