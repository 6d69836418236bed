"""A whole evening of Apocalypse World. Mara is the MC, Ana plays Keeler, Ben plays Bish and Cy plays Dez."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
@pytest.mark.once
def test_an_evening_from_sign_up_to_the_recap(room, cy):
    mc, ana, ben = room.everyone
    the_table_gathers(mc, ana, ben, cy, room.username)
    sheets_are_filled_in(mc, ana, ben, cy)
    the_mc_prepares(mc, cy)
    the_session_starts(mc, ana, ben, cy)
    keeler_reads_the_sitch(mc, ana, ben)
    dez_talks_to_rolfball(mc, cy)
    bish_leans_on_dez(mc, ben, cy)
    a_mistaken_roll_is_undone(mc, cy)
    bish_lets_the_maelstrom_in(mc, ben)
    someone_pauses(mc, ana, ben)
    keeler_shoots_the_lock(mc, ana)
    keeler_attacks(mc, ana, ben)
    dez_fights_a_duel(mc, cy)
    keeler_storms_the_gate(mc, ana, ben)
    keeler_storms_it_again(mc, ana, ben)
    the_drivers_jostle(mc, ben, cy)
    bish_jumps_across(mc, ana, ben, cy)
    the_countdown_reaches_the_tv(mc, ana)
    the_session_ends(mc, ana, ben, cy)
    cy_reads_the_recap(cy)


def the_table_gathers(mc, ana, ben, cy, username):
    mc.sign_up(username)
    link = mc.create_campaign("Salt Flats", "Apocalypse World")
    ana.join(link, "Ana")
    ana.create_character("Keeler", "Gunlugger")
    ben.join(link, "Ben")
    ben.create_character("Bish", "Angel")
    cy.join(link, "Cy")
    cy.create_character("Dez", "Driver")
    expect(mc.page.locator(".party-card .name")).to_have_count(3)


def sheets_are_filled_in(mc, ana, ben, cy):
    for player, best_known in ((ana, "Bish"), (ben, "Keeler"), (cy, "Keeler")):
        player.tab("Sheet")
        player.sheet.get_by_label(f"Hx with {best_known}", exact=True).select_option("3")
    expect(mc.entry("0 → +3")).to_have_count(3)
    ana.press("Barter: one more")
    ana.press("Mark 4")
    for change in ("Barter 0 → 1", "Experience 0 → 4"):
        expect(mc.entry(change)).to_have_count(1)
    ana.press("+ Add gear")
    ana.fill("Name", "Rifle")
    ana.drawer.get_by_label("Harm, if").fill("3")
    ana.submit_drawer("Add")


def the_mc_prepares(mc, cy):
    mc.press("+ Add to the cast")
    mc.fill("Name", "Rolfball")
    mc.press("Armor: one more", mc.drawer)
    mc.drawer.get_by_label("Shown to the players").check()
    mc.submit_drawer("Add")

    mc.visit("Prep")
    mc.press("+ Add a threat")
    mc.fill("Name", "Dremmer")
    mc.fill("Impulse", "To own the water")
    mc.submit_drawer("Add")
    mc.press("+ Countdown")
    mc.fill("What is it counting down to?", "The well runs dry")
    mc.fill("9:00", "Rationing begins")
    mc.drawer.get_by_label("Shown to the players").check()
    mc.submit_drawer("Add")

    cy.visit("Notes")
    cy.page.get_by_label("A line or a veil").fill("Harm to children")
    cy.press("Add as a line")
    expect(mc.page.locator("#lines")).to_contain_text("Harm to children")
    expect(cy.page.locator("#prep")).not_to_contain_text("Dremmer")
    mc.press("Show")
    expect(cy.page.locator("#threats")).to_contain_text("Rationing begins")
    mc.visit("Table")
    cy.visit("Table")


def the_session_starts(mc, ana, ben, cy):
    mc.page.get_by_label("The session’s title").fill("The Dry Well")
    mc.press("Start session")
    expect(ana.page).to_have_title(re.compile(r"^\(3\)"))
    ben.answer("highlight", re.compile("Sharp"), about="Keeler")
    ana.answer("highlight", re.compile("Cool"), about="Bish")
    ana.answer("highlight", re.compile("Hot"), about="Dez")
    for name, stat in (("Keeler", "Hard"), ("Bish", "Weird"), ("Dez", "Cool")):
        mc.answer("highlight", re.compile(stat), about=name)
    ana.answer("lifestyle", "Pay 1 barter")
    ben.answer("lifestyle", "Can’t pay")
    cy.answer("lifestyle", "Can’t pay")
    expect(mc.page.locator("#waiting .prompt")).to_have_count(0)


def keeler_reads_the_sitch(mc, ana, ben):
    """A 9 that Bish's help turns into a 10, and the fifth mark of experience."""
    ana.roll("Read a Sitch", (4, 4))
    expect(ben.ticker).to_contain_text("Read a Sitch")
    ben.press(re.compile("^Help"), ben.ticker)
    ben.finish_roll((2, 2))
    expect(mc.entry("Keeler · Read a Sitch").locator(".total")).to_have_text(re.compile(r"9\s+10\s+10\+"))
    expect(ana.prompt("read-a-sitch")).to_contain_text("Ask the MC 3")
    ana.answer("read-a-sitch", "Choose", picks=["How do I get out", "fear most", "running things"])
    for question, words in (("How do I get out", "The culvert."), ("fear most", "Rolfball."), ("running things", "")):
        mc.answer("answer-question", "Answer", about=question, text=words)
    ana.answer("improvement", "+1 hard")


def dez_talks_to_rolfball(mc, cy):
    cy.roll("Read a Person", (3, 3), "Rolfball")
    cy.press("Ask")
    cy.pick("mean to do next")
    cy.submit_drawer("Ask")
    mc.answer("answer-question", "Answer", text="Sell you to Dremmer.")

    cy.roll("Seduce or Manipulate", (4, 3), "Rolfball", subject="Leave the gate open")
    mc.answer("promise", "Answer", text="A full tank")
    expect(cy.prompt("give-promise")).to_contain_text("A full tank")
    cy.answer("give-promise", "Promise")


def bish_leans_on_dez(mc, ben, cy):
    """Dez interferes, and the 10 that left no room to run becomes a 9."""
    ben.roll("Go Aggro", (5, 5), "Dez", subject="The keys, or I slash your tires")
    run = cy.prompt("go-aggro").get_by_role("button", name="Run")
    expect(cy.prompt("go-aggro")).to_contain_text("slash your tires")
    expect(run).to_have_count(0)
    cy.press("Interfere", cy.ticker)
    cy.finish_roll((4, 4))
    expect(run).to_be_visible()
    cy.answer("go-aggro", "Cave")
    expect(mc.entry("Dez caves in to Bish.")).to_have_count(1)


def a_mistaken_roll_is_undone(mc, cy):
    cy.roll("Under Fire", (1, 1))
    expect(cy.sheet).to_contain_text("3 more to improve")
    cy.tab("Log")
    cy.press(re.compile("^Undo"), cy.entry("Dez · Under Fire"))
    expect(mc.entry("undone by Cy")).to_have_count(1)
    expect(cy.sheet).to_contain_text("4 more to improve")

    cy.roll("Under Fire", (3, 3), subject="Crossing the yard")
    mc.answer("under-fire-cost", "A hard bargain", text="You make it, but the jerrycan doesn’t.")
    expect(cy.ticker).to_contain_text("the jerrycan doesn’t")


def bish_lets_the_maelstrom_in(mc, ben):
    ben.roll("Open Your Brain", (6, 5), subject="Where the water went")
    mc.answer("maelstrom", "Answer", text="It is under the chapel.")
    ben.tab("Log")
    ben.press(re.compile("^Star"), ben.entry("under the chapel"))
    expect(ben.entry("under the chapel").locator(".star")).to_have_attribute("aria-pressed", "true")


def someone_pauses(mc, ana, ben):
    ben.press("Pause")
    for person in (mc, ana, ben):
        expect(person.page.locator("#paused")).to_contain_text("The game is paused")
    ben.follow("Lines and veils")
    ben.page.wait_for_url("**/#boundaries")
    ben.page.get_by_label("A line or a veil").fill("Torture")
    ben.press("Add as a veil")
    expect(ben.page.locator("#veils")).to_contain_text("Torture")
    mc.press("Resume")
    expect(ana.page.locator("#paused")).to_have_count(0)
    expect(mc.entry("paused")).not_to_contain_text("Ben")
    ben.visit("Table")


def keeler_shoots_the_lock(mc, ana):
    """With a move that Ana writes on the spot."""
    ana.press("+ Add a move")
    ana.press("Write your own")
    ana.fill("Name", "Shoot the Lock")
    ana.drawer.locator("select[name=stat]").select_option("cool")
    strong_hit = ana.drawer.locator("fieldset.result").first
    strong_hit.get_by_label("On 10+").fill("It opens.")
    for effect in ("Hold", "Choose from a list"):
        strong_hit.get_by_text("+ Add an effect").click()
        ana.press(effect, strong_hit)
    for label in ("Quietly", "Quickly"):
        ana.press("+ Add an option", strong_hit)
        ana.page.keyboard.type(label)
    ana.submit_drawer("Add")

    ana.roll("Shoot the Lock", (5, 4))
    expect(ana.prompt("choose")).to_be_in_viewport()
    ana.answer("choose", "Quickly")
    ana.press("Spend")
    ana.submit_drawer("Spend 1")
    for text in ("It opens.", "Keeler chooses for Shoot the Lock: Quickly.", "Keeler spends 1 hold"):
        expect(mc.entry(text)).to_have_count(1)


def keeler_attacks(mc, ana, ben):
    ana.open_move("Attack Someone")
    ana.pick("Rolfball")
    ana.pick("Other…", ana.drawer.get_by_role("group", name="With what"))
    ana.fill("Its harm", "2")
    expect(ana.drawer).to_contain_text("The culvert.")
    ana.drawer.get_by_label("Acting on an answer").check()
    expect(ana.drawer.locator("#roll-button")).to_have_text("Roll 2d6 + 4")
    ana.finish_roll((3, 3))
    mc.answer("inflict-harm", "Apply it")
    expect(ben.entry("Rolfball suffers 1 harm from Keeler (2-harm − 1 armor = 1).")).to_have_count(1)
    mc.answer("fight-back", "Take it")

    mc.press("Inflict harm on Bish")
    mc.submit_drawer("Apply the harm")
    ben.roll_prompt("harm-roll", (3, 3))
    mc.answer("harm-effect", "Loses their grip")
    expect(ben.vitals).to_contain_text("Harm 3:00")


def dez_fights_a_duel(mc, cy):
    cy.open_move("Do Battle")
    cy.pick("Rolfball")
    cy.submit_drawer("Make the move")
    mc.answer("battle-offer", "Single combat")
    mc.press("Open round 1")
    cy.roll_for_points((6, 5))
    cy.seal("Seize the upper hand", "Seize the upper hand", "Defend")
    mc.seal("Seize the upper hand", "Strike")
    mc.answer("battle-decision", "Flee in terror")
    cy.answer("pursuit", "Let them go")
    expect(cy.entry("Dez lets Rolfball go.")).to_have_count(1)


def keeler_storms_the_gate(mc, ana, ben):
    mc.press("New battle")
    mc.enlist("Keeler", "A")
    gang = mc.enlist("Someone new", "B")
    gang.get_by_label("Their name").fill("Dremmer’s gang")
    gang.get_by_label("Weapon’s harm", exact=True).fill("1")
    gang.get_by_label("They are").select_option("small")
    mc.submit_drawer("Set it up")
    ben.tab("Battle")
    expect(ben.page.locator(".side-b .sums")).to_contain_text("would suffer 2 3-harm − 1 own size = 2")

    mc.press("Open round 1")
    ana.roll_for_points((4, 4))
    ana.press("Covering fire: one more")
    expect(ana.page.locator("form.spend")).to_contain_text("Inflict 2 · suffer 1")
    mc.seal("Hold firm", "Covering fire")
    expect(ana.page.locator(".battle-side.side-b")).to_contain_text("Sealed")
    expect(ana.page.locator("form.spend")).to_contain_text("2 left")
    ana.seal("Advance", "Advance")
    for person in (mc, ana, ben):
        reveal = person.page.locator(".battle").filter(has_text="Held Position").locator(".reveal")
        expect(reveal).to_contain_text("Advance 2 · Covering fire 1")
        expect(reveal).to_contain_text("Hold firm 1 · Covering fire 1")
    ana.answer("harm-roll", "Skip")
    mc.answer("battle-decision", "Hold out, for +1 harm")


def keeler_storms_it_again(mc, ana, ben):
    mc.press("Open round 2")
    ana.roll_for_points((1, 1))
    ana.press("Advance: one more")
    expect(ana.page.get_by_role("button", name="Covering fire: one more")).to_be_disabled()
    ana.seal()
    ana.page.reload()
    ana.tab("Battle")
    ana.page.get_by_text("Look, or change it").click()
    expect(ana.page.get_by_label("Advance", exact=True)).to_have_value("1")
    mc.seal("Covering fire")
    ana.answer("harm-roll", "Skip")
    mc.answer("battle-decision", "Surrender")
    ben.press("Round by round", ben.page.locator(".battle").filter(has_text="Held Position"))
    expect(ben.drawer).to_contain_text(re.compile("1: a win by 1.*2: a win by 1.*surrender", re.DOTALL))
    ben.page.keyboard.press("Escape")
    expect(ana.vitals).to_contain_text("Harm 9:00")


def the_drivers_jostle(mc, ben, cy):
    mc.press("New battle")
    mc.pick("Road War")
    mc.enlist("Dez", "A").get_by_label("On the road").select_option(label="drives a car")
    mc.enlist("Bish", "A")
    mc.enlist("Rolfball", "B").get_by_label("On the road").select_option(label="drives a car")
    mc.submit_drawer("Set it up")
    mc.pick("A precipice", mc.page)
    mc.page.get_by_label("Rolfball drives cautiously").check()
    mc.press("Open round 1")

    cy.roll_for_points((5, 4))
    mc.answer("terrain-danger", "Not this time")
    cy.seal("Pull ahead", "Shoulder Rolfball’s car", "Shoulder Rolfball’s car")
    mc.seal("Drive defensively")
    mc.answer("v-harm-roll", "Let Dez roll it")
    cy.roll_prompt("v-harm-roll", (3, 3))
    cy.answer("v-harm", "It takes 1 harm")
    ben.tab("Battle")
    expect(ben.page.locator(".lane").last).to_contain_text("Rolfball · at 0 · gap 1 · hand · 1 harm")


def bish_jumps_across(mc, ana, ben, cy):
    ben.roll_for_points((1, 1))
    ben.press("Personal action: one more")
    ben.page.get_by_label("The personal action").fill("Jump across")
    ben.seal()
    mc.seal("Covering fire", "Covering fire")
    expect(mc.prompt("personal-action")).to_contain_text("Jump across")
    ben.press("Bish boards Rolfball’s car")
    expect(ben.drawer).to_contain_text("+1 cool, −1 for the gap")
    ben.finish_roll((5, 5))
    expect(cy.page.locator(".lane").last).to_contain_text("Bish and Rolfball")
    mc.answer("personal-action", "Allow it")
    mc.answer("battle-decision", "Break off")
    expect(ana.page.locator(".battle").filter(has_text="Road War")).to_contain_text("broken off by Rolfball")


def the_countdown_reaches_the_tv(mc, ana):
    ana.visit("Table view for a TV")
    tv = ana.page.locator("#tv")
    mc.page.get_by_text("To everyone", exact=True).click()
    mc.page.get_by_label("MC only").check()
    mc.page.get_by_label("Say or note something").fill("Rolfball has the map.")
    mc.press("Send")
    expect(mc.entry("Rolfball has the map.")).to_have_count(1)
    mc.page.get_by_label("The well runs dry", exact=True).select_option(label="9:00 · Rationing begins")
    expect(tv.locator("#clocks")).to_contain_text("9:00 · Rationing begins")
    expect(tv).not_to_contain_text("Rolfball has the map.")
    ana.page.go_back()
    ana.wait_until_live()


def the_session_ends(mc, ana, ben, cy):
    mc.press("End session")
    ana.answer("session-end", "Bish knows me better")
    ben.answer("session-end", "Dez knows me better")
    cy.answer("session-end", "Keeler knows me better")
    expect(ben.sheet.get_by_label("Hx with Keeler", exact=True)).to_have_value("1")
    expect(ben.sheet).to_contain_text("2 more to improve")


def cy_reads_the_recap(cy):
    cy.visit("Sessions")
    cy.follow("The Dry Well")
    recap = cy.page.locator("#recap")
    expect(recap.locator("#recap-starred")).to_contain_text("It is under the chapel.")
    for text in ("A full tank", "The culvert.", "+1 hard", "Road War"):
        expect(recap).to_contain_text(text)
    expect(recap).not_to_contain_text("Rolfball has the map.")
