"""The MC's desk: threats and their map, quick NPCs, filters, order and copying."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def add(room, things, **body):
    return room.mc.api.call("POST", f"{room.path}{things}/", **body)["id"]


def token(person, name):
    return person.page.locator(f".token[aria-label*='{name}:']")


def expect_place(person, name, words):
    expect(token(person, name)).to_have_attribute("aria-label", re.compile(f"{name}: {words}"))


def middle_of(person, ring, direction):
    cell = person.page.locator(f".cell[data-ring={ring}][data-direction={direction}]")
    cell.scroll_into_view_if_needed()
    return cell.evaluate(
        """cell => {
            const {x, y} = new DOMPoint(...cell.dataset.at.split(" ")).matrixTransform(cell.getScreenCTM());
            return {x, y};
        }"""
    )


def test_a_threat_is_made_from_lists_placed_and_moved_by_every_means(flats):
    mc, ana = flats.mc, flats.ana
    add(flats, "threats", name="The Mole", kind="grotesque", ring="near", direction="west")
    for person in (mc, ana):
        person.visit("Prep" if person is mc else "Notes")
    mc.press("+ Add a threat")
    mc.fill("Name", "Dremmer")
    mc.press(re.compile("^Slaver"), mc.drawer)
    mc.pick("Brutes")
    expect(mc.drawer.get_by_label("Impulse")).to_have_value("")
    mc.press(re.compile("^Mob"), mc.drawer)
    mc.pick("Demand their share")
    # The open form follows the table, and keeps what has been chosen.
    add(flats, "npcs", name="Rolfball")
    add(flats, "pages", title="Places")
    mc.pick("Rolfball")
    mc.fill("Your own move 1", "Burn the granary")
    mc.fill("New NPCs in its cast", "Ik")
    mc.drawer.get_by_label("Shown to the players").check()
    mc.submit_drawer("Add")
    card = mc.page.locator("#threat-cards > article").last
    for words in (
        "brutes: mob",
        "To find someone to punish",
        "Demand their share",
        "Burn the granary",
        "Rolfball",
        "Ik",
    ):
        expect(card).to_contain_text(words)

    mc.press(re.compile("Dremmer Not on the map"))
    for choice in ("Far", "North", "The Mole"):
        mc.pick(choice)
    mc.submit_drawer("Save")
    expect_place(mc, "Dremmer", "far, to the north. Linked to The Mole")
    expect_place(ana, "Dremmer", "far, to the north$")
    expect(ana.page.locator(".token, .tie")).to_have_count(1)

    token(mc, "Dremmer").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        mc.page.keyboard.press(key)
    expect_place(ana, "Dremmer", "near, to the east")
    expect_place(mc, "Dremmer", "near, to the east")
    expect(token(mc, "Dremmer")).to_be_focused()

    target = middle_of(mc, "rumoured", "up")
    mc.page.mouse.move(**middle_of(mc, "near", "east"))
    mc.page.mouse.down()
    mc.page.mouse.move(**target, steps=4)
    mc.page.mouse.up()
    expect_place(mc, "Dremmer", "only rumoured, above")
    expect(mc.drawer).to_be_hidden()

    touch, start, end = mc.context.new_cdp_session(mc.page), target, middle_of(mc, "far", "in")
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_place(ana, "Dremmer", "far, among the locals")

    token(mc, "Dremmer").press("Enter")
    expect(mc.drawer).to_contain_text("Where is Dremmer?")


def test_a_miss_against_someone_new_leads_to_the_mcs_move(flats):
    mc, ana = flats.mc, flats.ana
    ana.open_move("Go Aggro")
    new = ana.drawer.get_by_role("button", name="Someone new")
    name = new.inner_text().partition(": ")[2]
    new.dblclick()
    expect(ana.drawer.get_by_role("radio", name=name, exact=True)).to_be_checked()
    ana.finish_roll([1, 1])
    mc.press("Make a move", mc.entry(f"Go Aggro on {name}"))
    mc.submit_drawer("Name a price")
    expect(mc.entry("MC’s move: Name a price")).to_be_visible()
    expect(mc.entry("joins the cast")).to_have_count(1)
    expect(ana.page.locator("button", has_text="Make a move").locator("visible=true")).to_have_count(0)
    expect(ana.entry("Name a price")).to_have_count(0)


def test_the_cast_is_filtered_ordered_and_copied(flats):
    mc = flats.mc
    for name in ("Rolfball", "Émile", "Ik"):
        add(flats, "npcs", name=name, shown=name != "Ik")
    mc.api.call("POST", "campaigns/", name="Next Year", game="apocalypse-world")
    mc.visit("Cast")
    names = mc.page.locator("#cast-cards > article:visible .name")
    mc.page.get_by_label("Filter the cast").fill("emil")
    mc.page.get_by_label("Which of the cast").select_option("Shown")
    for name, shown in (("Emil’s mother", False), ("Emilia", True)):
        add(flats, "npcs", name=name, shown=shown)
    expect(names).to_have_text(["Émile", "Emilia"])
    mc.press("+ Quick NPC")
    expect(names).to_have_count(6)
    expect(mc.page.locator("#cast-cards > article").last).to_be_focused()

    mc.press("Order the cast")
    mc.drawer.get_by_label("Move Ik up").focus()
    for _ in range(3):
        mc.page.keyboard.press("Enter")
    add(flats, "npcs", name="Latecomer")
    rows = mc.drawer.locator("li")
    rows.filter(has_text="Emilia").locator(".handle").drag_to(rows.filter(has_text="Rolfball"))
    mc.submit_drawer("Save the order")
    expect(names).to_have_text(["Ik", "Emilia", "Rolfball", "Émile", "Emil’s mother", re.compile("."), "Latecomer"])

    mc.press("Copy the cast to another campaign")
    mc.pick("Rolfball")
    mc.press("Copy, and go there")
    expect(mc.page).to_have_title(re.compile("Next Year"))
    expect(names).to_have_text(["Rolfball"])
