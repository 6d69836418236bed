"""Every route, as its owner, another player, the MC, an outsider and nobody."""

import re

from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns.models import Token
from tests.api.routes import (
    ANYONE,
    API,
    GONE,
    HIDDEN,
    MC,
    MEMBERS,
    OK,
    ONLY_THEIRS,
    OWNER,
    PLAYER,
    SIGNED_IN,
    WHO,
    fill,
)

PAGES = [
    ("GET /", ANYONE),
    ("GET /healthz", ANYONE),
    ("GET /manifest.webmanifest", ANYONE),
    ("GET /sign-up/", ANYONE),
    ("GET /sign-in/", ANYONE),
    ("POST /sign-out/", ANYONE),
    ("GET /join/{code}/", ANYONE),
    ("GET /join/seat/{seat-link}/", ANYONE),
    ("GET /members/{guest}/seat-link/", MC),
    *((f"GET /campaigns/{{{game}}}/search/?q=the", MEMBERS) for game in ("aw", "uw")),
    ("GET /campaigns/{aw}/spectators/new/", MC),
    *((f"GET /watch/{{spectator-link}}/{page}", ANYONE) for page in ("", "overlay/", "stream/")),
    ("GET /account/", SIGNED_IN),
    ("GET /account/tokens/", SIGNED_IN),
    ("POST /account/tokens/{token}/revoke/", ONLY_THEIRS),
    ("GET /games/", SIGNED_IN),
    ("GET /games/import/", SIGNED_IN),
    ("GET /games/import/?version_of={game}", HIDDEN),
    ("GET /campaigns/{aw}/game/?to={game}:1", MC),
    ("GET /games/schema.json", ANYONE),
    ("GET /game-drafts/new/", SIGNED_IN),
    *(
        (f"GET /game-drafts/{{draft}}/{page}", HIDDEN)
        for page in ("", "stats/", "fields/salt/", "moves/wade-in/", "playbooks/pilot/", "modules/playbooks/off/")
    ),
    ("GET /campaigns/new/", SIGNED_IN),
    ("GET /campaigns/import/", SIGNED_IN),
    *(
        (f"GET /campaigns/{{{game}}}/{page}/", MEMBERS)
        for game in ("aw", "uw")
        for page in ("prep", "pages/new", "sessions", "history", "history/1", "tv", "tv/stream", "moves")
    ),
    *((f"GET /campaigns/{{aw}}/{things}/new/", MC) for things in ("threats", "clocks")),
    ("GET /campaigns/{aw}/notes/{note}/", PLAYER),
    ("GET /campaigns/{aw}/pictures/", MEMBERS),
    ("GET /campaigns/{aw}/pictures/show/", MC),
    ("GET /images/{map}/", MEMBERS),
    ("GET /images/{hidden-image}/", HIDDEN),
    ("GET /images/{map}/small.webp", [OK, OK, OK, GONE, GONE]),
    ("GET /images/{hidden-image}/full.webp", [GONE, GONE, OK, GONE, GONE]),
    ("GET /characters/{keeler}/portrait/", OWNER),
    ("GET /npcs/{car}/portrait/", OWNER),
    ("GET /pages/{page}/pictures/", MEMBERS),
    ("GET /threats/{threat}/", MC),
    ("GET /threats/{threat}/place/", MC),
    ("GET /threats/{hidden-threat}/place/", HIDDEN),
    *(
        (f"GET /campaigns/{{aw}}/{page}/", MC)
        for page in ("mc-moves", "copy", "order/npcs", "order/threats", "order/pages")
    ),
    ("GET /rolls/{roll}/mc-moves/", MC),
    ("GET /characters/{keeler}/gear/order/", OWNER),
    ("GET /clocks/{clock}/", MC),
    ("GET /pages/{page}/", MEMBERS),
    ("GET /pages/{hidden-page}/", HIDDEN),
    ("GET /sessions/{session}/", MEMBERS),
    ("GET /sessions/{session}/edit/", MC),
    ("GET /characters/{keeler}/print/", MEMBERS),
    *(
        (f"GET /campaigns/{{{game}}}/{page}", MEMBERS)
        for game in ("aw", "uw")
        for page in (
            "",
            "cast/",
            "settings/",
            "waiting/",
            "news/",
            "last-time/",
            "log/",
            "stream/",
            "characters/new/",
            "characters/new/blank/",
            "characters/import/",
            "npcs/new/",
        )
    ),
    *((f"GET /campaigns/{{aw}}/{page}/", MC) for page in ("invite", "factions/new", "moves/new", "wordings/attack")),
    *(
        (f"GET /characters/{{keeler}}/{page}/", OWNER)
        for page in ("details", "harm", "heal", "moves/new", "moves/learn", "up-to-date", "gear/new", "counters/new")
    ),
    ("GET /characters/{keeler}/new-block/", OWNER),
    ("GET /characters/{keeler}/blocks/{block}/", MEMBERS),
    *((f"GET /characters/{{ysolde}}/{items}/new/", OWNER) for items in ("injuries", "debilities", "data-points")),
    *((f"GET /{items}/{{{items}}}/", OWNER) for items in ("gear", "counters", "injuries", "debilities", "data-points")),
    *((f"GET /npcs/{{ship}}/{items}/new/", MEMBERS) for items in ("injuries", "debilities", "cargo")),
    ("GET /cargo/{cargo}/", MEMBERS),
    *((f"GET /campaigns/{{uw}}/{page}/", MEMBERS) for page in ("ship", "ship/print")),
    ("GET /characters/{keeler}/debts/{faction}/", MEMBERS),
    ("GET /characters/{keeler}/roll/attack/", MEMBERS),
    ("GET /characters/{keeler}/request/", MC),
    *((f"GET /characters/{{keeler}}/{page}/", OWNER) for page in ("hx-round", "gigs/new")),
    ("GET /characters/{keeler}/specials/new/", PLAYER),
    ("GET /characters/{improving}/improve/", OWNER),
    ("GET /holds/{hold}/", OWNER),
    ("GET /npcs/{car}/", OWNER),
    ("GET /npcs/{hidden}/", HIDDEN),
    ("GET /npcs/{car}/harm/", OWNER),
    ("GET /factions/{faction}/", MC),
    ("GET /custom-moves/{move}/", OWNER),
    ("GET /campaigns/{aw}/rulebook/", MEMBERS),
    ("GET /campaigns/{aw}/playbooks/new/", MC),
    ("GET /playbooks/{playbook}/", MC),
    ("GET /rolls/{roll}/revise/", MC),
    ("GET /campaigns/{aw}/view-as/", MC),
    ("GET /campaigns/{aw}/battles/", MEMBERS),
    ("GET /campaigns/{aw}/battles/new/", MC),
    ("GET /battles/{war}/", MEMBERS),
    *(
        (f"GET /battles/{{war}}/{page}/", MC)
        for page in ("combatants", "combatants/rolf", "reward", "spenders/rolf/spend")
    ),
    *((f"GET /battles/{{war}}/{page}/", OWNER) for page in ("spenders/dez/roll", "board/keeler/rolf")),
]
ENTRIES = [(entry[0].replace(" ", " /api/v1/"), *entry[1:]) for entry in API] + PAGES


def outcome(person, method, path, body):
    with transaction.atomic():
        if not path.startswith("/api/"):
            response = (person.browser if person else Client()).generic(method, path)
        elif person:
            response = person.request(method, path.removeprefix("/api/v1/"), body)
        else:
            response = Client().generic(method, path)
        transaction.set_rollback(True)
    if response.status_code == 401 or response.get("Location", "").startswith("/sign-in/"):
        return WHO
    return OK if response.status_code < 400 else response.status_code


def test_every_route_lets_in_exactly_whom_it_should(things, ana, ben, mc, outsider):
    found, expected = {}, {}
    for request, allowed, *body in ENTRIES:
        method, path = fill(request, things).split()
        data = fill(body[0], things) if body else None
        found[request] = [outcome(person, method, path, data) for person in (ana, ben, mc, outsider, None)]
        expected[request] = allowed
    assert found == expected


def all_routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern.url_patterns, prefix + str(pattern.pattern))
        elif view := getattr(pattern.callback, "cls", None):
            methods = (method for method in ("get", "post", "put", "patch", "delete") if hasattr(view, method))
            yield from ((prefix + str(pattern.pattern), method.upper()) for method in methods)
        else:
            yield prefix + str(pattern.pattern), "any"


def test_every_route_has_an_entry():
    covered = set()
    for request, *_ in ENTRIES:
        method, path = re.sub(r"\{[\w-]+\}", "1", request).partition("?")[0].split()
        match = get_resolver().resolve(path)
        covered.add((match.route, method if hasattr(match.func, "cls") else "any"))
    assert set(all_routes(get_resolver().url_patterns)) == covered


def test_a_read_only_token_can_write_nothing(things, mc):
    Token.objects.filter(user=mc.user).update(read_only=True)
    for route in API:
        refusal = 404 if route.allowed is ONLY_THEIRS else 403
        assert mc.request(*route.filled(things)).status_code == (200 if route.method == "GET" else refusal), (
            route.request
        )
