import pytest
from playwright.sync_api import expect

from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


def add(person, within, what, kind):
    within.get_by_text(f"+ Add {what}").last.click()
    person.press(kind, within)
    rows = within.locator(".form-row")
    return rows.nth(rows.count() - 1)


def test_the_mc_house_rules_the_game_while_a_player_reads_it(flats):
    mc, ana, _ = flats.everyone
    for person in (mc, ana):
        person.visit("Rulebook")
        person.page.get_by_label("Find a move").fill("demand")
    aggro, read = (person.page.locator("#ruling-basic-go-aggro") for person in (mc, ana))
    expect(ana.page.locator("#ruling-basic-attack")).to_be_hidden()
    aggro.locator("summary").click()
    mc.press("Hide", aggro)
    expect(read).to_have_count(0)
    mc.press("Show", aggro)
    expect(read).to_be_visible()
    expect(ana.page.locator("#ruling-basic-attack")).to_be_hidden()

    mc.press("Copy", aggro)
    mc.fill("Name", "Lean On")
    add(mc, mc.drawer.locator(".result").first, "an effect", "Forward")
    mc.submit_drawer("Add")
    expect(read).to_contain_text("Lean On")

    for person in (mc, ana):
        person.page.get_by_label("Find a move").fill("")
    mc.press("+ Add a playbook")
    mc.fill("Name", "Waterbearer")
    mc.drawer.get_by_text("Give it moves from the rulebook").click()
    mc.drawer.get_by_role("group", name="Ice Cold").get_by_role("checkbox").first.check()
    mc.pick("Given", mc.drawer.get_by_role("group", name="Ice Cold"))
    mc.drawer.get_by_text("Its Hx questions").click()
    mc.press("+ Add a question", mc.drawer)
    mc.page.keyboard.type("Who drank first?")
    mc.submit_drawer("Add the playbook")
    expect(ana.page.locator("section", has_text="Waterbearer")).to_contain_text("Ice Cold given")
    [book] = mc.api.call("GET", f"{flats.path}playbooks/")["results"]
    assert book["hx_questions"] == [{"text": "Who drank first?", "value": 1, "several": False}]


def test_a_moves_form_keeps_its_rows_through_an_update_an_error_and_a_reload(flats):
    mc, ana, _ = flats.everyone
    ana.expects_failures = True

    def open_form():
        ana.tab("Moves")
        ana.press("+ Add a move")
        ana.press("Write your own", ana.drawer)

    open_form()
    ana.fill("Name", "Night Eyes")
    ana.drawer.get_by_text("Rules that always apply").click()
    rules = ana.drawer.locator("[data-rows=rules]")
    add(ana, rules, "a rule", "A bonus").get_by_label("Only if").fill("it is dark")
    swap = add(ana, rules, "a rule", "Roll a different stat")
    choose = add(ana, ana.drawer.locator(".result").first, "an effect", "Choose from a list")
    ana.press("+ Add an option", choose)
    ana.page.keyboard.type("Slip past")
    choose.get_by_text("What it does").click()
    add(ana, choose.locator(".form-row").first, "an effect", "Harm")
    mc.api.call("POST", f"{flats.path}notes/", text="Meanwhile")
    ana.press("Add", ana.drawer)
    expect(ana.drawer.get_by_role("alert")).to_contain_text("Tick the moves that the rule is for.")
    assert ana.page.evaluate(OVERFLOWING) == []

    ana.page.reload()
    ana.wait_until_live()
    open_form()
    expect(rules.get_by_label("Only if").first).to_have_value("it is dark")
    ana.press("Remove: Roll a different stat", swap)
    ana.submit_drawer("Add")
    [move] = ana.api.call("GET", f"{flats.path}custom-moves/")["results"]
    assert [(rule["rule"], rule["when"]) for rule in move["rules"]] == [("bonus", "it is dark")]
    [option] = move["results"]["10+"]["effects"][0]["options"]
    assert (option["label"], [effect["do"] for effect in option["effects"]]) == ("Slip past", ["harm"])
