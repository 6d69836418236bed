import re

import pytest

from campaigns.models import Campaign, Member
from campaigns.services import action
from tests.common.test_queries import count
from tests.support.battle import Battle, npc, pc
from tests.support.stored import nothing_changes
from tests.support.table import text_of

pytestmark = pytest.mark.database


def news(person):
    [found] = (each for each in person.get("unread/") if each["campaign"] == person.campaign)
    return found["waiting"], found["unread"], found["for_you"]


def read(person, **markers):
    return person.succeed("PUT", "./read/", markers or {"seq": person.latest["seq"]})


def table_page(person):
    return person.browser.get(f"/campaigns/{person.campaign}/").text


def test_only_other_peoples_entries_that_you_may_see_are_unread(table, mc, ana, ben):
    cy = table.players[2]
    for person in (mc, ana, ben, cy):
        read(person)
    first = ana.post("./notes/", text="Over to you, @Cy")["seq"]
    ana.post("./notes/", text="Psst", to=[ben.member])
    mc.post("./notes/", text="A trap for @Ben", visibility="mc")
    assert [news(person)[1:] for person in (ana, ben, cy)] == [(0, 0), (2, 1), (1, 1)]
    assert news(mc)[1] == 2
    assert re.findall(r'class="tag[^>]*>([^<]+)<', ben.browser.get("/").text)[-2:] == ["1 post for you", "2 unread"]
    assert f'data-first="{first}"' in table_page(ben)
    assert 'data-first=""' in table_page(ana)
    read(ben, seq=first)
    assert news(ben) == (0, 1, 1)


def test_a_newcomer_has_only_what_came_after_them_to_read(mc, outsider):
    outsider.campaign = outsider.post("campaigns/join/", code=mc.get("./")["invite_code"])["id"]
    mc.post("./notes/", text="Welcome")
    assert news(outsider) == (0, 1, 0)


def test_a_marker_goes_neither_back_nor_past_the_end_and_tells_nobody(
    ana, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(action, "commit_listeners", [print])
    before = list(Campaign.objects.values())
    with django_capture_on_commit_callbacks() as told:
        assert read(ana, seq=999_999, summary=9) == {"seq": ana.latest["seq"], "summary": 0}
        assert read(ana, seq=1)["seq"] == ana.latest["seq"]
    assert (told, list(Campaign.objects.values())) == ([], before)


def test_the_list_and_the_table_agree_on_what_waits(table, mc, ana, ben, keeler, bish, marie):
    def counts():
        people = (mc, *table.players)
        listed = [news(person)[0] for person in people]
        assert listed == [int(re.search(r'data-count="(\d+)"', table_page(person))[1]) for person in people]
        return listed

    keeler.roll("go-aggro", 10, target=bish.id)
    keeler.do("specials", partner=marie.id)
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b"))
    assert counts() == [1, 0, 1, 1]
    battle.open()
    assert counts()[1] == 1
    battle.roll("keeler")
    battle.seal("keeler", {"advance": 1})
    mc.delete(f"members/{ben.member}/")
    table.players.remove(ben)
    assert counts()[1] == 0
    mc.post("./archive/")
    assert counts() == [0, 0, 0]


def test_the_list_takes_no_more_queries_for_more_campaigns(mc, ana):
    browser = ana.browser
    few = count(lambda: browser.get("/"))
    for number in range(4):
        campaign = mc.post("campaigns/", name=f"Table {number}", game="uncharted-worlds")
        ana.post("campaigns/join/", code=campaign["invite_code"])
        mc.post(f"campaigns/{campaign['id']}/notes/", text="Hello")
    assert count(lambda: browser.get("/")) == few <= 10
    assert [each["unread"] for each in ana.get("unread/")[1:]] == [1] * 4


def test_a_player_is_shown_the_last_summary_until_they_put_it_away(mc, ana, ben):
    def is_shown(text):
        return [text in table_page(person) for person in (ana, ben)]

    first = mc.end_session()["id"]
    assert is_shown("Last time") == [False, False]
    mc.patch(f"sessions/{first}/", summary="The pump **broke**.", mc_notes="Rolf did it.")
    mc.start_session()
    read(ben, summary=1)
    assert is_shown("The pump <strong>broke</strong>.") == [True, False]
    assert is_shown("Rolf did it") == [False, False]
    mc.patch(f"sessions/{mc.end_session()['id']}/", summary="It was mended.")
    assert (is_shown("<p>It was mended."), is_shown("<strong>broke")) == ([True, True], [False, False])


def test_a_forgotten_tab_polls_without_being_here(ana, ben):
    seq = ana.post("./notes/", text="Psst", to=[ben.member])["seq"]
    address = f"/campaigns/{ben.campaign}/news/"
    assert ben.browser.get(f"{address}?away").json() == {"waiting": [], "post": seq}
    assert not Member.objects.get(pk=ben.member).seen_at
    ben.browser.get(address)
    assert Member.objects.get(pk=ben.member).seen_at


def test_an_mc_who_views_as_a_player_learns_nothing_of_theirs_and_marks_nothing(mc, ben, keeler, bish):
    browser, prefix = mc.browser, f"/as/{ben.member}"

    def pages():
        paths = [f"{prefix}/campaigns/{mc.campaign}/{page}" for page in ("news/", "last-time/")]
        return [text_of(browser.get(path)) for path in [*paths, f"{prefix}/api/v1/campaigns/{mc.campaign}/hooks/"]]

    before = pages()
    keeler.do("specials", partner=bish.id)
    ben.post(f"members/{ben.member}/hooks/", url="pbul://token")
    assert pages() == before
    assert "data-read" not in text_of(browser.get(f"{prefix}/campaigns/{mc.campaign}/"))
    with nothing_changes():
        address = f"{prefix}/api/v1/campaigns/{mc.campaign}/read/"
        assert browser.put(address, {"seq": 999}, "application/json").status_code >= 400


def test_the_first_releases_address_still_gives_a_number(ana, keeler):
    keeler.roll("read-a-sitch", 8)
    assert ana.browser.get(f"/campaigns/{ana.campaign}/waiting/").text == "1"
