"""Portraits, maps and Show the table, as people use them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import Tour
from tests.pictures.support import BLUE, colour_at, halves, opened, saved
from tests.support.table import PICTURES

pytestmark = [pytest.mark.slow, pytest.mark.once]

PASTE = """(bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def choose(person, content):
    file = {"name": "photo", "mimeType": "application/octet-stream", "buffer": content}
    person.drawer.get_by_label("Choose a file").set_input_files(file)


def is_loaded(picture):
    expect(picture).to_have_js_property("complete", True)
    return picture.evaluate("(picture) => picture.naturalWidth > 0")


def test_a_heic_portrait_is_cropped_by_keyboard_and_reaches_earlier_log_entries(flats):
    mc, ana, ben = flats.everyone
    ana.api.call("POST", f"characters/{ana.character['id']}/rolls/", move="under-fire")
    expect(mc.log.locator("entry-face svg")).to_be_visible()
    ana.tab("Sheet")
    ana.press("Add Keeler’s portrait")
    ana.expects_failures = True
    choose(ana, b"GIF89a")
    expect(ana.drawer.get_by_role("alert")).to_contain_text("not a JPEG, PNG, WebP or HEIC")
    choose(ana, (PICTURES / "sideways.heic").read_bytes())
    expect(ana.drawer.locator(".crop")).to_be_focused()
    for key in ["+", *["ArrowUp"] * 20, "Tab", "Tab", "Enter"]:
        ana.page.keyboard.press(key)
    expect(ana.drawer).to_be_hidden()
    assert is_loaded(mc.log.locator("entry-face img"))
    assert is_loaded(ben.page.locator(".people img"))
    # Only the square is kept.
    [image] = ana.api.call("GET", f"{flats.path}images/")["results"]
    assert (image["width"], image["height"]) == (53, 53)
    assert colour_at(opened(ana.api.client.get(image["url"]).content), 0.5, 0.1) == BLUE
    mc.log.get_by_role("button", name="Undo").last.click()
    expect(mc.log.locator("entry-face svg")).to_be_visible()


def test_a_shown_picture_opens_once_and_never_over_someone_who_is_typing(flats):
    mc, ana, ben = flats.everyone
    ben.tab("Log")
    ben.page.locator("#note-text").press_sequentially("I was just")
    mc.press("Show the table")
    expect(mc.drawer.get_by_text("Or paste one")).to_be_visible()
    mc.page.evaluate(PASTE, list(saved(halves((800, 600)))))
    shown = {person: person.page.locator("#shown") for person in flats.everyone}
    expect(shown[ana]).to_be_visible()
    assert is_loaded(shown[ana].locator("img"))
    expect(ben.page.locator("#shown-banner")).to_be_visible()
    ben.page.keyboard.type(" saying")
    expect(ben.page.locator("#note-text")).to_have_value("I was just saying")
    ben.page.locator("[data-view-shown]").click()

    before = shown[ana].locator("img").bounding_box()["width"]
    touch = ana.context.new_cdp_session(ana.page)
    for kind, apart in (("touchStart", 40), ("touchMove", 80), ("touchMove", 120)):
        points = [{"x": 195 - apart, "y": 400, "id": 0}, {"x": 195 + apart, "y": 400, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    [image] = mc.api.call("GET", f"{flats.path}images/")["results"]
    mc.api.call("PATCH", f"images/{image['id']}/", caption="The pumps")
    expect(shown[ana]).to_contain_text("The pumps")
    assert shown[ana].locator("img").bounding_box()["width"] == pytest.approx(3 * before, rel=0.05)

    ana.press("Close", shown[ana])
    ana.page.reload()
    ana.wait_until_live()
    expect(shown[ana]).to_be_hidden()
    ben.press("Pause", shown[ben])
    for person in (ben, mc):
        expect(shown[person]).to_be_hidden()
    mc.press("Put it away")
    expect(ben.page.locator("#shown-banner")).to_be_hidden()
    mc.press("Resume")
    mc.press("Show the table")
    mc.press("The pumps", mc.drawer)
    expect(shown[ana]).to_be_visible()
    tour = Tour(ana)
    tour.look("the picture on show", "#shown")
    assert tour.faults == []


def test_a_map_goes_in_a_page_and_its_pins_move_by_pointer_and_keys(flats):
    mc, ana, _ = flats.everyone
    mc.api.call("POST", f"{flats.path}pages/", title="The flats", shown=True)
    sniper = mc.api.call("POST", f"{flats.path}npcs/", name="Sniper")["id"]
    mc.page.goto(f"/{flats.path}prep/")
    mc.press("+ Add a map or a handout")
    choose(mc, saved(halves((800, 600))))
    mc.page.locator(".handouts a").click()
    mc.wait_until_live()
    mc.press("Pin")
    pin = mc.page.locator("#picture .pin")
    expect(pin).to_be_focused()
    ana.page.goto(mc.page.url)
    ana.wait_until_live()
    expect(ana.page.locator(".pin")).to_have_count(0)
    mc.api.call("PATCH", f"npcs/{sniper}/", shown=True)
    expect(ana.page.locator(".pin")).to_have_attribute("data-x", "0.5")
    mc.page.keyboard.press("ArrowLeft")
    expect(ana.page.locator(".pin")).to_have_attribute("data-x", re.compile(r"^0\.4"))
    picture = mc.page.locator("#picture .canvas").bounding_box()
    pin.hover()
    mc.page.mouse.down()
    mc.page.mouse.move(picture["x"] + picture["width"] * 0.85, picture["y"] + picture["height"] / 2, steps=3)
    mc.page.mouse.up()
    expect(ana.page.locator(".pin")).to_have_attribute("data-x", re.compile(r"^0\.8"))
    pin.click()
    mc.page.mouse.click(picture["x"] + picture["width"] * 0.25, picture["y"] + picture["height"] / 2)
    expect(ana.page.locator(".pin")).to_have_attribute("data-x", re.compile(r"^0\.2"))


def test_new_pins_do_not_cover_each_other(flats):
    mc = flats.everyone[0]
    mc.api.call("POST", f"{flats.path}pages/", title="The flats")
    for name in ("Sniper", "Spotter", "Runner"):
        mc.api.call("POST", f"{flats.path}npcs/", name=name)
    mc.page.goto(f"/{flats.path}prep/")
    mc.press("+ Add a map or a handout")
    choose(mc, saved(halves((800, 600))))
    mc.page.locator(".handouts a").click()
    mc.wait_until_live()
    pins = mc.page.locator("#picture .pin")
    for count in (1, 2, 3):
        mc.press("Pin")
        expect(pins).to_have_count(count)
    left, middle, right = sorted(pin.bounding_box()["x"] for pin in pins.all())
    assert min(middle - left, right - middle) >= 44
