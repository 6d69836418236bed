"""Rolls made in real Chromium pages, as a check on the stand-ins."""

from playwright.sync_api import Request, sync_playwright

from bench.play import answer_to
from bench.tables import Table
from bench.timing import processor_seconds
from tests.support.chromium import find_chromium

_MOVES = ("under-fire", "read-a-sitch", "open-brain")
# Long enough for a page to ask for anything more that it wants.
_QUIET_MS = 300


def roll_costs(pid: int, table: Table, rolls: int) -> list[float]:
    """The server's processor time from each tap on Roll until all six pages have its result.

    It fails if a roll makes any page ask for anything, since that work would not be counted. Saving how far
    its viewer has read is allowed, since a page does that at most once a minute however many rolls there are.
    """
    costs, asked = [], list[Request]()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--no-proxy-server"])
        pages = []
        for person in table.people:
            context, url = browser.new_context(), f"http://127.0.0.1:{table.port}"
            context.add_cookies([{"name": name, "value": value, "url": url} for name, value in person.cookies.items()])
            pages.append(context.new_page())
            pages[-1].on("request", lambda request: asked.append(request))
            pages[-1].goto(f"{url}/{table.path}")
            pages[-1].wait_for_selector("#connection[data-state=live]")
        for number in range(rolls):
            roller = pages[1 + number % len(table.players)]
            roller.click(f"#move-{_MOVES[number % len(_MOVES)]}")
            roller.wait_for_selector("#roll-button")
            # Past the guard against a double tap, and the form's own request for its sum.
            roller.wait_for_timeout(2 * _QUIET_MS)
            seq = table.mc.get(table.path)["seq"] + 1
            asked.clear()
            before = processor_seconds([pid])
            roller.keyboard.press("Enter")
            for page in pages:
                page.wait_for_selector(f"#entry-{seq}", state="attached")
            costs.append(processor_seconds([pid]) - before)
            roller.wait_for_timeout(_QUIET_MS)
            if [each.method for each in asked if not each.url.endswith("/read/")] != ["POST"]:
                raise RuntimeError(f"One roll made these requests: {asked}")
            for prompt in table.mc.get(f"{table.path}prompts/")["results"]:
                table.mc.post(f"prompts/{prompt['id']}/answer/", **answer_to(prompt))
    return costs
