"""The proof of a secret: whatever it holds, everyone else can get exactly the same."""

import re
from functools import cache

from django.db import transaction
from django.urls import URLResolver, get_resolver

from tests.support.feed import OpenPages
from tests.support.still import held_still
from tests.support.table import read_whole

# What differs between two runs anyway: the clock, and the mask on the CSRF token.
NOISE = re.compile(r'\d{4}-\d\d-\d\d[T ][\d:.+Z]+|· \d\d:\d\d ·|"X-CSRFToken": "\w+"|csrfmiddlewaretoken" value="\w+"')


def _routes(patterns, before=""):
    for each in patterns:
        route = before + str(each.pattern)
        yield from _routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


@cache
def addresses_under(kind):
    """Every page and route that takes only the id of a campaign, a character or the like, new ones included."""
    found = (route for route in _routes(get_resolver().url_patterns) if route.count("<") == 1)
    return sorted({f"/{route}" for route in found if route.removeprefix("api/v1/").startswith(f"{kind}/<slug:id>")})


def all_they_can_get(person, characters, words=(), also=()):
    """By address. `words` are searched for."""
    campaign, browser = f"/campaigns/{person.campaign}/", person.browser
    ids = [("campaigns", person.campaign), ("sessions", person.get("./")["session"])]
    ids += [("characters", each.id) for each in characters]
    addresses = [route.replace("<slug:id>", id) for kind, id in ids for route in addresses_under(kind)]
    addresses += [f"{campaign}?sheet={each.id}" for each in characters]
    addresses += [campaign + page for page in ("log/?up_to=999", "stream/?after=0", "tv/stream/?after=0")]
    addresses += [f"/api/v1{campaign}stream/?after=0", "/api/v1/characters/", "/api/v1/campaigns/", "/", *also]
    searches = [f"{campaign}history/", f"{campaign}search/", f"/api/v1{campaign}events/", f"/api/v1{campaign}search/"]
    addresses += [f"{address}?q={word}" for address in searches for word in words]
    got = {}
    for address in addresses:
        response = read_whole(browser.get(address))
        assert response.status_code < 500, address
        got[address] = response.status_code, response.get("ETag"), NOISE.sub("", response.content.decode())
    # Refusals are all alike, so a proof that got only those would prove nothing.
    assert sum(status == 200 for status, _, _ in got.values()) > 40
    return got


def pushed_to(page):
    """Since it connected."""
    return NOISE.sub("", b"".join(page.heard[1:]).decode())


def prove_blind(table, secrets, *, to, known_to, words=(), character=None):
    """Play each of `secrets` in a world of its own. `to` can't tell those apart, and `known_to` can.

    A secret may return more addresses to try. `character` is the one whose sheet is read.
    """
    worlds, characters = [], [character or table.characters[0]]
    for secret in secrets:
        with transaction.atomic(), held_still("secret"):
            room = OpenPages(table.id)
            pages = [room.open(to, path) for path in ("", f"?sheet={characters[0].id}", "prep/", "tv/")]
            confidant = room.open(known_to)
            also = secret() or ()
            room.update()
            pushed = {f"pushed to {page.url}": pushed_to(page) for page in pages}
            worlds.append((pushed | all_they_can_get(to, characters, words, also), pushed_to(confidant)))
            transaction.set_rollback(True)
    (first, told_first), *others = worlds
    for seen, told in others:
        assert seen.keys() == first.keys()
        for address in seen:
            assert seen[address] == first[address], address
        assert told != told_first
