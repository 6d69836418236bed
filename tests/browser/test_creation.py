"""Making a character in steps, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import Tour
from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.once, pytest.mark.slow]

COUNT_INPUT = """for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (sessionStorage[type] = Number(sessionStorage[type] ?? 0) + 1), true)"""


def step(person):
    return person.page.locator(".step:visible")


def pick(person, *labels):
    for label in labels:
        step(person).locator("label").filter(has=person.page.get_by_text(label, exact=True)).click()


def go_on_to(person, name):
    person.press("Next")
    expect(step(person).locator("h1")).to_have_text(name)
    assert person.page.evaluate(OVERFLOWING) == []


def number(person, name):
    return person.page.locator("#summary .numbers > div").filter(has_text=name).locator("dd")


def start(person, flats):
    person.page.goto(f"/{flats.path}characters/new/")
    person.wait_until_live()


def test_a_hardholder_takes_at_most_35_taps_and_no_typing(flats):
    ana = flats.ana
    ana.page.add_init_script(COUNT_INPUT)
    ana.page.reload()
    ana.follow("+ New character")
    expect(step(ana).locator("label").filter(has_text="Angel")).to_contain_text("taken: Bish")
    pick(ana, "Hardholder")
    go_on_to(ana, "Name and look")
    for question in step(ana).locator("fieldset:has(.chip)").all():
        question.locator(".chip").first.click()
    go_on_to(ana, "Stats")
    step(ana).locator(".chip").first.click()
    go_on_to(ana, "Moves")
    expect(step(ana)).to_contain_text("Wealth")
    go_on_to(ana, "Gear")
    for question in step(ana).locator("fieldset:has(label)").all():
        question.locator("label").first.click()
    go_on_to(ana, "Holding")
    pick(ana, "Spillway", "Raiding", "Market", "Large gang", "Good armory", "Filthy", "Owes tribute")
    expect(ana.page.locator(".step-facts:visible")).to_contain_text("Surplus 2")
    ana.press("Next")
    ana.press("Create character")
    expect(ana.sheet).to_be_attached()

    taps, keys = ana.page.evaluate("[sessionStorage.pointerdown, sessionStorage.keydown]")
    assert 20 <= int(taps) <= 35
    assert keys is None
    made = ana.api.call("GET", f"{flats.path}characters/")["results"][-1]
    assert {move["key"] for move in made["known_moves"]} == {"leadership", "wealth"}
    assert (made["stats"]["hard"], made["values"]["holding-surplus"], made["values"]["holding-gang-harm"]) == (2, 2, 3)
    assert made["look"]

    ana.page.go_back()
    expect(ana.page.get_by_role("button", name="Pick a playbook")).to_be_visible()


def test_going_back_reloading_leaving_and_losing_the_network_lose_nothing(flats):
    ana, ben = flats.ana, flats.ben
    start(ben, flats)
    start(ana, flats)
    pick(ana, "Brainer")
    expect(step(ben).locator("label").filter(has_text="Brainer")).to_contain_text("Ana is making one")
    go_on_to(ana, "Name and look")
    pick(ana, "Hush")
    ana.page.get_by_label("Name: your own").press_sequentially("Mother <b>Moth", delay=60)
    expect(step(ana).get_by_label("Hush")).not_to_be_checked()
    go_on_to(ana, "Stats")
    step(ana).locator(".chip").first.click()
    go_on_to(ana, "Moves")
    pick(ana, "Preternatural At-Will Brain Attunement")
    expect(number(ana, "weird")).to_have_text("+3")

    ana.page.go_back()
    ana.page.go_back()
    ana.page.reload()
    expect(ana.page.get_by_label("Name: your own")).to_have_value("Mother <b>Moth")
    expect(number(ana, "weird")).to_have_text("+3")
    ana.page.goto(f"/{flats.path}")
    start(ana, flats)
    expect(number(ana, "weird")).to_have_text("+3")

    ana.press("Moves")
    ana.expects_failures = True
    ana.context.set_offline(True)
    pick(ana, "Deep Brain Scan", "In-Brain Puppet Strings")
    expect(ana.page.locator("output.error")).to_contain_text("Your choices are kept")
    ana.context.set_offline(False)
    ana.page.reload()
    expect(ana.page.locator("#step-notes")).to_contain_text("The Brainer picks 2 moves, not 3.")
    pick(ana, "Deep Brain Scan")
    expect(step(ana).locator("legend")).to_contain_text("2 of 2")
    ana.press("Finish")
    expect(ana.page.get_by_role("button", name="Create character")).to_be_disabled()
    ana.press("Surprise me with the rest")
    expect(ana.page.locator("#unfinished")).to_have_count(0)
    ana.page.get_by_role("button", name="Create character").dblclick()
    expect(ana.sheet).to_contain_text("Mother <b>Moth")
    assert len(ana.api.call("GET", f"{flats.path}characters/")["results"]) == 3


def test_a_sheet_is_brought_up_to_date_and_gains_and_loses_a_move(flats):
    ben = flats.ben
    ben.api.call("POST", f"{flats.path}custom-moves/", character=ben.character["id"], name="sixth sense")
    ben.tab("Sheet")
    expect(ben.sheet).to_contain_text("sixth sense")
    ben.press(re.compile("Get the Angel’s moves"))
    expect(ben.drawer).to_contain_text("In place of your own “sixth sense”")
    ben.submit_drawer("Bring up to date")
    expect(ben.sheet.get_by_text("Get the Angel’s moves")).to_have_count(0)

    ben.tab("Moves")
    ben.press("+ Add a move")
    ben.drawer.locator("summary").filter(has_text="Battlebabe").click()
    ben.drawer.get_by_text("Merciless", exact=True).click()
    ben.submit_drawer("Add this move")
    ben.open_move("Merciless")
    ben.submit_drawer("Remove this move")
    expect(ben.page.locator("#move-merciless")).to_have_count(0)
    expect(ben.page.locator("#move-sixth-sense")).to_be_visible()


def test_every_step_is_accessible_and_fits_the_narrowest_phone(flats):
    ana, tour = flats.ana, Tour(flats.ana)
    moves = "moves=collector&moves=my-other-car-is-a-tank&moves=daredevil"
    ana.page.goto(f"/{flats.path}characters/new/?playbook=driver&stats=own&{moves}&surprise=rest")
    for name in ("Playbook", "Name and look", "Stats", "Moves", "Gear", "Battle vehicle", "Finish"):
        ana.press(re.compile(f"^{name}"), ana.page.locator("#step-list"))
        tour.look(name)
    assert tour.faults == []
    assert min(button.bounding_box()["width"] for button in ana.page.locator("#step-list button").all()) >= 44
    expect(ana.page.locator("#to-finish")).to_be_in_viewport(ratio=0.9)


def test_a_surprise_that_is_slow_to_come_is_not_lost_to_a_heartbeat(flats):
    ana, held = flats.ana, []
    ana.page.goto(f"/{flats.path}characters/new/?playbook=driver")
    go_on_to(ana, "Name and look")
    ana.page.route("**/*surprise=*", lambda route: held.append(route))
    with ana.page.expect_request("**/*surprise=*"):
        ana.press("Surprise me")
    ana.page.evaluate("htmx.trigger(document.body, 'inStep')")
    held[0].continue_()
    expect(step(ana).locator(":checked").first).to_be_attached()
