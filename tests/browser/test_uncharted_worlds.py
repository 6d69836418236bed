import re

from playwright.sync_api import expect


def test_a_firefight_chains_to_brace_an_injury_and_patch_up_with_nothing_retyped(room):
    gm, ana, ben = room.gather("Uncharted Worlds", ("Ysolde",), ("Tam",)).everyone
    ana.roll("Assessment", (6, 6), "Mettle", subject="Their guns")
    gm.answer("information", "Answer", text="They jam in the cold.")

    ana.roll("Open Fire", (3, 3))
    consequences = gm.prompt("consequences")
    gm.pick("Harm to Ysolde", consequences)
    consequences.get_by_label("The harm is").select_option("severe")
    gm.answer("consequences", "Choose", picks=["Collateral"], text="Shot in the side")

    ana.press("Roll…", ana.prompt("brace"))
    expect(ana.drawer).to_contain_text("Against severe harm")
    ana.finish_roll((4, 5))
    expect(ana.page.locator("#vitals")).to_contain_text("severe")
    ana.press(re.compile("^Data Point: 9 → 10"), ana.page.locator("#ticker"))
    expect(ana.page.locator("#vitals")).to_contain_text("major")

    # Tam's 7-9 would lock him out, until Ysolde gets involved.
    ben.roll("Patch Up", (3, 3), "Ysolde")
    expect(gm.page.locator("#markers")).to_contain_text("Tam can do no more for Ysolde")
    ana.press("Get Involved", ana.page.locator("#ticker"))
    ana.pick("Mettle")
    ana.finish_roll((5, 5))
    ana.answer("get-involved", "Raise Patch Up to 10+")
    expect(gm.page.locator("#markers")).to_have_count(0)
    expect(ben.page.locator("#markers")).to_have_count(0)
    ben.answer("patch-up", "Treat injury: major (Shot in the side)")
    expect(ana.page.locator("#vitals")).not_to_contain_text("major")


def test_the_crew_keeps_a_ship_and_its_debts(room):
    gm, ana, ben = room.gather("Uncharted Worlds", ("Ysolde",), ("Tam",)).everyone
    ana.tab("Sheet")
    ana.press("+ Add a ship or machine")
    ana.drawer.get_by_label("Name", exact=True).fill("Long Haul")
    ana.submit_drawer("Add")
    ben.press("+ Add a breakage")
    ben.pick("Major")
    ben.drawer.get_by_label("Which section").fill("Engines")
    ben.submit_drawer("Add")
    expect(gm.page.locator(".cast")).to_contain_text("Engines")

    gm.follow("Cast")
    gm.press("+ Add a faction")
    gm.drawer.get_by_label("Name", exact=True).fill("Orion Combine")
    gm.submit_drawer("Add")
    ana.press(re.compile("Orion Combine"))
    ana.submit_drawer("Call in a favor +1")
    gm.press("Ysolde owes Orion Combine 1")
    gm.drawer.get_by_label("What they demand").fill("Carry a crate")
    gm.submit_drawer("Call it in")
    ana.answer("debt-called", "Accept")
    expect(ana.sheet).to_contain_text("Agreed to: Carry a crate")
