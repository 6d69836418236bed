"""How many queries the common requests take, which must not depend on how long a campaign has run."""

import pytest
from django.db import connection

from campaigns.models import Event, Member, Prompt, prepared
from campaigns.selectors.access import rows_by_id
from characters.models import Character


def count(request):
    queries = []

    # Django's own log of queries lacks the text of one that PostgreSQL has prepared.
    def note(execute, sql, *details):
        queries.append(sql)
        return execute(sql, *details)

    with connection.execute_wrapper(note):
        assert request().status_code < 300
    return sum("SAVEPOINT" not in sql for sql in queries)


def test_a_longer_campaign_takes_no_more_queries(table, mc, ana, keeler):
    player, host, page = ana.browser, mc.browser, f"/campaigns/{mc.campaign}/"
    requests = {
        "roll": lambda: ana.request("POST", f"{keeler.path}rolls/", {"move": "under-fire", "dice": [3, 4]}),
        "character": lambda: ana.request("GET", keeler.path),
        "log": lambda: ana.request("GET", "./events/"),
        "history": lambda: player.get(f"{page}history/"),
        "player's table": lambda: player.get(page),
        "MC's table": lambda: host.get(page),
    }

    def counts():
        for character in table.characters:
            character.roll("under-fire", 7)
        return {name: count(request) for name, request in requests.items()}

    short = counts()
    for _ in range(4):
        mc.end_session()
        for character in table.characters * 6:
            character.roll("read-a-sitch", 7)
    assert counts() == short
    assert short["roll"] == 15


@pytest.mark.parametrize("model", [Character, Event, Member, Prompt])
def test_a_prepared_query_gives_what_the_orm_gives(table, keeler, model):
    keeler.roll("under-fire", 7)
    expected = list(model.objects.all())
    for rows in (expected, expected[:1]):
        found = rows_by_id(model, tuple(row.pk for row in rows))
        assert [{**vars(row), "_state": row._state.adding} for row in found] == [
            {**vars(row), "_state": False} for row in rows
        ]


def test_a_prepared_query_is_built_once_and_takes_its_arguments_in_any_order(mc, ana):
    built = []

    @prepared.prepared
    def entries(least: int, campaign: str, kinds: tuple[str, ...]):
        built.append(1)
        return Event.objects.filter(kind__in=kinds, campaign=campaign, seq__gte=least, seq__lt=99).select_related(
            "member"
        )

    assert [entry.member.name for entry in entries(3, mc.campaign, ("member", "note"))] == ["Ben", "Cy", "Mara"]
    assert [entry.seq for entry in entries(1, mc.campaign, ("campaign", "' OR 1=1"))] == [1]
    assert built == [1]
