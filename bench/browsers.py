"""Rolls made in real Chromium pages, as a check on the stand-ins."""

import time

from playwright.sync_api import sync_playwright

from bench.tables import Table
from bench.timing import processor_seconds
from tests.support.chromium import find_chromium

_MOVES = ("under-fire", "read-a-sitch", "open-brain")
# Long enough for a page to ask for anything more that it wants.
_QUIET_SECONDS = 0.5


def roll_costs(pid: int, table: Table, rolls: int) -> list[float]:
    """The server's processor time from each tap on Roll until all six pages have its entry and have gone quiet."""
    costs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--no-proxy-server"])
        pages = []
        for person in table.people:
            context, url = browser.new_context(), f"http://127.0.0.1:{table.port}"
            context.add_cookies([{"name": name, "value": value, "url": url} for name, value in person.cookies.items()])
            pages.append(context.new_page())
            pages[-1].goto(f"{url}/{table.path}")
            pages[-1].wait_for_selector("#connection[data-state=live]")
        for number in range(rolls):
            roller = pages[1 + number % len(table.players)]
            roller.click(f"#move-{_MOVES[number % len(_MOVES)]}")
            roller.wait_for_selector("#roll-button")
            roller.wait_for_timeout(1000 * _QUIET_SECONDS)
            seq, before = table.mc.get(table.path)["seq"] + 1, processor_seconds([pid])
            roller.click("#roll-button")
            for page in pages:
                page.wait_for_selector(f"#entry-{seq}", state="attached")
            time.sleep(_QUIET_SECONDS)
            costs.append(processor_seconds([pid]) - before)
    return costs
