"""From Foundry's files to a roll at the table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_creation import go_on_to, pick, step
from tests.foundry.lanterns import ACTOR, NPC, module
from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


def as_file(name, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def import_game(mc):
    mc.page.goto("/games/import/")
    mc.page.get_by_label("Game file").set_input_files(as_file("lanterns.zip", module()))
    expect(mc.page.locator("#found")).to_contain_text("The Trimmer")
    expect(mc.page.locator("#unplaced")).to_contain_text("Snuff It")
    expect(mc.page.locator(".sheet-preview")).to_contain_text("Oath: Sworn")
    with mc.page.expect_navigation():
        mc.press("Import game")


def make_a_trimmer(ana):
    ana.follow("Make a character")
    ana.wait_until_live()
    pick(ana, "The Trimmer")
    go_on_to(ana, "Name")
    step(ana).get_by_role("textbox").fill("Wren")
    go_on_to(ana, "Stats")
    step(ana).get_by_role("combobox", name="Nerve").select_option("1")
    go_on_to(ana, "Moves")
    expect(step(ana)).to_contain_text("Choose one")
    pick(ana, "Scald")
    go_on_to(ana, "Details")
    ana.press("Next")
    ana.press("Create character")
    expect(ana.sheet).to_be_attached()
    ana.wait_until_live()


def test_a_module_is_imported_and_played(room):
    mc, ana = room.mc, room.ana
    mc.sign_up(room.username)
    expect(mc.page.get_by_role("link", name="New campaign")).to_be_visible()
    import_game(mc)
    mc.page.goto("/")
    ana.join(mc.create_campaign("Ward Nine", "Lanterns"), "Ana")
    table = mc.page.url.partition("?")[0]
    make_a_trimmer(ana)

    ana.tab("Sheet")
    ana.press("Soot 3", ana.sheet)
    mc.press(re.compile("^Undo"), mc.entry("Soot"))
    expect(ana.sheet.get_by_role("button", name="Soot 1")).to_have_attribute("aria-pressed", "false")
    ana.sheet.get_by_label("Shaken (-2 to climb)").check()
    expect(mc.entry("Shaken")).to_be_visible()
    assert ana.page.evaluate(OVERFLOWING) == []

    ana.open_move("Climb a Post")
    ana.drawer.get_by_role("checkbox", name="Shaken").check()
    ana.drawer.get_by_role("radio", name="Advantage", exact=True).check()
    expect(ana.drawer.locator(".chances")).to_contain_text("Dark 32%")
    ana.finish_roll([6, 1, 5])
    expect(mc.entry("Climb a Post").locator(".total")).to_have_text(re.compile(r"10\s*Bright"))
    expect(mc.entry("Climb a Post").get_by_role("img", name="1, dropped")).to_be_visible()

    mc.page.goto(f"{table}characters/import/")
    mc.page.get_by_label("Character file").set_input_files([as_file("a.json", ACTOR), as_file("b.json", NPC)])
    mc.press("Import 2 files")
    expect(mc.page.locator("#several").get_by_text("imported", exact=True)).to_have_count(2)
    expect(ana.entry("imports Tallow")).to_be_attached()
    mc.visit("Cast")
    card = mc.page.locator(".cast").filter(has_text="The Draught")
    expect(card).to_contain_text("Wants: Darkness")
    card.get_by_role("textbox", name="Grip (max)").fill("7")
    with mc.page.expect_response(re.compile("/npcs/")):
        mc.page.keyboard.press("Tab")
    mc.page.reload()
    expect(card.get_by_role("textbox", name="Grip (max)")).to_have_value("7")
