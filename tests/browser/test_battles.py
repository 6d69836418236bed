import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def set_up(flats, kind, *combatants):
    battle = flats.mc.api.call("POST", f"{flats.path}battles/", kind=kind, combatants=combatants)
    return f"battles/{battle['id']}/"


def test_the_mc_edits_a_combatant_from_the_sheets_numbers_and_is_asked_before_emptying_a_side(flats):
    mc, keeler = flats.mc, flats.ana.character["id"]
    mc.api.call("PATCH", f"characters/{keeler}/", armor=2)
    set_up(flats, "held-position", {"character": keeler, "side": "a"}, {"name": "Foe", "side": "b", "weapon": 4})
    side = mc.page.locator(".battle-side.side-a")
    mc.press(re.compile("^Keeler"), side)
    mc.press("Armor: one more", mc.drawer)
    mc.press("Harm on the sheet, in segments: one more", mc.drawer)
    mc.submit_drawer("Save")
    expect(side).to_contain_text("4-harm − 3 armor = 1")
    expect(flats.ana.vitals).to_contain_text("Harm 3:00")

    mc.press(re.compile("^Keeler"), side)
    mc.submit_drawer("Follow the sheet again")
    expect(side).to_contain_text("4-harm − 2 armor = 2")

    questions = []
    mc.page.on("dialog", lambda dialog: questions.append(dialog.message))
    for button, where in (("Change sides", side), ("Take out of the fight", mc.page.locator(".battle-side.side-b"))):
        mc.press(re.compile("^Keeler"), where)
        mc.submit_drawer(button)
    expect(mc.page.locator(".battle-side.side-b s")).to_have_text("Keeler")
    # Foe was still on side B when Keeler left it.
    assert questions == ["That leaves a side with nobody. Move Keeler?"]
    mc.press(re.compile("^Foe"), mc.page.locator(".battle-side.side-b"))
    mc.submit_drawer("Take out of the fight")
    assert questions[1:] == ["That leaves a side with nobody. Take Foe out?"]


def test_a_big_brawl_is_spent_in_drawers_and_started_again_from_past_battles(flats):
    mc = flats.mc
    names = ["Ba", "Ik", "Mice", "Rum", "Tum"]
    brawl = set_up(flats, "free-for-all", *({"name": name} for name in names))
    mc.api.call("POST", f"{brawl}open/")
    mc.press("Spend for Ba")
    expect(mc.drawer).to_contain_text("1 left")
    mc.press(re.compile("Tum: one more"), mc.drawer)
    mc.submit_drawer("Seal")
    for name in names[1:]:
        mc.api.call("PUT", f"{brawl}spenders/{name.lower()}/spend/", round=1, spend=[])
    expect(mc.page.locator("article.battle .sums").first).to_contain_text("Tum suffers 0")

    later = set_up(flats, "free-for-all", {"name": "Later"})
    mc.api.call("POST", f"{later}end/")
    mc.press("Past battles")
    mc.press(re.compile("Ba, Ik"), mc.drawer)
    expect(mc.drawer).to_contain_text("Harm in this battle")
    mc.submit_drawer("Start it again")
    expect(mc.page.locator("article.battle").filter(has_text="Mice")).to_contain_text("round 2")


def test_a_half_built_spend_outlasts_a_reload_and_leaves_the_device_once_sealed(flats):
    ana = flats.ana
    keeler = {"character": ana.character["id"], "side": "a"}
    battle = set_up(flats, "held-position", keeler, {"name": "Foe", "side": "b"})
    flats.mc.api.call("POST", f"{battle}open/")
    ana.roll_for_points((6, 6))
    form = ana.page.locator("form.spend")
    for _ in range(2):
        ana.press("Covering fire: one more", form)
    ana.page.reload()
    expect(form.get_by_label("Covering fire", exact=True)).to_have_value("2")
    expect(form).to_contain_text("1 left")
    ana.seal("Supporting fire")
    ana.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('spend'))")
