"""The table page: everyone sees everything at once, and nothing is lost, missed or doubled."""

import re

import pytest
from playwright.sync_api import expect


def seqs(person):
    return person.log.locator(".entry").evaluate_all("entries => entries.map(entry => Number(entry.dataset.seq))")


def say(person, text):
    person.tab("Log")
    person.page.get_by_label("Say or note something").fill(text)
    person.press("Send")
    expect(person.entry(text)).to_have_count(1)


def test_from_sign_up_to_a_roll_that_all_three_see(room):
    mc, ana, ben = room.everyone
    mc.sign_up(room.username)
    link = mc.create_campaign("Salt Flats", "Apocalypse World")
    for player, name, character in ((ana, "Ana", ("Keeler", "Gunlugger")), (ben, "Ben", ("Bish", "Angel"))):
        player.join(link, name)
        player.create_character(*character)
    assert ana.page.evaluate("isSecureContext") is False
    expect(mc.page.locator("#presence")).to_contain_text("3 here")

    ana.open_move("Go Aggro")
    expect(ana.drawer).to_contain_text("10+ 42%")
    ana.pick("Bish")
    ana.finish_roll()

    totals = set()
    for person in (mc, ana, ben):
        shown = (person.page.locator("#ticker") if person.is_on_phone else person.log).locator("[data-kind=roll]")
        expect(shown).to_be_visible()
        expect(shown).to_contain_text(re.compile(r"Keeler · Go Aggro on Bish\s+\+2 hard"))
        totals.add(shown.locator(".total b").inner_text())
    assert len(totals) == 1


def test_a_sheet_is_edited_in_place_and_the_mc_sees_it(flats):
    mc, ana, _ = flats.everyone
    ana.tab("Sheet")
    ana.sheet.get_by_label("cool", exact=True).select_option("3")
    ana.press("Highlight hard")
    ana.press("Mark 3")
    ana.sheet.locator(".clock path").nth(1).click()
    for _ in range(2):
        ana.press("Armor: one more")
    ana.sheet.get_by_label("Forward", exact=True).fill("−1")
    ana.page.keyboard.press("Enter")
    for change in ("Cool +1 → +3", "Highlights none → hard", "Experience 0 → 3", "Harm 0 → 6:00", "Forward 0 → −1"):
        expect(mc.entry(f"Ana edits Keeler: {change}")).to_have_count(1)
    expect(mc.page.locator(".party-card").first).to_contain_text("Harm 6:00 · Armor 2")
    expect(mc.page.locator(".party-card .party-stats .lit")).to_have_text(re.compile(r"hard★\s+\+2", re.IGNORECASE))


def test_a_refused_value_says_why_and_goes_back(flats):
    ana = flats.ana
    ana.expects_failures = True
    ana.tab("Sheet")
    ana.sheet.get_by_label("Armor", exact=True).fill("9")
    ana.page.keyboard.press("Tab")
    expect(ana.sheet.get_by_role("alert")).to_have_text("Armor: Enter a whole number from 0 to 5.")
    expect(ana.sheet.get_by_label("Armor", exact=True)).to_have_value("0")


def test_a_live_update_takes_neither_typed_text_nor_focus_nor_an_open_drawer(flats):
    mc, ana, ben = flats.everyone
    ana.tab("Sheet")
    notes = ana.sheet.get_by_label("Notes", exact=True)
    notes.press_sequentially("Owes Rolf")
    ben.open_move("Go Aggro")
    ben.drawer.get_by_label("Your demand").fill("Drop it")
    mc.follow("Keeler")
    mc.press("Armor: one more")
    expect(ana.sheet.get_by_label("Armor", exact=True)).to_have_value("1")
    expect(ben.entry("Armor 0 → 1")).to_have_count(1)

    ana.page.keyboard.type("ball")
    expect(notes).to_have_value("Owes Rolfball")
    expect(ben.drawer.get_by_label("Your demand")).to_have_value("Drop it")
    ana.page.reload()
    expect(mc.sheet.get_by_label("Notes", exact=True)).to_have_value("Owes Rolfball")


def test_the_second_to_edit_a_text_is_told_and_keeps_their_words(flats):
    mc, ana, _ = flats.everyone
    ana.expects_failures = True
    ana.tab("Sheet")
    mc.follow("Keeler")
    hers, his = (person.sheet.get_by_label("Notes", exact=True) for person in (ana, mc))
    hers.fill("Hates rain.")
    his.fill("Owes Rolfball.")
    his.blur()
    expect(ana.entry("Mara").filter(has_text="edits Keeler")).to_have_count(1)
    hers.blur()
    expect(ana.sheet.get_by_role("alert")).to_contain_text("Owes Rolfball.")
    expect(hers).to_have_value("Hates rain.")
    ana.press("Keep both")
    expect(his).to_have_value("Owes Rolfball.\n\nHates rain.")


def test_a_prompt_that_is_settled_while_you_type_leaves_your_words(flats):
    mc, ana, _ = flats.everyone
    ana.roll("Open Your Brain", (6, 6))
    mc.prompt("maelstrom").locator("textarea").fill("A long and careful vision")
    ana.tab("Log")
    ana.entry("Open Your Brain").get_by_role("button", name="Undo").click()
    expect(mc.prompt("maelstrom").get_by_role("alert")).to_contain_text("settled while you were typing")
    expect(mc.prompt("maelstrom").locator("textarea")).to_have_value("A long and careful vision")
    expect(mc.log.locator(".undone")).to_contain_text("undone by Ana")


def test_a_double_tap_rolls_once_and_so_does_a_retry_after_a_lost_answer(flats):
    mc, ana, _ = flats.everyone
    ana.open_move("Under Fire")
    ana.drawer.locator("#roll-button").evaluate("button => { button.click(); button.click() }")
    expect(ana.drawer).to_be_hidden()

    def lose_the_answer(route):
        # Only the browser knows the made-up name.
        url, headers = route.request.url, route.request.all_headers()
        headers = {name: value for name, value in headers.items() if name not in ("origin", "host")}
        route.fetch(url=url.replace("table.test", "127.0.0.1"), headers=headers)
        route.abort()

    ana.expects_failures = True
    ana.open_move("Open Your Brain")
    ana.page.route("**/rolls/", lose_the_answer, times=1)
    ana.press(re.compile("^Roll"), ana.drawer)
    expect(ana.drawer.get_by_role("alert")).to_contain_text("can’t be reached")
    expect(mc.entry("Open Your Brain")).to_have_count(1)
    ana.submit_drawer("Try again")
    say(mc, "That is all")
    expect(mc.log.locator("[data-kind=roll]")).to_have_count(2)


def test_a_page_catches_up_after_going_offline_sleeping_or_a_restart(flats, server):
    mc, ana, ben = flats.everyone
    for person in flats.everyone:
        person.expects_failures = True
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    ana.context.set_offline(True)
    expect(ana.page.locator("#connection")).to_have_text("Offline")
    ben.page.evaluate(set_hidden, True)
    say(mc, "While you were away")
    assert ana.entry("While you were away").count() == ben.entry("While you were away").count() == 0
    ana.context.set_offline(False)
    ben.page.evaluate(set_hidden, False)

    server.stop()
    expect(mc.page.locator("#connection")).not_to_have_text("Live")
    server.start(*server.options)
    say(ana, "After the restart")
    for person in flats.everyone:
        expect(person.entry("After the restart")).to_have_count(1)
        assert seqs(person) == [entry["seq"] for entry in person.api.call("GET", f"{flats.path}events/")["results"]]
    assert seqs(mc) == list(range(1, len(seqs(mc)) + 1))


def test_the_mc_hands_a_character_over_and_removes_a_member(flats):
    mc, ana, ben = flats.everyone
    ana.expects_failures = True
    mc.follow("Settings")
    mc.page.get_by_label("Keeler is played by").select_option(label="Ben (here)")
    mc.page.get_by_role("button", name="Hand over").first.click()
    expect(ben.page.locator("#people")).to_contain_text("yours")
    expect(ben.page.locator("#vitals")).to_contain_text("Bish")
    mc.press("Remove", mc.page.locator(".row", has_text="Ana player"))
    expect(ana.page.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_showing_and_hiding_an_npc_reaches_the_players_at_once(flats):
    mc, ana, _ = flats.everyone
    ana.page.goto(mc.page.url + "cast/")
    ana.wait_until_live()
    mc.press("+ Add to the cast")
    mc.drawer.get_by_label("Name", exact=True).fill("Dremmer")
    mc.submit_drawer("Add")
    mc.press("Show")
    expect(ana.page.locator(".cast")).to_contain_text("Dremmer")
    mc.press("Hide")
    expect(ana.page.locator(".cast")).to_have_count(0)


@pytest.mark.slow
def test_a_reload_keeps_the_tab_and_a_link_to_the_table_does_not(flats):
    ana = flats.ana
    ana.tab("Sheet")
    ana.page.reload()
    expect(ana.sheet).to_be_visible()
    ana.visit("Cast")
    ana.visit("Table")
    expect(ana.page.locator("#play")).to_be_visible()
