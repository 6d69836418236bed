import re

import pytest


def test_a_met_trigger_gives_everyone_experience_once_per_session(gm, ysolde, tam, oke):
    ysolde.do("trigger")
    assert "already been met" in ysolde.cannot(409, "trigger")
    tam.do("trigger")
    gm.end_session()
    gm.start_session()
    ysolde.do("trigger")
    assert [character["experience"] for character in (ysolde, tam, oke)] == [3, 3, 3]


def test_free_slots_of_one_severity_share_a_row(ysolde):
    ysolde.set(toughness=True)
    for severity in ("minor", "minor", "major"):
        ysolde.do("injuries", severity=severity)
    page = ysolde.player.browser.get(f"/campaigns/{ysolde.player.campaign}/?sheet={ysolde.id}").text
    rows = re.findall(r'class="row slot".*?</button>', page, re.DOTALL)
    assert [row.count('class="pip') for row in rows] == [1, 1, 1, 1, 2, 2, 2]


def test_experience_has_no_track_to_clear(ysolde):
    assert (ysolde.do("experience", amount=7)["experience"], ysolde.asked) == (7, [])


@pytest.mark.parametrize("experience", [0, 1])
def test_experience_leads_to_the_skills_that_it_buys(ysolde, experience):
    ysolde.set(experience=experience)
    page = ysolde.player.browser.get(f"/campaigns/{ysolde.player.campaign}/?sheet={ysolde.id}").text
    assert ("Spend it on a skill" in page) == bool(experience)


def test_a_new_skill_costs_as_many_as_are_held(ysolde):
    for name in ("Pilot", "Navigator", "Medic", "Sneak"):
        ysolde.learn(name)
    ysolde.set(experience=8)
    ysolde.learn("Hacker", buy=True)
    assert ysolde["experience"] == 4
    reason = ysolde.player.is_refused(409, "./custom-moves/", character=ysolde.id, name="Diplomat", buy=True)
    assert "costs Ysolde 5 experience" in reason


def test_a_session_starts_and_ends_without_a_prompt(gm):
    gm.end_session()
    gm.start_session()
    assert gm.get("./prompts/") == []


@pytest.mark.parametrize(("route", "body"), [("harm", {"amount": 1}), ("heal", {"amount": 1}), ("new-highlights", {})])
def test_the_other_games_bookkeeping_is_refused(ysolde, route, body):
    assert "Uncharted Worlds has no" in ysolde.cannot(409, route, **body)


@pytest.mark.parametrize("body", [{"harm": 1}, {"highlights": ["mettle"]}, {"playbook": "angel"}])
def test_so_are_its_fields(ysolde, body):
    assert "no such thing" in ysolde.player.is_refused(400, ysolde.path, method="PATCH", **body)


def test_no_page_has_a_trace_of_the_other_game(gm, ysolde):
    ysolde.roll("open-fire", 2)
    ysolde.roll("face-adversity", 8, stat="mettle")
    gm.post("./notes/", text="Psst", visibility="mc")
    ship = gm.add_npc("Long Haul", kind="ship")
    campaign, character = f"/campaigns/{gm.campaign}/", f"/characters/{ysolde.id}/"
    pages = [campaign + page for page in ("", f"?sheet={ysolde.id}", "cast/", "settings/", "characters/new/")]
    pages += [character + page for page in ("details/", "moves/new/", "gear/new/", "request/", "roll/brace/")]
    for page in [*pages, f"/npcs/{ship}/"]:
        words = re.sub(r"<[^>]*>", " ", gm.browser.get(page).text)
        assert not re.search(r"\b(MC|Hx|[Bb]arter|[Hh]ighlight|[Pp]laybook|12:00)", words), page


def test_patch_up_lists_who_has_which_injuries(gm, ysolde, tam):
    ship = gm.add_npc("Halcyon", kind="ship", shown=True)
    gm.post(f"npcs/{ship}/injuries/", severity="major", note="Helm")
    for severity in ("minor", "severe"):
        tam.do("injuries", severity=severity)
    form = ysolde.player.browser.get(f"/characters/{ysolde.id}/roll/patch-up/").text
    assert "Tam <small>severe, minor</small>" in form
    assert "Halcyon <small>major</small>" in form
