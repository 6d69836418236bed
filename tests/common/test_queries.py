"""How many queries the common requests take, which must not depend on how long a campaign has run."""

from django.db import connection
from django.test.utils import CaptureQueriesContext


def count(request):
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code < 300
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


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
    assert short["roll"] == 14
