import pytest
from playwright.sync_api import expect

from tests.foundry.lanterns import ITEMS, module, move
from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


def leave_by(person, button, within=None):
    with person.page.expect_navigation():
        person.press(button, within)


def open_link(person, name):
    with person.page.expect_navigation():
        person.page.get_by_role("link", name=name).first.click()


def add(person, section, label, name):
    open_link(person, section)
    person.page.get_by_label(label).fill(name)
    leave_by(person, "Add")


def start_blank(person, username):
    person.sign_up(username)
    expect(person.page.get_by_role("link", name="New campaign")).to_be_visible()
    person.page.goto("/games/")
    person.press("Make a game")
    person.fill("Name", "Low Tide")
    person.drawer.get_by_label("Its stats").fill("Grit, Wits")
    leave_by(person, "Start", person.drawer)


def test_a_game_is_made_played_and_changed_in_mid_campaign(room):
    mc, page = room.mc, room.mc.page
    preview = page.locator("#preview")
    start_blank(mc, room.username)
    open_link(mc, "Dice and tiers")
    mc.press("10+ starts at: one more")
    expect(preview).to_contain_text("11+")
    page.locator('[id="tier-11+"]').get_by_label("Name").fill("Dry")
    expect(preview).to_contain_text("Dry")
    add(mc, "Moves", "New move", "Wade In")
    page.get_by_label("On Dry").fill("You are across.")
    # Sooner than it would have saved itself.
    leave_by(mc, "Publish")

    open_link(mc, "Start a campaign")
    page.get_by_label("Campaign name").fill("Mud")
    mc.press("Create campaign")
    mc.wait_until_live()
    room.ana.join(page.get_by_label("Invite link").input_value(), "Ana")
    room.ana.page.goto(page.url.partition("?")[0] + "characters/new/blank/")
    room.ana.page.get_by_label("Name", exact=True).fill("Wren")
    leave_by(room.ana, "Create character")
    room.ana.wait_until_live()
    room.ana.roll("Wade In", [5, 6])
    expect(mc.entry("Wade In")).to_contain_text("You are across.")

    page.goto("/games/")
    leave_by(mc, "Edit")
    add(mc, "Fields", "New field", "Salt")
    expect(preview).to_contain_text("Salt")
    leave_by(mc, "Publish")
    mc.press("See what would change")
    expect(mc.drawer).to_contain_text("Salt")
    leave_by(mc, "Move the campaign", mc.drawer)
    expect(room.ana.sheet).to_contain_text("Salt")


def test_typing_outlasts_a_refusal_a_dead_network_and_another_tab(room):
    ana, page = room.ana, room.ana.page
    ana.expects_failures = True
    start_blank(ana, room.username)
    state, other = page.locator("#saving"), ana.context.new_page()
    other.goto(page.url)
    page.get_by_label("Name", exact=True).fill("")
    page.get_by_label("Who wrote it").fill("Ana")
    expect(page.locator("#refusal")).to_contain_text("Name:")
    page.get_by_label("Name", exact=True).fill("High Tide")
    expect(state).to_have_text("Saved")
    other.get_by_label("What it calls").fill("Moon")
    expect(other.locator("#last-edit")).to_be_visible()
    other.close()

    page.route("**/api/**", lambda route: route.abort())
    page.get_by_label("What it is about").fill("Cross the flats")
    expect(state).to_have_text("Offline")
    page.reload()
    expect(state).to_have_text("Offline")
    page.unroute("**/api/**")
    typed = {"What it is about": "Cross the flats", "Who wrote it": "Ana", "What it calls": "Moon"}
    for label, text in typed.items():
        expect(page.get_by_label(label)).to_have_value(text)

    open_link(ana, "Stats")
    page.get_by_role("group", name="Wits").get_by_label("What it measures").fill("Reads the sands")
    ana.press("Remove Wits")
    expect(page.locator("#last-edit")).to_contain_text("Removed the stat Wits.")
    expect(page.locator("#stat-form-wits")).to_have_count(0)
    leave_by(ana, "Undo")
    expect(page.get_by_role("group", name="Wits").get_by_label("What it measures")).to_have_value("Reads the sands")
    assert page.evaluate(OVERFLOWING) == []


def test_a_list_in_an_imported_moves_prose_becomes_its_choice(room):
    mc, page = room.mc, room.mc.page
    prose = {"success": "<p>Pick one.</p><ul><li>It holds</li><li>It is quiet</li></ul>"}
    file = module([*ITEMS, move("Bar the Door", "m9", "basic", prose, rollType="nrv")])
    mc.sign_up(room.username)
    expect(page.get_by_role("link", name="New campaign")).to_be_visible()
    page.goto("/games/import/")
    page.get_by_label("Game file").set_input_files({"name": "l.zip", "mimeType": "application/zip", "buffer": file})
    leave_by(mc, "Import game")
    leave_by(mc, "Edit")
    open_link(mc, "Moves")
    open_link(mc, "Bar the Door")
    result = page.locator(".result", has_text="On Bright")
    result.get_by_text("+ Add an effect").click()
    mc.press("Choose from a list", result)
    expect(page.locator("#preview .choices")).to_contain_text("It holds · It is quiet")
