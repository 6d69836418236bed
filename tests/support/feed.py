"""Open pages on one campaign's feed, with no server or browser."""

import json

from campaigns.live.feed import Feed, Listener
from campaigns.live.subscription import HANDOVER_HEADER, Subscription
from tests.support.pages import OpenPage

AS_IF_SERVED = {"asgi.scope": {}}


class OpenPages:
    """Several pages of one campaign, served by one process."""

    def __init__(self, campaign_id):
        self.feed, self.pages = Feed(campaign_id), []

    def open(self, person, path=""):
        url = path if path.startswith("/") else f"/campaigns/{self.feed.campaign_id}/{path}"
        return self.add(OpenPage(person.browser, url))

    def add(self, page):
        self.pages.append(page)
        handover = page.browser.get(page.stream_url, **AS_IF_SERVED)[HANDOVER_HEADER]
        page.listener = Listener(Subscription(**json.loads(handover)))
        self.feed.listeners.append(page.listener)
        self.update()
        return page

    def close(self, page):
        self.pages.remove(page)
        self.feed.listeners.remove(page.listener)

    def update(self):
        """Return what each page was sent, which is None if its stream ended."""
        chunks = dict(zip(self.pages, self.feed.update([page.listener for page in self.pages]), strict=True))
        for page, chunk in chunks.items():
            page.take(chunk or b"")
        return chunks
