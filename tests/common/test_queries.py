"""How many queries the common requests take, which must not depend on how big a campaign is or how long it has run."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from campaigns.models.values import snapshot
from characters.models import Clock
from characters.selectors import sheets
from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages

pytestmark = [pytest.mark.database, pytest.mark.django_db]

MOST_FOR_THE_TABLE_PAGE = 20


def count(work):
    with CaptureQueriesContext(connection) as queries:
        assert getattr(work(), "status_code", 200) < 300
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


def test_a_longer_campaign_takes_no_more_queries(table, mc, ana, keeler):
    player, host, page = ana.browser, mc.browser, f"/campaigns/{mc.campaign}/"
    room = OpenPages(table.id)
    for browser in (player, host):
        browser.get(page)
    for person in (mc, *table.players):
        room.open(person)
    requests = {
        "roll": lambda: ana.request("POST", f"{keeler.path}rolls/", {"move": "under-fire", "dice": [3, 4]}),
        "its updates": room.update,
        "character": lambda: ana.request("GET", keeler.path),
        "log": lambda: ana.request("GET", "./events/"),
        "history": lambda: player.get(f"{page}history/"),
        "player's table": lambda: player.get(page),
        "MC's table": lambda: host.get(page),
    }

    def counts():
        for character in table.characters:
            character.roll("under-fire", 7)
        room.update()
        return {name: count(request) for name, request in requests.items()}

    short = counts()
    for _ in range(2):
        mc.end_session()
        for character in table.characters * 6:
            character.roll("read-a-sitch", 7)
    assert counts() == short
    assert (short["roll"], short["its updates"]) == (15, 8)


def fill(table, character):
    """Put one of everything on a sheet and on the table."""
    mc = table.mc
    character.do("gear", name="Gun", harm=2, tags=["loud"])
    character.do("counters", name="Stock", value=2)
    character.roll(character.learn("Knack", rolls="nothing", results={"always": {"hold": 2}}), None)
    character.set(private_notes="Afraid")
    mc.post("./factions/", name=f"Owed by {character.name}")
    mc.post("./clocks/", name="Storm", shown=True)
    mc.add_npc("Ride", kind=mc.get(f"games/{mc.get('./')['game']}/")["cast_kinds"][-1], owner=character.id)
    mc.add_npc("Foe", mc_notes="A coward")


def most_for_a_table_page(table):
    page, character = f"/campaigns/{table.id}/", table.characters[0]
    browsers = [(table.mc.browser, ""), (table.mc.browser, f"?sheet={character.id}"), (character.player.browser, "")]
    return max(count(lambda browser=browser, query=query: browser.get(page + query)) for browser, query in browsers)


@pytest.mark.parametrize("game", ["table", "crew"])
def test_the_table_page_keeps_to_its_budget_whatever_the_party_and_cast(request, game):
    table = request.getfixturevalue(game)
    fill(table, table.characters[0])
    few = most_for_a_table_page(table)
    for number in range(5):
        fill(table, table.players[1].create(f"Extra {number}"))
    assert most_for_a_table_page(table) == few <= MOST_FOR_THE_TABLE_PAGE


def test_it_keeps_to_it_in_a_battle_with_help_and_hold_in_play(table, keeler, bish, marie):
    fill(table, keeler)
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b"))
    battle.open()
    battle.roll("keeler")
    battle.seal("keeler", {"advance": 1})
    bish.roll("help", 10, target_roll=marie.roll("read-a-person", 10, target=bish.id)["id"])
    assert most_for_a_table_page(table) <= MOST_FOR_THE_TABLE_PAGE


def test_tables_read_together_give_the_same_rows_as_read_apart(table, keeler):
    fill(table, keeler)
    campaign, models = Campaign.objects.get(pk=table.id), [*sheets.TABLES, Clock]
    together, apart = sheets.rows(campaign), sheets.rows(campaign)
    assert count(lambda: together.load(*models)) == 1
    found = [[[snapshot(row) for row in rows.of(model)] for model in models] for rows in (together, apart)]
    assert found[0] == found[1]
    assert sum(map(bool, found[0])) >= 6


def test_portraits_and_a_picture_on_show_take_no_queries_and_its_pins_two(table, mc, bish, marie):
    fill(table, table.characters[0])
    image = mc.post("./shown-image/", image=mc.add_picture())["id"]
    for character in table.characters:
        card = mc.add_npc("Foe")
        for path in (character.path, f"npcs/{card}/"):
            mc.patch(path, portrait=mc.add_picture())
        character.roll("under-fire", 7)
    battle = Battle(table, "held-position", pc(table.characters[0], "a"), npc("foe", "b", npc=card))
    battle.open()
    battle.roll("keeler")
    battle.seal("keeler", {"advance": 1})
    bish.roll("help", 10, target_roll=marie.roll("read-a-person", 10, target=bish.id)["id"])
    assert most_for_a_table_page(table) <= MOST_FOR_THE_TABLE_PAGE
    for card in mc.get("./npcs/"):
        mc.post(f"images/{image}/pins/", target=card["id"], x=0, y=0)
    assert most_for_a_table_page(table) <= MOST_FOR_THE_TABLE_PAGE + 2
