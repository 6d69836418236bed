"""Every route, as its owner, another player, the MC, an outsider and nobody."""

import json
import re
from pathlib import Path

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns.models import Token
from tests.support.battle import Battle, npc, pc

# What the owner, another player, the MC, an outsider and nobody get.
OK, NO, GONE, WHO = "allowed", 403, 404, "asked to sign in"
ANYONE = [OK, OK, OK, OK, OK]
SIGNED_IN = [OK, OK, OK, OK, WHO]
MEMBERS = [OK, OK, OK, GONE, WHO]
OWNER = [OK, NO, OK, GONE, WHO]
MC = [NO, NO, OK, GONE, WHO]
HIDDEN = [GONE, GONE, OK, GONE, WHO]
ONLY_THEIRS = [OK, GONE, GONE, GONE, WHO]

EMPTY_CAMPAIGN = {
    "format": "tenplus-campaign",
    "version": 1,
    "campaign": {"id": "0" * 20, "name": "Empty", "game": "apocalypse-world", "session": None, "seq": 0},
}
CHARACTER_FILE = json.loads((Path(__file__).parents[1] / "imports/files/tenplus-1.json").read_bytes())

# Each line is a request that really succeeds for whoever is allowed. Names in braces are those of `things`.
API = [
    ("GET games/", SIGNED_IN),
    ("GET games/apocalypse-world/", SIGNED_IN),
    ("GET schema/", ANYONE),
    ("GET docs/", ANYONE),
    ("GET campaigns/", SIGNED_IN),
    ("POST campaigns/", SIGNED_IN, {"name": "New", "game": "apocalypse-world"}),
    ("POST campaigns/join/", SIGNED_IN, {"code": "{code}"}),
    ("GET campaigns/{aw}/", MEMBERS),
    ("PATCH campaigns/{aw}/", MC, {"name": "Renamed"}),
    ("POST campaigns/{aw}/archive/", MC),
    ("DELETE campaigns/{aw}/archive/", MC),
    ("POST campaigns/{idle}/delete/", MC, {"name": "idle"}),
    ("GET campaigns/{aw}/export/", MEMBERS),
    ("GET campaigns/import/", SIGNED_IN),
    ("POST campaigns/import/", SIGNED_IN, EMPTY_CAMPAIGN),
    ("POST campaigns/{aw}/pause/", MEMBERS),
    ("POST campaigns/{aw}/resume/", MC),
    ("GET campaigns/{aw}/boundaries/", MEMBERS),
    ("POST campaigns/{aw}/boundaries/", MEMBERS, {"kind": "veil", "text": "Surgery"}),
    ("DELETE boundaries/{boundary}/", MC),
    ("GET campaigns/{aw}/pages/", MEMBERS),
    ("POST campaigns/{aw}/pages/", MEMBERS, {"title": "Names"}),
    ("PATCH pages/{page}/", MEMBERS, {"text": "The culvert"}),
    ("DELETE pages/{page}/", MEMBERS),
    ("PATCH pages/{hidden-page}/", HIDDEN),
    ("GET campaigns/{aw}/threats/", MEMBERS),
    ("POST campaigns/{aw}/threats/", MC, {"name": "Dremmer", "kind": "warlord"}),
    ("GET threats/{threat}/", MEMBERS),
    ("GET threats/{hidden-threat}/", HIDDEN),
    ("PATCH threats/{threat}/", MC, {"impulse": "To spread"}),
    ("DELETE threats/{threat}/", MC),
    ("GET campaigns/{aw}/clocks/", MEMBERS),
    ("POST campaigns/{aw}/clocks/", MC, {"name": "The well runs dry"}),
    ("GET clocks/{clock}/", MEMBERS),
    ("PATCH clocks/{clock}/", MC, {"filled": 2}),
    ("PATCH clocks/{hidden-clock}/", HIDDEN),
    ("DELETE clocks/{clock}/", MC),
    ("POST campaigns/{aw}/invite/", MC),
    ("DELETE campaigns/{aw}/invite/", MC),
    ("GET campaigns/{aw}/members/", MEMBERS),
    ("PATCH members/{member}/", OWNER, {"name": "Anna"}),
    ("DELETE members/{member}/", OWNER),
    ("GET campaigns/{aw}/sessions/", MEMBERS),
    ("POST campaigns/{idle}/sessions/", MC),
    ("POST sessions/{session}/end/", MC),
    ("PATCH sessions/{session}/", MC, {"title": "Dust"}),
    *(
        (f"GET sessions/{{session}}/{part}", MEMBERS)
        for part in ("", "recap/", "recap.md", "log.md", "log.csv", "log.json")
    ),
    ("GET campaigns/{aw}/events/", MEMBERS),
    ("PUT campaigns/{aw}/events/{note}/star/", MEMBERS),
    ("POST campaigns/{aw}/events/{note}/undo/", OWNER),
    ("GET campaigns/{aw}/stream/", MEMBERS),
    ("POST campaigns/{aw}/notes/", MEMBERS, {"text": "Hello"}),
    ("GET campaigns/{aw}/prompts/", MEMBERS),
    ("POST prompts/{prompt}/answer/", OWNER, {"choices": ["route"]}),
    ("POST prompts/{prompt}/dismiss/", MC),
    ("GET characters/", SIGNED_IN),
    ("GET campaigns/{aw}/characters/", MEMBERS),
    ("POST campaigns/{aw}/characters/", MEMBERS, {"name": "Dez"}),
    ("POST campaigns/{aw}/characters/import/", MEMBERS, CHARACTER_FILE),
    ("GET characters/{keeler}/", MEMBERS),
    ("GET characters/{keeler}/export/", MEMBERS),
    ("PATCH characters/{keeler}/", OWNER, {"armor": 1}),
    ("POST characters/{keeler}/retire/", OWNER),
    ("POST characters/{retired}/bring-back/", OWNER),
    ("POST characters/{keeler}/hand-over/", MC, {"member": None}),
    ("POST characters/{keeler}/harm/", OWNER, {"amount": 1}),
    ("POST characters/{keeler}/heal/", OWNER, {"amount": 1}),
    ("POST characters/{keeler}/untenable/", OWNER),
    ("POST characters/{keeler}/experience/", OWNER),
    ("POST characters/{ysolde}/trigger/", OWNER),
    ("POST characters/{keeler}/hx/", OWNER, {"other": "{bish}", "amount": 1}),
    ("POST characters/{keeler}/new-highlights/", OWNER),
    ("PATCH holds/{hold}/", OWNER, {"amount": 0}),
    ("POST holds/{hold}/spend/", OWNER, {"choice": "truth"}),
    ("POST characters/{keeler}/gear/", OWNER, {"name": "Rope"}),
    ("POST characters/{keeler}/counters/", OWNER, {"name": "Stock"}),
    ("POST characters/{ysolde}/injuries/", OWNER, {"severity": "minor"}),
    ("POST characters/{ysolde}/debilities/", OWNER, {"note": "A limp"}),
    ("POST characters/{ysolde}/data-points/", OWNER, {"subject": "It"}),
    *(
        (f"{method} {items}/{{{items}}}/", OWNER)
        for items in ("gear", "counters", "injuries", "debilities", "data-points")
        for method in ("PATCH", "DELETE")
    ),
    ("GET campaigns/{aw}/npcs/", MEMBERS),
    ("POST campaigns/{aw}/npcs/", MC, {"name": "Rolfball"}),
    ("GET npcs/{car}/", MEMBERS),
    ("GET npcs/{hidden}/", HIDDEN),
    ("PATCH npcs/{car}/", OWNER, {"speed": 1}),
    ("DELETE npcs/{car}/", OWNER),
    ("POST npcs/{car}/harm/", OWNER, {"amount": 1}),
    ("POST npcs/{ship}/injuries/", MEMBERS, {"severity": "minor"}),
    ("POST npcs/{ship}/debilities/", MEMBERS, {"note": "Rattles"}),
    ("GET campaigns/{aw}/factions/", MEMBERS),
    ("POST campaigns/{aw}/factions/", MC, {"name": "The Docks"}),
    ("PATCH factions/{faction}/", MC, {"name": "The Docks"}),
    ("DELETE factions/{faction}/", MC),
    ("POST characters/{keeler}/debts/", OWNER, {"faction": "{faction}", "action": "favor"}),
    ("POST characters/{keeler}/debts/call/", MC, {"faction": "{faction}"}),
    ("GET characters/{keeler}/moves/", MEMBERS),
    ("GET campaigns/{aw}/custom-moves/", MEMBERS),
    ("POST campaigns/{aw}/custom-moves/", OWNER, {"name": "Mine", "character": "{keeler}"}),
    ("PATCH custom-moves/{move}/", OWNER, {"name": "Renamed"}),
    ("DELETE custom-moves/{move}/", OWNER),
    ("PUT campaigns/{aw}/wordings/attack/", MC, {"name": "Ambush"}),
    ("DELETE campaigns/{aw}/wordings/attack/", MC),
    ("GET campaigns/{aw}/playbooks/", MEMBERS),
    ("POST campaigns/{aw}/playbooks/", MC, {"name": "Waterbearer"}),
    ("DELETE playbooks/{playbook}/", MC),
    ("POST characters/{keeler}/rolls/", OWNER, {"move": "under-fire"}),
    ("POST characters/{keeler}/roll-requests/", MC, {"move": "under-fire"}),
    ("GET rolls/{roll}/", MEMBERS),
    ("POST rolls/{roll}/revise/", MC, {"modifier": 1}),
    ("POST rolls/{roll}/data-point/", OWNER, {"data_point": "{data-points}"}),
    ("GET campaigns/{uw}/markers/", MEMBERS),
    ("DELETE markers/{marker}/", MC),
    ("GET campaigns/{aw}/battles/", MEMBERS),
    ("POST campaigns/{aw}/battles/", MC, {"kind": "free-for-all", "combatants": [{"name": "Rolfball"}]}),
    ("GET battles/{war}/", MEMBERS),
    ("PATCH battles/{war}/", MC, {"aims": {"a": "rolf"}}),
    ("POST battles/{brawl}/combatants/", MC, {"name": "Tum Tum"}),
    ("PATCH battles/{brawl}/combatants/rolf/", MC, {"weapon": 2}),
    ("POST battles/{brawl}/open/", MC),
    ("POST battles/{war}/spenders/dez/roll/", OWNER),
    ("PUT battles/{war}/spenders/nix/spend/", [OK, NO, NO, GONE, WHO], {"round": 1, "spend": []}),
    ("PUT battles/{war}/spenders/rolf/spend/", MC, {"round": 1, "spend": []}),
    ("POST battles/{war}/spenders/dez/pass/", MC),
    ("POST battles/{war}/reward/", MC, {"combatant": "dez", "reward": "armor"}),
    ("POST battles/{war}/board/", OWNER, {"combatant": "keeler", "car": "rolf"}),
    ("POST battles/{war}/end/", MC),
]
PAGES = [
    ("GET /", ANYONE),
    ("GET /healthz", ANYONE),
    ("GET /sign-up/", ANYONE),
    ("GET /sign-in/", ANYONE),
    ("POST /sign-out/", ANYONE),
    ("GET /join/{code}/", ANYONE),
    ("GET /account/", SIGNED_IN),
    ("GET /account/tokens/", SIGNED_IN),
    ("POST /account/tokens/{token}/revoke/", ONLY_THEIRS),
    ("GET /campaigns/new/", SIGNED_IN),
    ("GET /campaigns/import/", SIGNED_IN),
    *(
        (f"GET /campaigns/{{{game}}}/{page}/", MEMBERS)
        for game in ("aw", "uw")
        for page in ("prep", "pages/new", "sessions", "history", "history/1", "tv", "tv/stream", "moves")
    ),
    *((f"GET /campaigns/{{aw}}/{things}/new/", MC) for things in ("threats", "clocks")),
    ("GET /threats/{threat}/", MC),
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
            "log/",
            "stream/",
            "characters/new/",
            "characters/import/",
            "npcs/new/",
        )
    ),
    *((f"GET /campaigns/{{aw}}/{page}/", MC) for page in ("invite", "factions/new", "moves/new", "wordings/attack")),
    *(
        (f"GET /characters/{{keeler}}/{page}/", OWNER)
        for page in ("details", "harm", "heal", "moves/new", "gear/new", "counters/new")
    ),
    *((f"GET /characters/{{ysolde}}/{items}/new/", OWNER) for items in ("injuries", "debilities", "data-points")),
    *((f"GET /{items}/{{{items}}}/", OWNER) for items in ("gear", "counters", "injuries", "debilities", "data-points")),
    *((f"GET /npcs/{{ship}}/{items}/new/", MEMBERS) for items in ("injuries", "debilities")),
    ("GET /characters/{keeler}/debts/{faction}/", MEMBERS),
    ("GET /characters/{keeler}/roll/attack/", MEMBERS),
    ("GET /characters/{keeler}/request/", MC),
    ("GET /holds/{hold}/", OWNER),
    ("GET /npcs/{car}/", OWNER),
    ("GET /npcs/{hidden}/", HIDDEN),
    ("GET /npcs/{car}/harm/", OWNER),
    ("GET /factions/{faction}/", MC),
    ("GET /custom-moves/{move}/", OWNER),
    ("GET /rolls/{roll}/revise/", MC),
    ("GET /campaigns/{aw}/battles/", MEMBERS),
    ("GET /campaigns/{aw}/battles/new/", MC),
    ("GET /battles/{war}/", MEMBERS),
    *((f"GET /battles/{{war}}/{page}/", MC) for page in ("combatants", "combatants/rolf", "reward")),
    *((f"GET /battles/{{war}}/{page}/", OWNER) for page in ("spenders/dez/roll", "board/keeler/rolf")),
]
ENTRIES = [(entry[0].replace(" ", " /api/v1/"), *entry[1:]) for entry in API] + PAGES


@pytest.fixture
def things(table, mc, ana, ben, keeler, bish):
    """One of everything, all of it Ana's, in campaigns that the same people sit in."""
    aw, code = mc.campaign, mc.get("./")["invite_code"]
    others = {key: mc.post("campaigns/", name=key, game="uncharted-worlds") for key in ("uw", "idle")}
    for campaign in others.values():
        for player in (ana, ben):
            player.post("campaigns/join/", code=campaign["invite_code"])
    faction = mc.post("./factions/", name="Orion")["id"]
    keeler.set(harm=6, debts=[{"faction": faction, "value": 1}])
    keeler.roll("read-a-person", 10)
    keeler.roll("read-a-sitch", 7)
    retired = ana.create("Old")
    retired.do("retire")
    drivers = [pc(ana.create(name), "a", car={}) for name in ("Dez", "Nix")]
    war = Battle(table, "road-war", *drivers, pc(keeler, "a"), npc("rolf", "b", car={}))
    war.open(terrain=["wall"])
    war.roll("nix")
    found = {
        "war": war.id,
        "brawl": Battle(table, "free-for-all", npc("rolf")).id,
        **{key: campaign["id"] for key, campaign in others.items()},
        "aw": aw,
        "code": code,
        "member": ana.member,
        "token": Token.objects.get(user=ana.user).pk,
        "session": mc.get("./")["session"],
        "keeler": keeler.id,
        "bish": bish.id,
        "retired": retired.id,
        "faction": faction,
        "hold": keeler["holds"][0]["id"],
        "prompt": keeler.prompt("read-a-sitch")["id"],
        "gear": keeler.do("gear", name="Rifle")["id"],
        "counters": keeler.do("counters", name="Stock")["id"],
        "move": keeler.learn("Mine"),
        "playbook": mc.post("./playbooks/", name="Quarantine")["id"],
        "car": mc.add_npc("Car", kind="vehicle", owner=keeler.id),
        "hidden": mc.add_npc("Sniper", shown=False),
        "note": ana.post("./notes/", text="Hello")["seq"],
        "boundary": ana.post("./boundaries/", kind="line", text="Spiders")["id"],
    }
    for prefix, shown in (("", True), ("hidden-", False)):
        found[f"{prefix}page"] = mc.post("./pages/", title="Places", shown=shown)["id"]
        found[f"{prefix}threat"] = mc.post("./threats/", name="Thirst", kind="affliction", shown=shown)["id"]
        found[f"{prefix}clock"] = mc.post("./clocks/", name="The well", shown=shown)["id"]
    ana.campaign = found["uw"]
    ysolde = ana.create("Ysolde")
    return found | {
        "ysolde": ysolde.id,
        "ship": ana.post("./npcs/", name="Long Haul", kind="ship")["id"],
        "injuries": ysolde.do("injuries", severity="major")["id"],
        "debilities": ysolde.do("debilities", note="Deaf")["id"],
        "data-points": ysolde.do("data-points", subject="It")["id"],
        "roll": ysolde.roll("access", 10, subject="Door")["id"],
        "marker": ana.get("./markers/")[0]["id"],
    }


def fill(template, things):
    if isinstance(template, dict):
        return {name: fill(value, things) for name, value in template.items()}
    if isinstance(template, list):
        return [fill(value, things) for value in template]
    return (
        re.sub(r"\{([\w-]+)\}", lambda name: str(things[name[1]]), template) if isinstance(template, str) else template
    )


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
        method, path = re.sub(r"\{[\w-]+\}", "1", request).split()
        covered.add((get_resolver().resolve(path).route, method if path.startswith("/api/") else "any"))
    assert set(all_routes(get_resolver().url_patterns)) == covered


def test_a_read_only_token_can_write_nothing(things, mc):
    Token.objects.filter(user=mc.user).update(read_only=True)
    for request, _, *body in API:
        method, path = fill(request, things).split()
        response = mc.request(method, path, fill(body[0], things) if body else None)
        assert response.status_code == (200 if method == "GET" else 403), request


@pytest.mark.parametrize("junk", [None, True, -(10**30), 1.5, "\x00", "x" * 30_000, [[]], {"a": {"b": None}}, ""])
def test_junk_in_any_field_of_any_route_is_never_a_server_error(things, mc, junk):
    schema = mc.request("GET", "schema/?format=json").json()
    for request, _, *body in API:
        method, path = fill(request, things).split()
        route = re.sub(r"<\w+:(\w+)>", r"{\1}", get_resolver().resolve(f"/api/v1/{path}").route)
        described = schema["paths"].get(f"/{route}", {}).get(method.lower(), {}).get("requestBody")
        name = described["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2] if described else None
        for field in schema["components"]["schemas"][name]["properties"] if name else ():
            data = {**fill(body[0] if body else {}, things), field: junk}
            assert outcome(mc, method, f"/api/v1/{path}", data) in (OK, 400, 403, 404, 409), (request, field)
