"""The log's box, on a laptop and on phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


def box_of(person):
    person.tab("Log")
    return person.page.get_by_label("Say or note something")


def readers_of(person):
    return person.page.locator("#readers-now")


def test_a_whisper_a_reply_and_a_correction(flats):
    mc, ana, ben = flats.everyone
    box = box_of(mc)
    box.press_sequentially("/w kee")
    box.press("Tab")
    expect(readers_of(mc)).to_have_text("Whisper to Ana")
    box.press_sequentially("He is *lying*.")
    box.press("Shift+Enter")
    box.press_sequentially("Run.")
    box.press("Enter")
    expect(ana.entry("He is lying. Run.").locator("em")).to_have_text("lying")

    box = box_of(ana)
    expect(readers_of(ana)).to_be_hidden()
    ana.press(re.compile("^Reply"))
    expect(box).to_be_focused()
    expect(readers_of(ana)).to_have_text(f"Whisper to {flats.username}")
    ana.page.get_by_label("Speak as").select_option(label="As Keeler")
    box.press_sequentially("I know.\nTuesday.")
    expect(box).to_have_value("I know.\nTuesday.")
    ana.press("Send")
    expect(mc.entry("Tuesday.")).to_contain_text("Keeler:")

    ana.press(re.compile("^Correct"))
    ana.drawer.get_by_label("Your words").fill("Thursday.")
    ana.submit_drawer("Save")
    expect(mc.entry("Thursday.")).to_contain_text("corrected")
    expect(mc.entry("Tuesday.")).to_have_count(0)

    box_of(ben).fill("/roll 2d6+1")
    ben.press("Send")
    expect(ben.entry("2d6+1").locator(".die")).to_have_count(2)
    expect(ben.log.locator(".secret")).to_have_count(0)


def test_a_private_draft_never_turns_public(flats):
    mc, ana, _ = flats.everyone
    ana.expects_failures = True
    box, error = box_of(ana), ana.page.locator("#note-form .error")
    box.fill("/wisper Ben The key")
    ana.press("Send")
    expect(error).to_contain_text("“/wisper” is not a command")
    expect(box).to_have_value("/wisper Ben The key")

    box.fill("/w bish The key")
    expect(readers_of(ana)).to_have_text(f"Whisper to Ben and {flats.username}")

    box.fill("The key")
    readers_of(ana).click()
    ana.pick("Ben", ana.page.locator("#readers"))
    [ben] = (each["id"] for each in mc.api.call("GET", f"{flats.path}members/")["results"] if each["name"] == "Ben")
    mc.api.call("PATCH", f"members/{ben}/", name="Benny")
    expect(ana.page.locator("#readers")).to_contain_text("Benny")
    expect(readers_of(ana)).to_have_text(f"Whisper to Benny and {flats.username}")
    ana.page.reload()
    expect(box).to_have_value("The key")
    expect(readers_of(ana)).to_have_text(f"Whisper to Benny and {flats.username}")

    flats.ben.page.close()
    mc.api.call("DELETE", f"members/{ben}/")
    expect(readers_of(ana)).to_have_text("Choose whom to whisper to")
    ana.page.reload()
    expect(readers_of(ana)).to_have_text("Choose whom to whisper to")
    ana.press("Send")
    expect(error).to_contain_text("Choose at least one person")
    expect(box).to_have_value("The key")
    assert mc.api.call("GET", f"{flats.path}events/?kind=note")["results"] == []


def test_a_whisper_written_offline_is_sent_once_and_still_in_private(flats):
    mc, ana, _ = flats.everyone
    ana.expects_failures = True
    box_of(ana).fill("/w Ben The key")
    ana.context.set_offline(True)
    ana.press("Send")
    expect(ana.page.locator("#note-form .error")).to_be_visible()
    ana.context.set_offline(False)
    ana.page.get_by_role("button", name="Try again").dblclick()
    expect(mc.entry("The key")).to_contain_text("Whisper to Ben")
    expect(box_of(ana)).to_have_value("")
    assert len(mc.api.call("GET", f"{flats.path}events/?kind=note")["results"]) == 1


def test_the_mc_speaks_as_a_hidden_npc_under_another_name(flats):
    mc, ana, _ = flats.everyone
    mc.api.call("POST", f"{flats.path}npcs/", name="Dremmer", shown=False)
    mc.page.get_by_label("Speak as").select_option(label="As Dremmer (hidden)")
    mc.page.get_by_label("Name on the post").fill("A voice")
    box_of(mc).fill("Open up.")
    mc.page.reload()
    expect(mc.page.get_by_label("Name on the post")).to_have_value("A voice")
    mc.press("Send")
    expect(ana.entry("Open up.")).to_contain_text("A voice:")
    assert "Dremmer" not in ana.page.content()


def test_a_long_draft_and_a_wide_table_fit_a_phone(flats):
    mc, ana = flats.mc, flats.ana
    box_of(ana).fill("One\n" * 6)
    table = "|a|b|c|d|\n|-|-|-|-|\n" + "|extraordinarily" * 4
    for text in (table, "Line\n" * 60):
        mc.api.call("POST", f"{flats.path}notes/", text=text)
    expect(ana.entry("Line")).to_be_attached()
    assert ana.log.locator("td").first.bounding_box()["height"] < 40
    assert ana.page.evaluate(OVERFLOWING) == []

    ana.log.evaluate("log => log.scrollTo(0, 0)")
    ana.page.wait_for_timeout(200)
    mc.api.call("POST", f"{flats.path}notes/", text="The last word")
    ana.press("New entries ↓")
    expect(ana.entry("The last word")).to_be_in_viewport()
