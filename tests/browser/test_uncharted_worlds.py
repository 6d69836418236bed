"""A whole evening of Uncharted Worlds. Mara is the GM, Ana plays Ysolde, Ben plays Tam and Cy plays Oke."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
@pytest.mark.once
def test_an_evening_from_creation_to_the_recap(room, cy):
    gm, ana, ben = room.everyone
    the_crew_signs_on(gm, ana, ben, cy, room.username)
    they_get_a_ship_and_a_debt(gm, ana)
    the_gm_starts_a_clock(gm, cy)
    oke_breaks_in(gm, cy)
    ysolde_is_shot(gm, ana)
    tam_patches_her_up(gm, ana, ben)
    oke_leads_the_dockers(gm, cy)
    tam_repairs_the_ship(gm, ben, cy)
    the_debt_is_called_in(gm, ana)
    the_session_ends(gm, ana, cy)
    ben_reads_the_recap(ben)


def the_crew_signs_on(gm, ana, ben, cy, username):
    gm.sign_up(username)
    link = gm.create_campaign("The Long Haul", "Uncharted Worlds")
    ana.join(link, "Ana")
    ana.create_character("Ysolde", picks=["Starfarer", "Scoundrel", "Colonist"])
    ben.join(link, "Ben")
    ben.create_character("Tam", picks=["Academic", "Industrial", "Crowded"])
    cy.join(link, "Cy")
    trigger = {"Advancement trigger": "A system is breached"}
    cy.create_character("Oke", picks=["Technocrat", "Personality", "Advanced"], fields=trigger)
    expect(gm.page.locator(".party-card").filter(has_text="Ysolde")).to_contain_text("Starfarer")
    gm.page.get_by_label("The session’s title").fill("Cold Dock")
    gm.press("Start session")
    expect(gm.entry("Cold Dock")).to_be_visible()


def they_get_a_ship_and_a_debt(gm, ana):
    ana.tab("Sheet")
    ana.press("+ Add an asset")
    ana.press(re.compile("^Any other ship or machine"))
    ana.fill("Name", "Halcyon")
    ana.submit_drawer("Add")

    gm.visit("Cast")
    gm.press("+ Add a faction")
    gm.fill("Name", "Orion Combine")
    gm.submit_drawer("Add")
    ana.press(re.compile("Orion Combine"))
    ana.fill("What happened", "A berth, no questions asked")
    ana.submit_drawer("Call in a favor +1")
    gm.visit("Table")


def the_gm_starts_a_clock(gm, cy):
    gm.press("+ Add a clock")
    gm.fill("What is it counting down to?", "The patrol arrives")
    gm.drawer.get_by_label("Segments").select_option("4")
    gm.drawer.get_by_label("Shown to the players").check()
    gm.submit_drawer("Add")
    gm.page.get_by_label("The patrol arrives", exact=True).select_option("1")
    expect(cy.page.locator("#clocks")).to_contain_text("1 of 4")


def oke_breaks_in(gm, cy):
    cy.roll("Face Adversity", (3, 3), "Mettle", subject="Crawling along the hull")
    gm.answer("cost", "Answer", text="Your air is nearly gone.")

    cy.open_move("Access")
    cy.pick("Other…")
    cy.fill("The system, by name", "Dock control")
    cy.finish_roll((4, 5))
    gm.answer("retaliation", "Legal", text="A warrant, by morning")
    expect(cy.page.locator("#markers")).to_contain_text("Dock control")
    expect(cy.log).not_to_contain_text("A warrant")


def ysolde_is_shot(gm, ana):
    """The fight leads to Brace and an injury with nothing retyped, and a Data Point softens it."""
    ana.roll("Assessment", (6, 6), "Mettle", subject="Their guns")
    gm.answer("information", "Answer", text="They jam in the cold.")

    ana.roll("Open Fire", (3, 3))
    consequences = gm.prompt("consequences")
    gm.pick("Harm to Ysolde", consequences)
    consequences.get_by_label("The harm is").select_option("severe")
    consequences.get_by_label("The injury").fill("Shot in the side")
    gm.answer("consequences", "Choose", picks=["Collateral"], text="The dock burns")

    ana.press("Roll…", ana.prompt("brace"))
    expect(ana.drawer).to_contain_text("Against severe harm")
    ana.finish_roll((4, 5))
    expect(ana.vitals).to_contain_text("severe")
    ana.press(re.compile("^Data Point: 9 → 10"), ana.ticker)
    expect(ana.vitals).to_contain_text("major")


def tam_patches_her_up(gm, ana, ben):
    """Tam's 7-9 would lock him out, until Ysolde gets involved."""
    ben.roll("Patch Up", (3, 3), "Ysolde")
    expect(gm.page.locator("#markers")).to_contain_text("Tam can do no more for Ysolde")
    expect(ana.ticker).to_contain_text("Patch Up")
    ana.press("Get Involved", ana.ticker)
    ana.pick("Mettle")
    ana.finish_roll((5, 5))
    ana.answer("get-involved", "Raise Patch Up to 10+")
    for person in (gm, ben):
        expect(person.page.locator("#markers")).not_to_contain_text("Tam can do no more")
    ben.answer("patch-up", "Treat injury: major (Shot in the side)")
    expect(ana.vitals).not_to_contain_text("major")


def oke_leads_the_dockers(gm, cy):
    cy.open_move("Command")
    cy.fill("The group, by name", "The dockers")
    cy.fill("The order", "Hold the airlock")
    cy.finish_roll((4, 4))
    expect(cy.page.locator("#markers")).to_contain_text("The dockers")
    gm.press("Clear", gm.page.locator("#markers .row").filter(has_text="The dockers"))
    expect(cy.page.locator("#markers")).not_to_contain_text("The dockers")

    cy.roll("Launch Assault", (1, 2), subject="Rush the gantry")
    gm.press("Inflict injury on Oke")
    gm.pick("Minor")
    gm.submit_drawer(re.compile("^Ask"))
    cy.press("Roll…", cy.prompt("brace"))
    cy.finish_roll((2, 2))
    gm.answer("brace-miss", "Choose", picks=["A debility"], text="A twisted knee")
    expect(cy.vitals).to_contain_text("minor")
    expect(cy.sheet).to_contain_text("A twisted knee")


def tam_repairs_the_ship(gm, ben, cy):
    cy.press("+ Add a breakage")
    cy.pick("Major")
    cy.fill("Which section was hit?", "Engines")
    cy.submit_drawer("Add")
    expect(gm.page.locator(".cast")).to_contain_text("Engines")
    ben.roll("Patch Up", (5, 5), "Halcyon")
    ben.answer("patch-up", re.compile("Engines"))
    expect(gm.page.locator(".cast")).not_to_contain_text("Engines")


def the_debt_is_called_in(gm, ana):
    gm.visit("Cast")
    gm.press("Ysolde owes Orion Combine 1")
    gm.fill("What they demand", "Carry a crate")
    gm.submit_drawer("Call it in")
    ana.answer("debt-called", "Accept")
    expect(ana.sheet).to_contain_text("Agreed to: Carry a crate")
    gm.visit("Table")


def the_session_ends(gm, ana, cy):
    cy.tab("Sheet")
    cy.press("Trigger met: everyone gains 1")
    expect(ana.sheet.get_by_label("Experience", exact=True)).to_have_value("1")
    gm.press("End session")
    expect(gm.page.get_by_role("button", name="Start session")).to_be_visible()


def ben_reads_the_recap(ben):
    ben.visit("Sessions")
    ben.follow("Cold Dock")
    recap = ben.page.locator("#recap")
    for text in ("They jam in the cold.", "Shot in the side", "Orion Combine"):
        expect(recap).to_contain_text(text)
    expect(recap).not_to_contain_text("A warrant")
