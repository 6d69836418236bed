import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_trust import HIDE
from tests.support.browser import DESKTOP, Person
from tests.support.listener import SECRET, Listener
from tests.support.server import Server, eventually

pytestmark = [pytest.mark.slow, pytest.mark.once]

LISTEN = """() => {
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { heard.push("tone"); start.call(this, at); };
    navigator.vibrate = () => heard.push("vibration");
}"""
ALERT = ["tone", "tone", "vibration"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"TENPLUS_RATE_LIMITS": "off", "TENPLUS_NOTIFY": "any", "no_proxy": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("notifications"), **settings) as server:
        yield server.start("--lan", "--host", "127.0.0.1")


def post(room, person, text, **more):
    return person.api.call("POST", f"{room.path}notes/", text=text, **more)


def member_id(room, person):
    return person.api.call("GET", room.path)["member"]


def go_aggro_on_ben(room):
    body = {"move": "go-aggro", "dice": [6, 6], "target": room.ben.character["id"]}
    room.ana.api.call("POST", f"characters/{room.ana.character['id']}/rolls/", **body)


def heard(person):
    return sorted(person.page.evaluate("heard"))


def test_a_prompt_or_a_whisper_chimes_for_its_person_unless_switched_off(flats):
    ana, ben = flats.ana, flats.ben
    ana.visit("Settings")
    ana.page.get_by_label("A soft chime").uncheck()
    ana.visit("Table")
    for person in (ana, ben):
        person.page.evaluate(LISTEN)
        person.tab("Moves")
    go_aggro_on_ben(flats)
    eventually(lambda: heard(ben) == ALERT)
    post(flats, flats.mc, "Psst", to=[member_id(flats, ana)])
    expect(ana.page.locator(".tabs [data-unread][data-for-you]")).to_be_visible()
    expect(ben.page.locator(".tabs [data-for-you]")).to_have_count(0)
    assert (heard(ana), heard(ben)) == (["vibration"], ALERT)


def test_a_hidden_tab_gives_a_system_notification(flats, chromium, server):
    # Unlike the others' address, this one is a secure origin.
    ben = Person(chromium, server.url, DESKTOP, permissions=["notifications"])
    flats.ben.api.hand_cookies_to(ben, server.url)
    ben.page.clock.install()
    # Chromium's headless shell has nowhere to show one, and so denies them.
    ben.page.add_init_script("""
        Object.defineProperty(Notification, "permission", { value: "granted" });
        ServiceWorkerRegistration.prototype.showNotification = function (title, { body }) {
            window.notified = [title, body, Boolean(this.active)];
        };""")
    ben.page.goto(f"/{flats.path}")
    ben.wait_until_live()
    ben.page.evaluate(HIDE, True)
    go_aggro_on_ben(flats)
    ben.page.clock.fast_forward(21_000)
    expect(ben.page).to_have_title(re.compile(r"^\(1\)"))
    assert eventually(lambda: ben.page.evaluate("window.notified")) == ["Salt Flats", "Something waits on you.", True]
    ben.context.close()
    assert ben.unexpected_errors() == []


def test_coming_back_shows_the_summary_and_where_you_stopped(flats):
    mc, ana = flats.mc, flats.ana
    ana.tab("Log")
    post(flats, mc, "Read before leaving")
    expect(ana.entry("Read before leaving")).to_be_in_viewport()
    ana.page.get_by_label("Tenplus home").click()
    card = ana.page.get_by_role("link", name="Salt Flats")
    expect(card).not_to_contain_text("unread")
    for number in range(25):
        post(flats, mc, f"Missed {number}.")
    session = mc.api.call("GET", flats.path)["session"]
    mc.api.call("POST", f"sessions/{session}/end/")
    mc.api.call("PATCH", f"sessions/{session}/", summary="The pump broke.")
    ana.page.reload()
    expect(card).to_contain_text(re.compile(r"1 waiting on you\s+27 unread"))
    card.click()
    ana.wait_until_live()
    expect(ana.page.locator("#last-time")).to_contain_text("The pump broke.")
    ana.press("Got it")
    expect(ana.page.locator("#last-time")).to_have_count(0)
    ana.tab("Log")
    expect(ana.log.locator(".unread-line + .entry")).to_contain_text("Missed 0.")
    expect(ana.log.locator(".unread-line")).to_be_in_viewport()
    with ana.page.expect_response("**/read/"):
        ana.press("New entries ↓")
    expect(ana.page.locator(".tabs [data-unread]")).to_have_count(0)
    ana.page.reload()
    ana.wait_until_live()
    expect(ana.page.locator("#log .unread-line, #last-time")).to_have_count(0)


@pytest.mark.parametrize("is_whisper", [False, True])
def test_a_phone_that_plays_along_is_caught_up_unless_it_missed_a_post_for_its_player(flats, is_whisper):
    mc, ana = flats.mc, flats.ana
    ana.page.goto("/")
    post(flats, mc, "Missed.", **({"to": [member_id(flats, ana)]} if is_whisper else {}))
    ana.page.goto(f"/{flats.path}")
    ana.wait_until_live()
    dot = ana.page.locator(".tabs [data-unread]")
    expect(dot).to_be_visible()
    for number in range(20):
        post(flats, mc, f"Live {number}.")
    expect(ana.ticker).to_contain_text("Live 19.")
    expect(dot).to_have_count(int(is_whisper))
    ana.tab("Log")
    expect(ana.entry("Missed." if is_whisper else "Live 19.")).to_be_in_viewport()


def test_the_mc_adds_a_hook_tests_it_and_sees_it_fail(flats):
    mc, listener = flats.mc, Listener()
    mc.visit("Settings")
    form, hook = mc.page.locator("#add-table-hook"), mc.page.locator(".hook")
    form.get_by_role("textbox").fill(listener.address)
    assert SECRET not in mc.page.evaluate("JSON.stringify(localStorage)")
    mc.press("Add", form)
    expect(form.get_by_role("textbox")).to_have_value("")
    mc.press("Send a test")
    expect(hook).to_contain_text("The test got through.")
    listener.close()
    post(flats, flats.ana, "Anyone there?")
    expect(hook).to_contain_text("JSON could not be reached.")
    assert SECRET not in mc.page.content()
    mc.press("Remove", hook)
    expect(hook).to_have_count(0)
