import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

MARKUP = '<img src=x onerror="alert(1)">{{ 7|add:7 }}{roller}'


def test_every_page_has_a_strict_policy_and_no_inline_script_or_style(ana, keeler):
    for page in ("/", "/api/v1/docs/", "/nowhere/", f"/campaigns/{ana.campaign}/"):
        response = ana.browser.get(page)
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert "unsafe" not in response["Content-Security-Policy"]
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", response.text), page


def test_what_people_type_stays_text(mc, ana, keeler, bish):
    keeler.set(name=MARKUP, notes=MARKUP, playbook=MARKUP)
    keeler.do("gear", name=MARKUP, tags=[MARKUP])
    keeler.roll(keeler.learn(MARKUP, stat="hard", results={"10+": {"text": MARKUP, "hold": 1}}), 10)
    keeler.roll("go-aggro", 10, target=bish.id, subject=MARKUP)
    mc.add_npc(MARKUP, description=MARKUP)
    ana.post("./notes/", text=f"{MARKUP}\n\ndata: forged\r\nid: 999")
    assert MARKUP in bish.prompt("go-aggro")["text"]
    for page in ("", f"?sheet={keeler.id}", "cast/", "settings/", "stream/?after=0"):
        text = mc.browser.get(f"/campaigns/{mc.campaign}/{page}").text
        assert "&lt;img" in text
        assert "<img" not in text
        assert "\nid: 999" not in text or "stream" not in page


@pytest.mark.parametrize(
    ("query", "shows"),
    [
        ("", ["Roll 2d6 + 3", "Miss 8%", "7–9 33%", "10+ 58%", "marks experience"]),
        ("use_forward=false&modifier=−4", ["Roll 2d6 − 2", "Miss 72%"]),
        ("modifier=-", ["Roll 2d6 + 3"]),
    ],
)
def test_the_roll_form_shows_the_sum_and_the_exact_odds(ana, keeler, query, shows):
    keeler.set(stats={"hard": 2}, forward=1, highlights=["hard"])
    text = ana.browser.get(f"/characters/{keeler.id}/roll/attack/?sum&{query}").text
    assert [each for each in shows if each not in text] == []


@pytest.mark.parametrize(("move", "offered"), [("read-a-person", ["Rolf"]), ("attack", ["Rolf", "Hauler"])])
def test_a_vehicle_can_be_attacked_but_not_read_and_never_by_its_owner(mc, ana, keeler, move, offered):
    cards = {
        "Rolf": mc.add_npc("Rolf", shown=True),
        "Hauler": mc.add_npc("Hauler", kind="vehicle", shown=True),
        "Wasp": mc.add_npc("Wasp", kind="vehicle", shown=True, owner=keeler.id),
    }
    text = ana.browser.get(f"/characters/{keeler.id}/roll/{move}/").text
    assert [name for name, card in cards.items() if f"roll-target-{card}" in text] == offered


def test_debugging_adds_no_script_to_a_page(mc, settings):
    def scripts():
        return re.findall(r"<script[^>]*>", mc.browser.get(f"/campaigns/{mc.campaign}/").text)

    usual = scripts()
    settings.DEBUG = True
    assert len(scripts()) == len(usual) > 0


def test_a_harm_roll_of_ten_does_not_look_like_a_success(ana, keeler):
    keeler.do("harm", amount=2)
    keeler.answer("harm-roll", "roll", dice=[5, 5])
    entry = ana.browser.get(f"/campaigns/{ana.campaign}/stream/?after={ana.latest['seq'] - 1}").text
    assert 'class="entry bad"' in entry


def test_earlier_entries_come_a_page_at_a_time_with_none_missed(mc, monkeypatch):
    monkeypatch.setattr("campaigns.views.log.PAGE_SIZE", 4)
    seen, page = [], f"/campaigns/{mc.campaign}/"
    while page:
        text = mc.browser.get(page).text
        seen[:0] = map(int, re.findall(r'id="entry-(\d+)"', text))
        page = next(iter(re.findall(r'hx-get="([^"]*up_to[^"]*)"', text)), None)
    assert seen == [entry["seq"] for entry in mc.log]


def test_the_table_takes_no_more_queries_with_a_longer_log_and_a_bigger_party(mc, ana, keeler):
    def queries():
        keeler.roll("under-fire", 8)
        browsers = [ana.browser, mc.browser]
        with CaptureQueriesContext(connection) as captured:
            for browser in browsers:
                browser.get(f"/campaigns/{mc.campaign}/")
            mc.get("./characters/")
        return len(captured)

    few = queries()
    for number in range(6):
        ana.create(f"Extra {number}").roll("open-brain", 8)
        keeler.do("gear", name="Rope")
    assert queries() == few
