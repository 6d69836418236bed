import re

from playwright.sync_api import expect


def candidate(mc, name, side):
    row = mc.drawer.get_by_role("group", name=name, exact=True)
    row.get_by_role("radio", name=side, exact=True).check()
    return row


def roll_for_points(person, dice):
    person.tab("Battle")
    person.press(re.compile("^Roll for"))
    person.finish_roll(dice)


def seal(person, *options):
    form = person.page.locator("form.spend:visible")
    for option in options:
        person.press(f"{option}: one more", form)
    name = form.get_attribute("id")
    person.press("Seal", form)
    expect(person.page.locator(f"#{name}")).to_have_count(0)


def test_a_held_position_over_two_rounds(flats):
    mc, ana, ben = flats.everyone
    ana.tab("Sheet")
    ana.press("+ Add gear")
    ana.drawer.get_by_label("Name").fill("Rifle")
    ana.drawer.get_by_label("Harm, if").fill("3")
    ana.submit_drawer("Add")

    mc.press("New battle")
    candidate(mc, "Keeler", "A")
    gang = candidate(mc, "Someone new", "B")
    gang.get_by_label("Their name").fill("Dremmer’s gang")
    gang.get_by_label("Weapon’s harm", exact=True).fill("1")
    gang.get_by_label("They are").select_option("small")
    mc.submit_drawer("Set it up")
    ben.tab("Battle")
    expect(ben.page.locator(".side-b .sums")).to_contain_text("would suffer 2 3-harm − 1 own size = 2")

    mc.press("Open round 1")
    roll_for_points(ana, (4, 4))
    ana.press("Covering fire: one more")
    expect(ana.page.locator("form.spend")).to_contain_text("Inflict 2 · suffer 1")
    seal(mc, "Hold firm", "Covering fire")
    expect(ana.page.locator(".camp.side-b")).to_contain_text("Sealed")
    expect(ana.page.locator("form.spend")).to_contain_text("2 left")
    seal(ana, "Advance", "Advance")
    for person in flats.everyone:
        expect(person.page.locator(".battle .reveal")).to_contain_text("Advance 2 · Covering fire 1")
        expect(person.page.locator(".battle .reveal")).to_contain_text("Hold firm 1 · Covering fire 1")
    ana.answer("harm-roll", "Skip")
    mc.answer("battle-decision", "Hold out, for +1 harm")

    mc.press("Open round 2")
    roll_for_points(ana, (1, 1))
    ana.press("Advance: one more")
    expect(ana.page.get_by_role("button", name="Covering fire: one more")).to_be_disabled()
    seal(ana)
    ana.page.reload()
    ana.tab("Battle")
    ana.page.get_by_text("Look, or change it").click()
    expect(ana.page.get_by_label("Advance", exact=True)).to_have_value("1")
    seal(mc, "Supporting fire")
    mc.answer("battle-decision", "Surrender")
    ben.press("Round by round")
    expect(ben.drawer).to_contain_text(re.compile("Round 1: won by 1.*Round 2: won by 1.*surrendered", re.DOTALL))
    expect(mc.page.locator(".party-card").first).to_contain_text("Harm 10:00")


def test_a_road_war_with_boarding(flats):
    mc, ana, ben = flats.everyone
    mc.press("New battle")
    mc.pick("Road War")
    candidate(mc, "Keeler", "A").get_by_label("On the road").select_option(label="drives a car")
    candidate(mc, "Bish", "A")
    rolfball = candidate(mc, "Someone new", "B")
    rolfball.get_by_label("Their name").fill("Rolfball")
    rolfball.get_by_label("On the road").select_option(label="drives a car")
    mc.submit_drawer("Set it up")
    mc.pick("A precipice", mc.page)
    mc.page.get_by_label("Rolfball drives cautiously").check()
    mc.press("Open round 1")

    roll_for_points(ana, (5, 4))
    mc.answer("terrain-danger", "Not this time")
    seal(ana, "Pull ahead", "Shoulder Rolfball’s car", "Shoulder Rolfball’s car")
    seal(mc, "Drive defensively")
    mc.answer("v-harm-roll", "Let Keeler roll it")
    ana.type_dice((3, 3), ana.prompt("v-harm-roll"))
    ana.answer("v-harm-roll", "Roll")
    ana.answer("v-harm", "It takes 1 harm")
    ben.tab("Battle")
    expect(ben.page.locator(".lane").last).to_contain_text("Rolfball · at 0 · gap 1 · hand · 1 harm")

    roll_for_points(ben, (1, 1))
    ben.press("Personal action: one more")
    ben.page.get_by_label("The personal action").fill("Jump across")
    seal(ben)
    seal(mc, "Covering fire", "Covering fire")
    expect(mc.prompt("personal-action")).to_contain_text("Jump across")
    ben.press("Bish boards Rolfball’s car")
    expect(ben.drawer).to_contain_text("+1 cool, −1 for the gap")
    ben.finish_roll((5, 5))
    expect(ana.page.locator(".lane").last).to_contain_text("Bish and Rolfball")
    mc.answer("personal-action", "Allow it")
    mc.answer("battle-decision", "Break off")
    expect(ana.page.locator(".battle")).to_contain_text("broken off by Rolfball")
