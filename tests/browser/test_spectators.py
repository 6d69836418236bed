"""Watching from outside: the link, the overlay, and the manual's own overlay."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
[FOLLOW_ROLLS] = re.findall(r"^```js\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


def roll(person, target):
    person.api.call("POST", f"characters/{person.character['id']}/rolls/", move="go-aggro", target_name=target)


def test_a_link_follows_the_table_until_the_mc_revokes_it(flats, cy):
    mc = flats.mc
    mc.visit("Settings")
    mc.follow("Make a spectator link")
    mc.page.get_by_label("Who or what is it for?").fill("The stream")
    mc.press("Make the link")
    link, overlay_url = (mc.page.get_by_label(label).input_value() for label in ("Link to watch", "Overlay’s address"))
    mc.follow("Back to settings")

    overlay = cy.context.new_page()
    overlay.goto(overlay_url)
    expect(overlay.locator("#connection")).to_have_text("Live")
    cy.page.goto(link)
    cy.wait_until_live()
    for target in ("Rolfball", "Dremmer", "Foster", "Millions"):
        roll(flats.ana, target)
    flats.ben.api.call("POST", f"{flats.path}notes/", text="Nice shot")
    expect(cy.page.locator("#tv-entries")).to_contain_text("Nice shot")
    expect(overlay.locator(".entry:visible")).to_contain_text(["Dremmer", "Foster", "Millions"])
    expect(overlay.locator(".entry:visible")).to_have_count(3)
    expect(overlay.locator(".party-card .name")).to_have_text(["Keeler", "Bish"])
    for layer in ("html", "body", "main"):
        expect(overlay.locator(layer)).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    cy.expects_failures = True
    mc.press("Revoke The stream")
    for page in (cy.page, overlay):
        expect(page.get_by_role("heading", name="link has ended")).to_be_visible()


def test_the_manuals_overlay_shows_each_roll(flats, cy):
    token = flats.mc.api.call("POST", f"{flats.path}spectators/")["token"]
    cy.page.goto("/sign-in/")
    with cy.page.expect_response("**/stream/"):
        cy.page.evaluate(
            f"given => {{ ({FOLLOW_ROLLS})('/api/v1', ...given, text => document.body.append(text)); }}",
            [flats.path.split("/")[1], token],
        )
    roll(flats.ana, "Rolfball")
    expect(cy.page.locator("body")).to_contain_text("Rolfball")
