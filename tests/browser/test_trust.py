"""Off the main path: typed text is never lost, a page shows what the server has, and a double tap acts once."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.once]

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def table(flats):
    for person in flats.everyone:
        person.expects_failures = True
    flats.keeler = f"characters/{flats.ana.character['id']}/"
    return flats


def notes(person):
    return person.sheet.get_by_label("Notes", exact=True)


def go_offline(person):
    person.context.set_offline(True)
    expect(person.page.locator("#connection")).to_have_text("Offline")


def lose_the_answer(route):
    headers = {name: value for name, value in route.request.all_headers().items() if name not in ("origin", "host")}
    route.fetch(url=route.request.url.replace("table.test", "127.0.0.1"), headers=headers)
    route.abort()


def hold_back(person, pattern):
    """Keep the next such request from leaving, until the function returned is called."""
    held = []
    person.page.route(pattern, lambda route: held.append(route), times=1)

    def release():
        while not held:
            person.page.wait_for_timeout(20)
        held[0].continue_()

    return release


def test_a_note_typed_offline_is_sent_on_reconnecting_wherever_its_writer_has_gone(table):
    ana = table.ana
    ana.tab("Sheet")
    go_offline(ana)
    notes(ana).fill("Owes Rolfball")
    ana.tab("Moves")
    expect(ana.page.get_by_role("alert").filter(has_text="can’t be reached")).to_be_visible()
    ana.context.set_offline(False)
    ana.follow("Bish")
    expect(table.mc.entry("Ana edits Keeler")).to_have_count(1)
    expect(ana.page.locator("#tray > *")).to_have_count(0)
    ana.follow("Back to Keeler")
    expect(notes(ana)).to_have_value("Owes Rolfball")


def test_a_conflict_follows_whoever_has_left_the_sheet(table):
    mc = table.mc
    mc.follow("Keeler")
    notes(mc).fill("A traitor")
    table.ana.api.call("PATCH", table.keeler, notes="Loyal")
    expect(mc.entry("Ana edits Keeler")).to_have_count(1)
    release = hold_back(mc, f"**/{table.keeler}")
    mc.follow("The party")
    expect(mc.sheet).to_have_count(0)
    release()
    card = mc.page.locator("#tray form")
    expect(card.get_by_role("alert")).to_contain_text("Loyal")
    expect(card.get_by_label("Keeler · Notes")).to_have_value("A traitor")
    mc.press("Keep both", card)
    expect(notes(table.ana)).to_have_value("Loyal\n\nA traitor")
    expect(mc.page.locator("#tray > *")).to_have_count(0)


def test_notes_that_are_too_long_outlast_the_next_click_and_a_reload(table):
    mc, long = table.mc, "word " * 4100
    mc.follow("Keeler")
    notes(mc).fill(long)
    notes(mc).blur()
    expect(mc.sheet.get_by_role("alert")).to_contain_text("20")
    mc.follow("The party")
    mc.page.reload()
    card = mc.page.locator("#tray form")
    expect(card.get_by_role("textbox")).to_have_value(long)
    mc.press("Discard", card)
    mc.page.reload()
    mc.wait_until_live()
    expect(card).to_have_count(0)


def test_a_drawer_keeps_its_text_through_escape_and_a_reload_until_it_is_sent(table):
    mc = table.mc
    mc.visit("Prep")
    mc.press("+ Add a page")
    mc.fill("Title", "Plans")
    mc.fill("Text", "Burn the bridge")
    for leave in (lambda: mc.page.keyboard.press("Escape"), mc.page.reload):
        leave()
        mc.press("+ Add a page")
        expect(mc.drawer.get_by_label("Text")).to_have_value("Burn the bridge")
    mc.submit_drawer("Add")
    expect(mc.page.locator("#pages")).to_contain_text("Burn the bridge")
    mc.press("+ Add a page")
    expect(mc.drawer.get_by_label("Title")).to_have_value("")


def test_words_typed_while_a_note_is_being_sent_stay(table):
    mc = table.mc
    box, release = mc.page.get_by_label("Say or note something"), hold_back(mc, "**/notes/")
    box.fill("First.")
    box.press("Enter")
    box.press_sequentially(" Second")
    release()
    expect(mc.entry("First.")).to_have_count(1)
    expect(box).to_have_value("Second")


def test_a_refused_choice_keeps_its_ticks(table):
    ana = table.ana
    ana.api.call("POST", f"{table.keeler}rolls/", move="read-a-sitch", dice=[6, 6])
    prompt = ana.prompt("read-a-sitch")
    prompt.locator("label.chip").first.click()
    ana.press("Choose", prompt)
    expect(prompt.get_by_role("alert")).to_contain_text("Choose 3")
    table.mc.api.call("PATCH", table.keeler, name="Kee")
    expect(ana.vitals).to_contain_text("Kee ·")
    expect(prompt.get_by_role("checkbox").first).to_be_checked()


def test_a_number_set_offline_is_sent_unless_someone_has_changed_it_meanwhile(table):
    ana = table.ana
    ana.tab("Sheet")
    go_offline(ana)
    for number in ("Barter", "Forward"):
        ana.press(f"{number}: one more")
    expect(ana.sheet.get_by_role("alert")).to_have_count(2)
    table.mc.api.call("PATCH", table.keeler, barter=9)
    ana.context.set_offline(False)
    expect(ana.sheet.get_by_label("Barter", exact=True)).to_have_value("9")
    expect(ana.sheet.get_by_role("alert").filter(has_text="theirs stands")).to_be_visible()
    expect(table.mc.entry("Forward 0 → +1")).to_have_count(1)
    ana.press("Barter: one less")
    expect(table.mc.entry("Barter 9 → 8")).to_have_count(1)


def test_a_page_tries_again_until_it_is_right_and_only_then_says_live(table):
    ana = table.ana
    ana.page.evaluate(HIDE, True)
    table.mc.api.call("PATCH", table.keeler, harm=3)
    ana.page.route("**/stream/**", lambda route: route.fulfill(status=503), times=2)
    ana.page.evaluate(HIDE, False)
    expect(ana.page.locator("#connection")).to_have_text("Reconnecting")
    ana.wait_until_live()
    assert "Harm 9:00" in ana.vitals.inner_text()


def test_a_page_that_has_lost_a_region_repairs_itself(table):
    ana = table.ana
    ana.page.evaluate("document.getElementById('vitals').remove()")
    table.mc.api.call("PATCH", table.keeler, harm=3)
    expect(ana.vitals).to_contain_text("Harm 9:00")


def test_an_open_form_changes_only_what_was_touched(table):
    mc = table.mc
    clock = f"clocks/{mc.api.call('POST', f'{table.path}clocks/', name='Storm', shown=True)['id']}/"
    mc.press("Edit Storm")
    mc.drawer.get_by_label("What is it counting down to?").fill("Flood")
    mc.drawer.get_by_label("9:00").fill("The dam goes")
    mc.api.call("PATCH", clock, shown=False, labels=["Rain"])
    expect(mc.drawer.get_by_label("3:00")).to_have_value("Rain")
    mc.submit_drawer("Save")
    now = mc.api.call("GET", clock)
    assert (now["name"], now["shown"], now["labels"]) == ("Flood", False, ["Rain", "", "The dam goes"])


def test_archiving_and_a_change_of_role_reach_open_pages(table):
    mc, ben = table.mc, table.ben
    member = f"members/{ben.character['player']['id']}/"
    mc.api.call("POST", f"{table.path}notes/", text="Psst", visibility="mc")
    for role, count in (("mc", 1), ("player", 0)):
        mc.api.call("PATCH", member, role=role)
        expect(ben.entry("Psst")).to_have_count(count)
        expect(ben.page.locator(".tabs")).to_contain_text("Desk" if count else "Moves")
    for method, count in (("POST", 0), ("DELETE", 1)):
        mc.api.call(method, f"{table.path}archive/")
        expect(ben.page.locator("#pause")).to_have_count(count)


def test_open_drawers_follow_the_table_and_what_is_typed(table):
    mc, ana = table.mc, table.ana
    faction = mc.api.call("POST", f"{table.path}factions/", name="Cult")["id"]
    ana.tab("Sheet")
    ana.press(re.compile("^Cult"))
    mc.api.call("PATCH", table.keeler, debts=[{"faction": faction, "value": 4}])
    expect(ana.drawer).to_contain_text("owes them 4")
    expect(ana.drawer.get_by_label("Debt", exact=True)).to_have_value("4")
    ana.press("Close")
    ana.open_move("Under Fire")
    ana.fill("Other modifier", "+2")
    expect(ana.drawer.locator("#roll-button")).to_have_text("Roll 2d6 + 3")


def test_the_second_tap_does_not_answer_the_prompt_that_slides_under_it(table):
    ben = table.ben
    for _ in range(2):
        table.ana.api.call("POST", f"{table.keeler}rolls/", move="go-aggro", dice=[4, 3], target=ben.character["id"])
    prompts = ben.page.locator(".prompt")
    expect(prompts).to_have_count(2)
    ben.page.evaluate("Promise.allSettled(document.getAnimations().map(animation => animation.finished))")
    box = prompts.first.get_by_role("button").last.bounding_box()
    point = [box["x"] + 10, box["y"] + 10]
    # The page's timers stand still, so the second tap is a quick one however slow this machine is.
    ben.page.clock.install()
    ben.page.clock.pause_at(ben.page.evaluate("Date.now() / 1000 + 1"))
    ben.page.touchscreen.tap(*point)
    expect(prompts).to_have_count(1)
    assert prompts.first.get_by_role("button").last.bounding_box() == box
    ben.page.touchscreen.tap(*point)
    ben.page.clock.resume()
    ben.api.call("POST", f"{table.path}notes/", text="Done")
    expect(ben.entry("Done")).to_have_count(1)
    expect(prompts).to_have_count(1)


def test_a_number_tapped_just_before_leaving_the_sheet_is_saved(table):
    mc = table.mc
    mc.follow("Keeler")
    mc.sheet.wait_for()
    mc.page.evaluate("""() => {
        document.querySelector('[aria-label="Barter: one more"]').click();
        document.querySelector("#side .back").click();
    }""")
    expect(mc.entry("Barter 0 → 1")).to_have_count(1)
    expect(mc.page.locator(".party-card a").first).to_be_focused()


def test_a_note_whose_answer_was_lost_is_not_posted_twice_after_a_reload(table):
    mc = table.mc

    mc.page.route("**/notes/", lose_the_answer, times=1)
    box = mc.page.get_by_label("Say or note something")
    box.fill("Once")
    box.press("Enter")
    expect(mc.page.locator("#note-form .error")).to_be_visible()
    mc.page.reload()
    expect(box).to_have_value("Once")
    box.press("Enter")
    expect(box).to_have_value("")
    assert [entry["text"] for entry in mc.api.call("GET", f"{table.path}events/?kind=note")["results"]] == ["Once"]


def test_a_drawer_closed_in_mid_flight_comes_back_with_its_error(table):
    ana, held = table.ana, []
    ana.page.route("**/rolls/", lambda route: held.append(route), times=1)
    ana.open_move("Under Fire")
    ana.press(re.compile("^Roll"), ana.drawer)
    ana.page.keyboard.press("Escape")
    expect(ana.drawer).to_be_hidden()
    held[0].abort()
    ana.submit_drawer("Try again")
    expect(table.mc.entry("Under Fire")).to_have_count(1)


def test_an_answer_typed_for_a_prompt_that_has_gone_since_can_be_copied(table):
    mc = table.mc
    roll = table.ana.api.call("POST", f"{table.keeler}rolls/", move="open-brain", dice=[6, 6])
    mc.prompt("maelstrom").locator("textarea").fill("A vision")
    mc.visit("Cast")
    mc.api.call("POST", f"{table.path}events/{roll['event']}/undo/")
    mc.visit("Table")
    expect(mc.page.locator("#tray textarea")).to_have_value("A vision")


def test_a_second_tab_does_not_put_a_writer_in_conflict_with_themselves(table):
    mc = table.mc
    mc.follow("Keeler")
    notes(mc).press_sequentially("Half a")
    mc.context.new_page().goto(f"/{table.path}cast/")
    expect(notes(table.ana)).to_have_value("Half a")
    expect(notes(mc)).to_have_attribute("data-previous", "Half a")
    notes(mc).press_sequentially(" sentence")
    notes(mc).blur()
    expect(notes(table.ana)).to_have_value("Half a sentence")


def test_a_touched_form_keeps_its_ticks_and_still_loses_rows(table):
    mc, car = table.mc, {"name": "Rig"}
    drivers = [{"key": key, "name": key, "side": "b", "car": car} for key in ("ik", "ox")]
    keeler = {"key": "keeler", "character": table.ana.character["id"], "side": "a", "car": car}
    battle = mc.api.call("POST", f"{table.path}battles/", kind="road-war", combatants=[keeler, *drivers])
    terrain = mc.page.locator(".battle [name='terrain[]']").first
    terrain.check()
    mc.api.call("PATCH", f"battles/{battle['id']}/combatants/ox/", out=True)
    expect(mc.page.locator("[name='budgets.ox']")).to_have_count(0)
    expect(terrain).to_be_checked()
    mc.press("Open round 1")
    expect(mc.page.locator(".stages [aria-current]")).to_have_text("Drivers")


def test_an_mc_on_a_phone_is_taken_to_the_battle_that_they_set_up(table):
    mc = table.mc
    mc.page.set_viewport_size(PHONE)
    mc.press("New battle")
    mc.enlist("Keeler", "A")
    mc.enlist("Bish", "B")
    mc.submit_drawer("Set it up")
    expect(mc.page.locator(".battle")).to_be_visible()


def test_a_second_save_behind_a_slow_first_loses_nothing(table):
    mc = table.mc
    mc.follow("Keeler")
    release = hold_back(mc, f"**/{table.keeler}")
    for words in ("First", " and more"):
        notes(mc).press("End")
        notes(mc).press_sequentially(words)
        notes(mc).blur()
    release()
    expect(notes(table.ana)).to_have_value("First and more")
    expect(mc.sheet.get_by_role("alert")).to_have_count(0)


def test_a_text_whose_answer_was_lost_is_no_conflict_with_its_writer(table):
    mc = table.mc
    mc.page.goto(f"/{table.path}?sheet={table.ana.character['id']}")
    mc.wait_until_live()
    mc.page.route(f"**/{table.keeler}", lose_the_answer, times=1)
    notes(mc).fill("One")
    notes(mc).blur()
    expect(mc.sheet.get_by_role("alert")).to_contain_text("can’t be reached")
    notes(mc).fill("One two")
    notes(mc).blur()
    expect(notes(table.ana)).to_have_value("One two")


def test_a_new_characters_draft_keeps_its_stats(table):
    ana = table.ana
    ana.follow("New character")
    ana.follow("Use a blank sheet")
    ana.page.get_by_label("Name", exact=True).fill("Dez")
    ana.pick("Gunlugger", ana.page)
    ana.page.locator(".stat-lines:visible label").nth(1).click()
    stats = "selects => selects.map(select => select.value)"
    before = ana.page.locator("[data-stat]").evaluate_all(stats)
    ana.page.reload()
    expect(ana.page.locator(".stat-lines:visible input").nth(1)).to_be_checked()
    assert ana.page.locator("[data-stat]").evaluate_all(stats) == before != ["0"] * 5


def test_an_edit_drawer_steps_from_the_present_number(table):
    mc = table.mc
    rolf = f"npcs/{mc.api.call('POST', f'{table.path}npcs/', name='Rolf')['id']}/"
    mc.press("Edit", mc.page.locator("#desk-cast"))
    mc.fill("Name", "Rolfball")
    mc.drawer.get_by_label("Shown to the players").check()
    mc.api.call("PATCH", rolf, harm=3)
    expect(mc.drawer.locator("[name=harm]")).to_have_value("3")
    mc.submit_drawer("Save")
    assert [mc.api.call("GET", rolf)[field] for field in ("name", "shown", "harm")] == ["Rolfball", True, 3]
