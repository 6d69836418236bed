import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_a_fight_and_a_chase_from_do_battle(room):
    room.gather("Apocalypse World, second edition", ("Keeler", "Gunlugger"), ("Bish", "Angel"), in_session=True)
    mc, ana, _ = room.everyone
    keeler = ana.character["id"]
    for card in [
        {"name": "Raiders", "size": "small", "weapon": 2, "armor": 1},
        {"name": "Wasp", "kind": "vehicle", "owner": keeler, "speed": 2},
        {"name": "Hauler", "kind": "vehicle", "speed": 1},
    ]:
        mc.api.call("POST", f"{room.path}npcs/", shown=True, **card)
    ana.api.call("POST", f"characters/{keeler}/gear/", name="Rifle", harm=3)

    ana.open_move("Do Battle")
    ana.drawer.locator("#open-seize-by-force").click()
    ana.pick("Raiders")
    ana.finish_roll((4, 3))
    ana.answer("choose", "Choose", picks=["Hit hard", "Stay covered"])
    expect(mc.prompt("exchange-harm")).to_contain_text("3-harm + 1 hitting hard − 1 for size − 1 armor = 2")
    mc.answer("exchange-harm", "Apply it")
    expect(mc.entry("Raiders suffers 2 harm")).to_be_visible()
    ana.answer("harm-roll", "Skip")

    ana.page.locator("#road-moves > summary").click()
    ana.open_move("Outdistance")
    ana.pick("Hauler", ana.drawer.locator("#roll-targets"))
    expect(ana.drawer.locator(".sum")).to_contain_text("their speed")
    ana.finish_roll((6, 6))
    expect(mc.entry("left in the dust")).to_be_visible()
