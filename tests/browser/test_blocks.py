import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_a_player_gains_a_vehicle_and_fits_it_out(flats):
    ana, mc = flats.ana, flats.mc
    ana.expects_failures = True
    ana.tab("Sheet")
    ana.press("+ Add something they own")
    ana.drawer.locator("#add-vehicle").click()
    block = ana.sheet.locator(".block")
    block.get_by_text("Still to choose").click()

    ana.press("Magpie", ana.drawer)
    ana.pick("Bike")
    expect(ana.drawer.get_by_text("Plating, again")).to_have_count(0)
    ana.pick("Tuned engine")
    expect(ana.drawer.locator("#working-vehicle-speed")).to_contain_text("+1 tuned engine")
    ana.pick("Plating")
    expect(ana.drawer.get_by_role("alert")).to_contain_text("The rule for “Battle options” is to take 1, not 2.")
    expect(ana.drawer.get_by_role("checkbox", name="Plating")).not_to_be_checked()

    ana.fill("Looks: add your own", "pink")
    ana.page.keyboard.press("Enter")
    expect(ana.drawer.get_by_role("checkbox", name="pink")).to_be_checked()
    expect(ana.drawer.get_by_label("Looks: add your own")).to_have_value("")
    ana.submit_drawer("Done")
    expect(block).to_contain_text("Magpie")
    expect(mc.entry("Battle options: Tuned engine")).to_have_count(1)


def test_a_refusal_in_a_long_list_leaves_the_person_where_they_tapped(flats):
    ana = flats.ana
    sheet = f"characters/{ana.character['id']}/"
    ana.api.call("POST", f"{sheet}blocks/", block="holding")
    ana.api.call("PATCH", sheet, values={"holding-options": ["tribute", "market", "large-gang", "good-walls"]})
    ana.expects_failures = True
    ana.tab("Sheet")
    ana.sheet.get_by_text("Still to choose").click()
    ana.pick("Raiding")
    expect(ana.drawer.get_by_role("alert")).to_be_in_viewport()
    expect(ana.drawer.get_by_text("Raiding")).to_be_in_viewport()
