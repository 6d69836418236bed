"""Open pages are sent what has changed for them, and nothing else."""

import pytest
from django.db import OperationalError

from campaigns.live import regions
from campaigns.live.feed import RELOAD
from campaigns.models import Event
from tenplus.pages import reading
from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages
from tests.support.pages import OpenPage, events
from tests.support.random_play import EVERYTHING, RandomPlay

pytestmark = pytest.mark.usefixtures("db", "no_rate_limits", "nobody_leaves")


@pytest.fixture
def drawn(monkeypatch):
    """The names of the regions that are drawn, from now on."""
    names, draw = [], regions.Renderer._draw
    monkeypatch.setattr(regions.Renderer, "_draw", lambda self, *given: names.append(given[0][0]) or draw(self, *given))
    return names


@pytest.fixture
def room(table):
    room = OpenPages(table.id)
    room.mc, room.ana, room.ben, room.cy = (room.open(person) for person in [table.mc, *table.players])
    room.tv = room.open(table.mc, "tv/")
    return room


def pushed(chunk):
    return "".join(data for kind, data in events(chunk) if kind == "regions")


def kinds(chunk):
    return [kind for kind, _ in events(chunk)]


def play_and_compare(table, seed, steps, pages):
    play, room = RandomPlay(table, seed), OpenPages(table.id)
    for person, path in pages:
        room.open(person, path)
    for number in range(steps):
        step = play.step()
        # Sometimes several actions come in one update.
        if number % 5 == 3:
            continue
        for page, chunk in room.update().items():
            if chunk == RELOAD:
                room.close(page)
                room.add(OpenPage(page.browser, page.url))
            else:
                assert page.same_as_fresh(), step
    assert len(play.succeeded) > len(EVERYTHING) // 3


def table_pages(table):
    mc, (ana, ben, _), (first, second, _) = table.mc, table.players, table.characters
    return [(mc, ""), (mc, f"?sheet={second.id}"), (ana, ""), (ben, f"?sheet={first.id}"), (mc, "tv/")]


def other_pages(table):
    recap = f"/sessions/{table.mc.get('./')['session']}/"
    paths = ("cast/", "prep/", "settings/", "sessions/", "history/?kind=roll", recap)
    return [(person, path) for person in (table.mc, table.players[0]) for path in paths]


@pytest.mark.parametrize("game", ["table", pytest.param("crew", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("pages", "seed", "steps"),
    [
        (table_pages, 1, 40),
        pytest.param(other_pages, 2, 20, marks=[pytest.mark.slow, pytest.mark.once]),
        *(pytest.param(table_pages, seed, 120, marks=[pytest.mark.slow, pytest.mark.once]) for seed in (3, 4)),
        pytest.param(other_pages, 5, 80, marks=[pytest.mark.slow, pytest.mark.once]),
    ],
)
def test_the_old_page_and_what_was_pushed_equal_a_fresh_page(request, game, pages, seed, steps):
    table = request.getfixturevalue(game)
    play_and_compare(table, seed, steps, pages(table))


def test_a_page_that_has_missed_things_is_put_right_when_it_connects(table, mc, ana):
    page, play = OpenPage(ana.browser, f"/campaigns/{table.id}/"), RandomPlay(table, 6)
    for _ in range(25):
        play.step()
    mc.succeed("PUT", "./events/1/star/", {})
    assert OpenPages(table.id).add(page).same_as_fresh()


def test_opening_a_page_draws_it_once(table, ana, drawn):
    page = OpenPage(ana.browser, f"/campaigns/{table.id}/")
    assert {"side", "sheet-stats", "moves"} < set(drawn)
    drawn.clear()
    OpenPages(table.id).add(page)
    assert drawn == []
    assert [kinds(chunk) for chunk in page.heard] == [["in-step"]]


def test_a_chat_line_draws_no_region(room, ana, drawn):
    ana.post("./notes/", text="Hello")
    assert [kinds(chunk) for chunk in room.update().values()] == [["message"]] * 5
    assert drawn == []


def test_a_roll_sends_a_bystander_little_and_draws_nobodys_sheet_or_moves(room, keeler, drawn):
    keeler.roll("under-fire", 10)
    sent = room.update()
    assert pushed(sent[room.ben]).startswith('<div id="offers"')
    assert len(pushed(sent[room.ben])) < 1400
    assert pushed(sent[room.tv]) == ""
    # Each seat's list of secret rolls is looked at, and found to be as it was.
    assert sorted(drawn) == [*["left-out"] * 3, "offer", "offers", *["secret-offers"] * 4]


def test_a_region_is_drawn_once_for_its_audience(room, mc, drawn):
    mc.post("./clocks/", name="Storm", shown=True)
    sent = room.update()
    assert all("Storm" in pushed(chunk) for chunk in sent.values())
    # For the MC, the three players and the TV.
    assert drawn.count("clocks") == 3


SECRETS = {
    "an MC-only note": lambda mc, hidden: mc.post("./notes/", text="Psst", visibility="mc"),
    "a hidden NPC": lambda mc, hidden: mc.add_npc("Dremmer", shown=False),
    "its harm": lambda mc, hidden: mc.post(f"npcs/{hidden}/harm/", amount=2),
    "the MC's notes": lambda mc, hidden: mc.patch(f"npcs/{hidden}/", mc_notes="A traitor"),
    "a hidden clock": lambda mc, hidden: mc.post("./clocks/", name="Storm"),
    "a hidden threat": lambda mc, hidden: mc.post("./threats/", name="Storm", kind="landscape"),
    "a hidden page": lambda mc, hidden: mc.post("./pages/", title="Plans"),
    "a page for another": lambda mc, hidden: mc.post("./pages/", title="Plans", to=[mc.member]),
    "a new invite": lambda mc, hidden: mc.post("./invite/"),
    "undoing one": lambda mc, hidden: mc.undo(),
    "starring one": lambda mc, hidden: mc.succeed("PUT", f"./events/{mc.latest['seq']}/star/", {}),
}


def test_a_secret_action_sends_the_others_nothing(table, room, mc, ana):
    for person, path in other_pages(table):
        if person is ana:
            room.open(ana, path)
    room.open(ana, "history/")
    for name, act in SECRETS.items():
        hidden = mc.add_npc("Rolfball", shown=False)
        room.update()
        act(mc, hidden)
        assert [page for page, chunk in room.update().items() if chunk != b""] == [room.mc], name


def test_what_is_pushed_to_others_is_the_same_whatever_is_sealed(table, room, keeler, bish):
    battle = Battle(table, "held-position", pc(keeler, "a"), pc(bish, "a"), npc("foe", "b"))
    battle.open()
    battle.roll("keeler")
    battle.seal("keeler", {"advance": 2})
    room.update()
    for spend in ({"covering-fire": 1}, {}):
        battle.seal("keeler", spend)
        assert [page for page, chunk in room.update().items() if chunk != b""] == [room.ana]
    assert all(page.same_as_fresh() for page in room.pages)


def test_a_new_role_or_archiving_loads_the_page_again(room, mc, ben):
    mc.patch(f"members/{ben.member}/", role="mc")
    assert [page for page, chunk in room.update().items() if chunk == RELOAD] == [room.ben]
    mc.post("./archive/")
    assert set(room.update().values()) == {RELOAD}


def test_a_page_whose_last_entry_a_restore_took_away_is_loaded_again(table, ana):
    ana.post("./notes/", text="Lost")
    seq, stream = ana.latest["seq"], f"/campaigns/{table.id}/stream/"
    entry = Event.objects.get(campaign=table.id, seq=seq).pk
    assert RELOAD not in ana.browser.get(stream, {"after": seq, "entry": entry}).content
    assert RELOAD in ana.browser.get(stream, {"after": seq, "entry": "another"}).content
    assert RELOAD in ana.browser.get(stream, {"after": seq + 5, "entry": entry}).content
    assert RELOAD in ana.browser.get(stream, {"page": "from another server"}).content


def test_signing_out_ends_that_browsers_stream_alone(room, ana):
    other_device = room.open(ana)
    room.ana.browser.post("/sign-out/")
    sent = room.update()
    assert [page for page, chunk in sent.items() if chunk is None] == [room.ana]
    assert other_device in sent


def test_the_mcs_page_token_shows_a_player_nothing_of_the_mcs(table, mc, ana):
    mc.add_npc("Dremmer", shown=False)
    token = OpenPage(mc.browser, f"/campaigns/{table.id}/").dom.css_first("#live").attrs["data-page"]
    for stream in ("stream/", "tv/stream/"):
        answer = ana.browser.get(f"/campaigns/{table.id}/{stream}", {"page": token})
        assert (answer.status_code, "Dremmer" in answer.text) == (200, False)


def test_a_database_error_part_way_through_an_update_loses_nobodys_entries(room, ana, monkeypatch):
    ana.post("./notes/", text="Hello")
    results, differing = [None, OperationalError()], regions.Renderer.differing

    def fail_for_the_second(renderer, addresses, digests):
        if addresses is room.pages[1].listener.page.addresses and (error := results.pop()):
            raise error
        return differing(renderer, addresses, digests)

    monkeypatch.setattr(regions.Renderer, "differing", fail_for_the_second)
    with pytest.raises(OperationalError):
        room.update()
    assert [kinds(chunk) for chunk in room.update().values()] == [["message"]] * 5


def test_a_pile_of_other_peoples_prompts_hides_none_of_yours(table, mc, ana, keeler, bish, monkeypatch):
    monkeypatch.setattr(reading, "MOST_PROMPTS", 4)
    monkeypatch.setattr(reading, "MOST_EACH", 2)
    for character in [keeler, *[bish] * 5]:
        mc.post(f"{character.path}roll-requests/", move="under-fire")
    shown = [len(OpenPage(each.browser, f"/campaigns/{table.id}/").dom.css(".prompt")) for each in (ana, bish.player)]
    assert shown == [1, 2]


def test_an_archived_table_asks_nothing_and_offers_nothing(table, mc, ana, keeler):
    keeler.roll("read-a-sitch", 10)
    for is_archived in (False, True):
        dom = OpenPage(ana.browser, f"/campaigns/{table.id}/").dom
        found = [bool(dom.css(each)) for each in (".prompt", "#waiting-link:not([hidden])", "#offers > *", "#pause")]
        assert found == [not is_archived] * 4
        mc.post("./archive/")


def test_the_pages_for_printing_have_pause(table, ana, keeler):
    for url in (f"/characters/{keeler.id}/print/", f"/campaigns/{table.id}/moves/"):
        assert OpenPage(ana.browser, url).dom.css("#pause")
