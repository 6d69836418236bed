"""A first evening on phones: the Hx round, the start of a session, a gig and a special."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_built_characters_get_ready_and_start_a_session(room):
    mc, ana, ben = room.gather("Apocalypse World", ("Keeler", "Gunlugger"), ("Bish", "Angel")).everyone
    for player, name, playbook, moves in [
        (ana, "Dust", "hocus", ["frenzy", "charismatic"]),
        (ben, "Frost", "skinner", ["lost", "hypnotic"]),
    ]:
        player.api.call("POST", f"characters/{player.character['id']}/retire/")
        player.api.call("POST", f"{room.path}characters/", name=name, playbook=playbook, moves=moves)
        player.page.goto(f"/{room.path}")
        player.wait_until_live()
    expect(mc.page.locator("#readiness .tag")).to_have_text(["Hx round", "Hx round"])

    ana.press("Ask your questions")
    question = ana.drawer.locator("#hx-question-1")
    ana.press("Put it to the table", question)
    expect(question).to_contain_text("Nobody has volunteered yet")
    ben.answer("hx-question", "That’s Frost")
    ana.pick("volunteers", question)
    ana.submit_drawer("Write my Hx")
    expect(mc.entry("Dust plays the Hx round")).to_contain_text("+3")

    ben.press("Ask your questions")
    ben.expects_failures = True
    ben.press("Write my Hx", ben.drawer)
    expect(ben.drawer).to_contain_text("Ask at least one of the playbook’s questions")
    ben.pick("Dust", ben.drawer.locator("#hx-question-0"))
    ben.submit_drawer("Write my Hx")
    expect(mc.page.locator("#readiness .tag")).to_have_text(["Highlights", "Highlights"])

    mc.press("Start session")
    expect(ana.page.locator("#session-prompts .prompt:visible")).to_have_count(3)
    ana.roll_prompt("session-move", (3, 3))
    ana.answer("want", "Desertion")
    ana.answer("lifestyle", "Pay 2 barter")
    expect(mc.page.locator("#markers")).to_contain_text("Dust’s followers: desertion")

    ana.press("Work a gig")
    ana.pick("Something else")
    ana.fill("The work", "Bless a well")
    ana.submit_drawer("Take 3 barter")
    expect(mc.entry("Dust works a gig for 3 barter")).to_contain_text("Bless a well")

    ana.press("Propose a special")
    ana.pick("Frost")
    ana.submit_drawer("Ask in private")
    expect(ana.prompt("proposed")).to_be_in_viewport()
    expect(ben.prompt("special")).to_be_visible()
    ben.answer("special", "Agree")
    expect(mc.entry("Dust and Frost share some time alone")).to_be_visible()
    expect(ben.prompt("choose")).to_be_visible()


def test_a_sessions_list_starts_open_though_it_takes_in_a_prompt_from_the_last_one(flats):
    mc, ana, _ = flats.everyone
    mc.press("End session")
    expect(ana.page.get_by_role("button", name="Bish knows me better")).to_be_visible()
    mc.press("Start session")
    expect(ana.page.locator("#session-prompts")).to_have_js_property("open", True)
