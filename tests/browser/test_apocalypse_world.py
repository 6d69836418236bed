import re

from playwright.sync_api import expect


def test_a_short_session_from_highlights_to_its_end(room):
    mc, ana, ben = room.gather("Apocalypse World", ("Keeler", "Gunlugger"), ("Bish", "Angel")).everyone
    ana.tab("Sheet")
    ana.press("Barter: one more")
    ana.press("Mark 4")
    ben.tab("Sheet")
    ben.sheet.get_by_label("Hx with Keeler", exact=True).select_option("3")
    for change in ("Barter 0 → 1", "Experience 0 → 4", "Hx with Keeler 0 → +3"):
        expect(mc.entry(change)).to_have_count(1)

    mc.press("Start session")
    expect(ana.page).to_have_title(re.compile(r"^\(2\)"))
    ben.answer("highlight", "Sharp")
    mc.answer("highlight", "Hard", about="Keeler")
    ana.answer("highlight", "Cool")
    mc.answer("highlight", "Weird", about="Bish")
    ana.answer("lifestyle", "Pay 1 barter")
    ben.answer("lifestyle", "Can’t pay")

    # A 9 that Bish's help turns into a 10, and the fifth mark.
    ana.roll("Read a Sitch", (4, 4))
    ben.press(re.compile("^Help"), ben.page.locator("#ticker"))
    ben.finish_roll((2, 2))
    expect(mc.entry("Keeler · Read a Sitch").locator(".total")).to_have_text(re.compile(r"9\s+10\s+10\+"))
    expect(ana.prompt("read-a-sitch")).to_contain_text("Ask the MC 3")
    ana.answer("read-a-sitch", "Choose", picks=["way out", "most dangerous", "running things"])
    for words in ("The culvert.", "Rolfball.", ""):
        mc.answer("answer-question", "Answer", text=words)
    ana.answer("improvement", "+1 hard")

    mc.press("+ Add to the cast")
    mc.drawer.get_by_label("Name", exact=True).fill("Rolfball")
    mc.press("Armor: one more", mc.drawer)
    mc.drawer.get_by_label("Shown to the players").check()
    mc.submit_drawer("Add")

    ana.open_move("Attack Someone")
    ana.pick("Rolfball")
    ana.pick("Name a weapon")
    ana.drawer.get_by_label("Its harm", exact=True).fill("3")
    expect(ana.drawer).to_contain_text("The culvert.")
    ana.drawer.get_by_label("Acting on an answer").check()
    expect(ana.drawer.locator("#roll-button")).to_have_text("Roll 2d6 + 4")
    ana.finish_roll((3, 3))
    mc.answer("inflict-harm", "Apply it")
    expect(ben.entry("Rolfball suffers 2 harm from Keeler (3-harm − 1 armor = 2).")).to_have_count(1)
    mc.answer("fight-back", "Take it")

    mc.press("Inflict harm on Keeler")
    mc.submit_drawer("Apply the harm")
    ana.type_dice((3, 3), ana.prompt("harm-roll"))
    ana.answer("harm-roll", "Roll")
    mc.answer("harm-effect", "Loses their grip")

    mc.press("End session")
    ana.answer("session-end", "Bish knows me better")
    expect(ben.sheet.get_by_label("Hx with Keeler", exact=True)).to_have_value("1")
    expect(ben.sheet).to_contain_text("4 more to improve")
    expect(ana.page.locator("#vitals")).to_contain_text("Harm 3:00")


def test_a_custom_move_is_made_in_a_form_and_played(flats):
    mc, ana, _ = flats.everyone
    ana.press("+ Add a move")
    ana.drawer.get_by_label("Name", exact=True).fill("Shoot the Lock")
    ana.drawer.locator("select[name=stat]").select_option("hard")
    strong_hit = ana.drawer.locator("fieldset.card").first
    strong_hit.get_by_label("On 10+").fill("It opens.")
    strong_hit.get_by_text("Hold, forward, experience or a choice").click()
    ana.press("Hold: one more", strong_hit)
    ana.press("Choose how many: one more", strong_hit)
    strong_hit.get_by_label("From this list").fill("Quietly\nQuickly")
    ana.submit_drawer("Add")

    ana.roll("Shoot the Lock", (4, 4))
    expect(ana.prompt("choose")).to_be_in_viewport()
    ana.answer("choose", "Quickly")
    ana.press("Spend")
    ana.submit_drawer("Spend 1")
    for text in ("It opens.", "Keeler chooses for Shoot the Lock: Quickly.", "Keeler spends 1 hold"):
        expect(mc.entry(text)).to_have_count(1)
