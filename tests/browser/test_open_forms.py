"""Forms that stay open while the table moves on, and forms that say less than the API would take."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


@pytest.fixture
def haul(room):
    return room.gather("Uncharted Worlds", ("Ysolde",), ("Tam",), in_session=True)


def route(person, name=""):
    return f"characters/{person.character['id']}/{name}"


def test_a_roll_form_gains_and_loses_rows_and_keeps_what_was_typed(flats):
    mc, ana = flats.mc, flats.ana
    forward, target = ana.drawer.get_by_label("Forward"), ana.drawer.locator("[name=target]:checked + span")
    ana.open_move("Go Aggro")
    ana.pick("Other…")
    ana.fill("On whom, by name", "Rolf")
    ana.drawer.locator("[name=subject]").fill("Hand it over")
    ana.fill("Other modifier", "2")

    mc.api.call("PATCH", route(ana), forward=1, stats={"hard": 1})
    expect(ana.drawer.locator(".sum")).to_contain_text("+1 hard, +1 forward, +2 situation")
    forward.uncheck()
    dremmer = mc.api.call("POST", f"{flats.path}npcs/", name="Dremmer", shown=True)["id"]
    expect(ana.drawer).to_contain_text("Dremmer")
    expect(forward).not_to_be_checked()
    expect(target).to_have_text("Other…")
    expect(ana.drawer.locator("[name=target_name]")).to_have_value("Rolf")

    ana.pick("Dremmer")
    mc.api.call("PATCH", route(ana), forward=0)
    expect(forward).to_have_count(0)
    expect(target).to_have_text("Dremmer")
    mc.api.call("DELETE", f"npcs/{dremmer}/")
    expect(ana.drawer).not_to_contain_text("Dremmer")
    expect(target).to_have_count(0)

    ana.pick("Bish")
    ana.finish_roll([4, 4])
    expect(mc.entry("Hand it over").locator(".total b")).to_have_text("11")


def test_a_change_made_while_the_roll_form_is_on_its_way_reaches_it(flats):
    mc, ana, held = flats.mc, flats.ana, []
    ana.page.route("**/roll/go-aggro/", lambda opening: held.append(opening), times=1)
    with ana.page.expect_request("**/roll/go-aggro/"):
        ana.page.locator("button.move").filter(has_text="Go Aggro").click()
    drawn_before = ana.page.request.get(
        f"{flats.server.url}/{route(ana, 'roll/go-aggro/')}", headers=held[0].request.all_headers()
    )
    mc.api.call("PATCH", route(ana), forward=1)
    expect(ana.ticker).to_contain_text("Forward")
    # Until the page has dealt with the update.
    ana.page.wait_for_timeout(300)
    held[0].fulfill(response=drawn_before)
    expect(ana.drawer.get_by_label("Forward")).to_be_checked()


def test_a_change_made_while_the_roll_form_is_being_redrawn_reaches_its_sum(flats):
    mc, ana, held = flats.mc, flats.ana, []
    ana.open_move("Go Aggro")
    ana.page.route(re.compile(r"/roll/go-aggro/\?(?!sum)"), lambda redraw: held.append(redraw), times=1)
    with ana.page.expect_request(re.compile(r"/roll/go-aggro/\?(?!sum)")):
        mc.api.call("PATCH", route(ana), forward=1)
    ana.fill("Other modifier", "2")
    # Until the form has asked for its sum, and been put in the queue.
    ana.page.wait_for_timeout(300)
    held[0].continue_()
    expect(ana.drawer.locator(".sum")).to_contain_text("+1 forward, +2 situation")


def test_a_roll_form_shows_a_request_that_comes_and_goes(haul):
    gm, ana, _ = haul.everyone
    ana.open_move("Face Adversity")
    ana.pick("Physique")
    request = gm.api.call("POST", route(ana, "roll-requests/"), move="face-adversity", stat="physique", modifier=-2)
    expect(ana.drawer).to_contain_text("with physique at −2")
    expect(ana.drawer.locator(".sum")).to_contain_text("physique, −2 situation")
    expect(ana.drawer.get_by_label("Other modifier", exact=True)).to_have_value("-2")
    gm.api.call("POST", f"prompts/{request['id']}/dismiss/")
    expect(ana.drawer).not_to_contain_text("The GM asks")
    ana.pick("Mettle")
    ana.finish_roll([4, 4])
    expect(gm.entry("mettle")).to_be_visible()

    gm.api.call("POST", route(ana, "roll-requests/"), move="brace", severity="major", subject="Burned arm")
    ana.open_move("Brace for Impact")
    expect(ana.drawer.locator("[name=subject]")).not_to_be_editable()


def test_a_ship_added_as_the_crews_is_shown_and_another_is_not(haul):
    gm, ana, _ = haul.everyone
    gm.visit("Cast")
    for name, is_crews in [("Heron", True), ("Raider", False)]:
        gm.page.locator("[data-drawer*='npcs/new']").first.click()
        gm.pick("Ship")
        gm.fill("Name", name)
        gm.drawer.get_by_label(re.compile("^ ?The crew’s")).set_checked(is_crews)
        expect(gm.drawer.get_by_label("Shown to the players")).to_be_visible(visible=not is_crews)
        gm.submit_drawer("Add")
    assert [each["name"] for each in ana.api.call("GET", f"{haul.path}npcs/")["results"]] == ["Heron"]
