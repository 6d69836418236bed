"""Every page and drawer, found by following links: no axe violation in either theme, and none wider than 320 px."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, OVERFLOWING, Person
from tests.support.demo import Demo
from tests.support.seeding import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.once]

NARROWEST = {"width": 320, "height": 640}
VIOLATIONS = """async part => {
    const found = [];
    // Only colour differs between the themes.
    for (const [theme, rules] of [["dark", {}], ["light", {runOnly: ["color-contrast"]}]]) {
        document.documentElement.dataset.theme = theme;
        document.getAnimations().forEach(animation => animation.finish());
        const {violations} = await axe.run(part, {resultTypes: ["violations"], ...rules});
        found.push(...violations.map(({id, nodes}) => [theme, id, nodes.slice(0, 3).map(node => node.html)]));
    }
    return found;
}"""
# Routes that are not something to look at.
NOT_PAGES = {
    *("stream", "public-stream", "spectator-stream", "waiting-count", "news"),
    *("last-time", "earlier-entries", "entry"),
    *("sign-out", "restore-seat", "revoke-token", "healthz", "manifest", "game-schema", "image-file"),
}
OUTSIDE = {"home", "account", "tokens", "new-campaign", "import-campaign"}
OUTSIDE |= {"draft", "draft-section", "draft-field", "draft-move", "draft-playbook", "draft-switch-off"}


class Tour:
    """One person, who looks once at each kind of page and drawer that they can get to."""

    def __init__(self, person):
        self.person, self.page = person, person.page
        self.seen, self.faults = set(), []

    def is_new(self, url):
        parts = urlsplit(url)
        try:
            match = resolve(parts.path)
        except Resolver404:
            return False
        if match.namespace or match.url_name in NOT_PAGES:
            return False
        # The table with a sheet open is another page, and so is each move's form.
        kind = match.url_name, "sheet=" in parts.query, match.kwargs.get("move", "") in ("go-aggro", "brace")
        kind += (match.kwargs["name"],) if match.url_name == "draft-section" else ()
        is_new = kind not in self.seen
        self.seen.add(kind)
        return is_new

    def look(self, name, part="html"):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        self.faults += [(name, *violation) for violation in self.page.evaluate(VIOLATIONS, part)]
        viewport = self.page.viewport_size
        self.page.set_viewport_size(NARROWEST)
        self.faults += [(name, "too wide", box) for box in self.page.evaluate(OVERFLOWING)]
        self.page.set_viewport_size(viewport)

    def visit(self, *urls):
        waiting = [url for url in urls if self.is_new(url)]
        while waiting:
            self.page.goto(url := waiting.pop(0))
            if self.page.locator("#live").count():
                self.person.wait_until_live()
            links = self.page.locator("a[href]:not([target])").evaluate_all("links => links.map(link => link.href)")
            waiting += [link for link in links if self.is_new(link)]
            for details in self.page.locator("main details:visible").all()[:2]:
                details.evaluate("details => details.open = true")
            for tab in self.page.locator(".tabs button:visible").all() or [None]:
                if tab:
                    tab.click()
                self.look(url)
            self.open_drawers("body")

    def visit_every_sheet(self, table):
        """Each playbook's has things that the others' lack."""
        self.page.goto(table)
        for url in self.page.locator(".party-card > a").evaluate_all("links => links.map(link => link.href)")[1:]:
            self.seen.discard(("table", True, False))
            self.visit(url)

    def open_drawers(self, within):
        found = self.page.locator(f"{within} [data-drawer]").evaluate_all("all => all.map(it => it.dataset.drawer)")
        for url in filter(self.is_new, found):
            self.open_drawer(url)

    def open_drawer(self, url):
        self.page.evaluate(
            """url => {
                document.getElementById("drawer-body").replaceChildren();
                const button = document.body.appendChild(document.createElement("button"));
                button.dataset.drawer = url;
                button.click();
                button.remove();
            }""",
            url,
        )
        expect(self.page.locator("#drawer-title")).to_be_visible()
        self.look(url, "#drawer")
        self.open_drawers("#drawer")
        self.page.keyboard.press("Escape")

    def finish(self):
        self.faults += self.person.unexpected_errors()
        self.person.context.close()
        return self


def make_sure_of_one_of_everything(mc):
    """What the demo doesn't happen to have, added through the API with the MC's own cookie."""
    script = """async ([method, path, body]) => {
        const headers = {"Content-Type": "application/json", ...JSON.parse(document.body.getAttribute("hx-headers"))};
        const answer = await fetch(`/api/v1${path}`, {method, headers, body: body && JSON.stringify(body)});
        if (!answer.ok) throw new Error(await answer.text());
        return answer.json();
    }"""
    campaign = urlsplit(mc.page.url).path
    first, second, _ = mc.page.evaluate(script, ["GET", f"{campaign}characters/", None])["results"]

    def post(path, **body):
        return mc.page.evaluate(script, ["POST", path, body])

    sheet = f"/characters/{first['id']}/"
    post(f"{sheet}counters/", name="Stock")
    post(f"{campaign}pause/")
    if first["hx"]:
        draft = f"/game-drafts/{post('/game-drafts/', name='W' * 60, stats=['Grit', 'Wits'])['id']}/"
        post(f"{draft}fields/", label="Troubles", type="ticks")
        post(f"{draft}moves/", name="Wade In", playbook=post(f"{draft}playbooks/", name="Pilot")["key"])
        post(f"{campaign}playbooks/", name="Waterbearer")
        post(f"{campaign}custom-moves/", name="Dowse")
        # Settings offers a move to another game only if there is one.
        post(f"/game-drafts/{post('/game-drafts/', name='Low Tide', stats=['Grit'])['id']}/publish/")
        # A blank sheet is offered its playbook's moves, and its Hx round.
        post(f"{campaign}characters/", name="Vega", playbook="brainer")
        mc.page.evaluate(script, ["PATCH", sheet, {"experience": 4}])
        post(f"{sheet}rolls/", move="read-a-person", dice=[6, 6])
        fighters = [{"character": first["id"], "side": "a", "car": {}}, {"character": second["id"], "side": "a"}]
        fighters.append({"name": "W" * 60, "side": "b", "car": {}})
        war = post(f"{campaign}battles/", kind="road-war", combatants=fighters)
        post(f"/battles/{war['id']}/open/", terrain=["wall"])
        mc.page.evaluate(script, ["PATCH", f"/characters/{second['id']}/", {"name": "W" * 60}])
        post(f"/characters/{second['id']}/hand-over/", member=first["player"]["id"])
        post(f"{campaign}battles/", kind="free-for-all", combatants=[{"name": "Tum Tum"}])
        # With this many, the MC spends in drawers.
        brawl = post(f"{campaign}battles/", kind="free-for-all", combatants=[{"name": name} for name in "ABCDE"])
        post(f"/battles/{brawl['id']}/open/")
    else:
        post(f"{sheet}debilities/", note="A limp")
        post(f"{sheet}rolls/", move="brace", severity="major", dice=[1, 1])


def names_of_pages(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from () if pattern.namespace else names_of_pages(pattern.url_patterns)
        else:
            yield pattern.name


def test_every_page_in_both_games_and_both_themes(chromium, tmp_path):
    tours = []
    with Demo(tmp_path) as demo:
        demo.start()
        for campaign in ("Salt Flats", "The Long Haul"):
            mc = Tour(demo.seat(chromium, f"{campaign}: Mara", DESKTOP))
            table = mc.page.url
            make_sure_of_one_of_everything(mc.person)
            # Outside a campaign, pages are the same whatever the game.
            mc.seen = {kind for tour in tours for kind in tour.seen if kind[0] in OUTSIDE}
            mc.page.goto(f"{table}settings/")
            invite = mc.page.get_by_label("Invite link").input_value()
            Visitor(demo).submit(urlsplit(invite).path, name="Zoë")
            mc.visit(table)
            mc.visit_every_sheet(table)
            mc.page.goto(f"{table}search/?q=the")
            mc.look("search results")
            mc.page.goto(f"{table}spectators/new/")
            mc.person.press("Make the link")
            watch = mc.page.get_by_label("Link to watch").input_value()
            mc.look("a new spectator link")
            mc.page.goto(table)
            mc.person.wait_until_live()
            mc.open_drawer(f"{table}view-as/")
            mc.page.goto(mc.page.locator("#drawer a").first.get_attribute("href"))
            mc.look("the view as a player")

            player = Tour(demo.seat(chromium, f"{campaign}: Ana", NARROWEST))
            # What only differs for a player, or on a phone.
            theirs = {"table", "cast", "prep", "settings", "recap", "history", "board"}
            player.seen = {kind for kind in mc.seen if kind[0] not in theirs}
            player.visit(player.page.url)

            guest = Tour(Person(chromium, demo.url, NARROWEST))
            guest.visit(*([demo.url + "/"] if not tours else []), invite, watch, f"{watch}overlay/")
            tours += [mc.finish(), player.finish(), guest.finish()]

        lost = Tour(demo.seat(chromium, "Salt Flats: Ben", NARROWEST))
        lost.person.expects_failures = True
        table = lost.page.url.partition("?")[0]
        for url, title in (
            (f"{table}nowhere/", "Nothing here"),
            (f"{table}invite/", "Not yours"),
            ("/demo/", "Take a"),
        ):
            lost.page.goto(url)
            expect(lost.page.locator("h1")).to_contain_text(title)
            lost.look(url)
        tours.append(lost.finish())

    faults = [fault for tour in tours for fault in tour.faults]
    seen = {name for tour in tours for name, *_ in tour.seen}
    faults += [(name, "never reached") for name in set(names_of_pages(get_resolver().url_patterns)) - NOT_PAGES - seen]
    assert not faults, "\n".join(map(str, faults))
