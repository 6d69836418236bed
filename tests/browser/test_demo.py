import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, Person
from tests.support.demo import Demo

pytestmark = [pytest.mark.slow, pytest.mark.once]


def real_data(demo):
    return {file.name: file.is_file() and file.read_bytes() for file in (demo.folder / "data").iterdir()}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Its settings name a real data folder and a real database."""
    with Demo(tmp_path_factory.mktemp("demo"), TENPLUS_DATABASE_URL="") as demo:
        demo.environment["TENPLUS_DATABASE_URL"] = demo.database_url
        demo.succeed("user", "add", "Zed")
        demo.data_before = real_data(demo)
        yield demo.start()


def reach(page, name, within="body"):
    """Press Tab until the button with this name has the focus."""
    target = page.locator(within).get_by_role("button", name=name).first
    expect(target).to_be_visible()
    for _ in range(200):
        if target.evaluate("button => button === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def use(page, name, within="body"):
    reach(page, name, within)
    page.keyboard.press("Enter")


def test_one_browser_plays_both_sides_of_a_blind_spend_by_keyboard_alone(chromium, demo):
    visitor = Person(chromium, demo.url, DESKTOP)
    visitor.page.goto("/")
    visitor.follow("Take a seat")
    tabs = []
    for name in ("Ana", "Mara"):
        with visitor.context.expect_page() as opened:
            visitor.follow(name)
        tabs.append(opened.value)
    ana, mara = tabs

    for _ in range(3):
        use(ana, "Advance: one more")
    use(ana, "Seal")
    expect(mara.locator(".battle-side.side-a")).to_contain_text("Sealed")
    expect(mara.locator("#battles")).not_to_contain_text("Advance 3")
    for _ in range(2):
        use(mara, "Covering fire: one more")
    use(mara, "Seal")
    for tab in tabs:
        expect(tab.locator(".reveal")).to_contain_text(re.compile("Advance 3.*Covering fire 2", re.DOTALL))
    visitor.context.close()


def test_a_roll_and_its_prompt_work_by_keyboard_alone(chromium, demo):
    ben = demo.seat(chromium, "Salt Flats: Ben", DESKTOP)
    use(ben.page, "Read a Sitch")
    expect(ben.page.locator("#roll-button")).to_be_focused()
    ben.page.keyboard.press("Shift+Tab")
    expect(ben.drawer.get_by_label("In secret")).to_be_focused()
    ben.page.keyboard.press("Shift+Tab")
    ben.page.keyboard.press("Enter")
    expect(ben.drawer.get_by_label("First die")).to_be_focused()
    ben.page.keyboard.type("33\n")
    expect(ben.prompt("read-a-sitch")).to_be_focused()
    use(ben.page, "fear most", "#waiting")
    expect(ben.entry("Bish asks: Whom should I fear most?")).to_be_visible()
    assert ben.unexpected_errors() == []
    ben.context.close()


def test_a_phone_can_put_it_on_its_home_screen(chromium, demo):
    ana = demo.seat(chromium, "The Long Haul: Ana", PHONE)
    devtools = ana.context.new_cdp_session(ana.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Tenplus")
    for icon in re.findall(r'"src": "([^"]+)"', manifest["data"]):
        assert httpx.get(demo.url + icon, trust_env=False).headers["Content-Type"] == "image/png"
    ana.context.close()


def test_the_demo_leaves_the_real_data_alone_and_only_it_has_seats_to_take(demo, server):
    assert "tenplus.sqlite3" in demo.data_before
    assert real_data(demo) == demo.data_before
    assert httpx.get(f"{demo.url}/demo/", trust_env=False).status_code == 200
    assert httpx.get(f"{server.url}/demo/", trust_env=False).status_code == 404
