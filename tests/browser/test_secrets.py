import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_a_secret_roll_is_revealed_where_it_was_made(flats):
    mc, ana, ben = flats.everyone
    ana.open_move("Under Fire")
    ana.drawer.get_by_label("In secret").check()
    expect(ana.drawer).to_contain_text("What it changes on a sheet")
    ana.finish_roll((4, 4))
    expect(mc.entry("Keeler · Under Fire")).to_contain_text("secret")
    ben.roll("Open Your Brain", (1, 1))
    expect(ben.entry("Bish · Open Your Brain")).to_be_attached()
    expect(ben.entry("Under Fire")).to_have_count(0)

    mc.press("Reveal to the table")
    rolls = ben.log.locator(".roll-title")
    expect(rolls).to_have_text(["Keeler · Under Fire", "Bish · Open Your Brain"])
    mc.press(re.compile("^Undo"), mc.entry("reveals #"))
    expect(rolls).to_have_text(["Bish · Open Your Brain"])


def test_a_secret_roll_offers_nobody_new_since_the_table_would_be_told(flats):
    _mc, ana, _ben = flats.everyone
    ana.open_move("Read a Person")
    new = ana.drawer.get_by_role("button", name="Someone new")
    expect(new).to_be_visible()
    ana.drawer.get_by_label("In secret").check()
    expect(new).to_be_hidden()


def test_the_mc_writes_a_love_letter_and_a_page_and_checks_who_sees_them(flats):
    mc, ana, ben = flats.everyone
    mc.press("Ask for a roll from Keeler")
    mc.press("Write them a love letter")
    mc.fill("Name", "Dear Keeler")
    mc.fill("Full text", "The well is dry.")
    expect(mc.drawer).not_to_contain_text("Rules that always apply")
    mc.submit_drawer("Add")
    ana.open_move("Dear Keeler")
    expect(ana.drawer.get_by_text("The well is dry.")).to_be_visible()
    expect(ana.drawer).not_to_contain_text("On whom")
    ana.finish_roll((5, 5))
    expect(mc.entry("Keeler · Dear Keeler")).to_contain_text("secret")

    mc.visit("Prep")
    mc.press("+ Add a page")
    mc.fill("Title", "The debt")
    mc.pick("Ana")
    mc.drawer.get_by_label("A handout").check()
    mc.submit_drawer("Add")
    ana.visit("Notes")
    expect(ana.page.locator("#pages")).to_contain_text(re.compile(r"The debt\s+MC, Ana only\s+handout"))
    expect(ana.page.get_by_role("button", name="Edit The debt")).to_have_count(0)

    mc.page.get_by_label("Menu").first.click()
    mc.press("View as a player")
    mc.follow("Ben")
    mc.wait_until_live()
    ben.roll("Under Fire", (4, 4))
    expect(mc.entry("Bish · Under Fire")).to_be_visible()
    expect(mc.page.locator("body")).not_to_contain_text(re.compile("Dear Keeler|The debt"))
    mc.expects_failures = True
    mc.open_move("Under Fire")
    mc.press(re.compile("^Roll"), mc.drawer)
    expect(mc.drawer).to_contain_text("you can’t change anything")
    mc.press("Close")
    mc.visit("Notes")
    expect(mc.page.locator("#pages")).not_to_contain_text("The debt")
    mc.follow("Back to your own view")
    expect(mc.page.locator("#pages")).to_contain_text("The debt")
