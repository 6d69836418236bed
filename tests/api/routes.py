"""A request that succeeds for every route of the API, and who may make it. The schema's examples are these."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from django.urls import get_resolver

from tests.support.games import TIDE
from tests.support.table import PictureForm

# What the owner, another player, the MC, an outsider and nobody get.
OK, NO, GONE, WHO = "allowed", 403, 404, "asked to sign in"
ANYONE = [OK, OK, OK, OK, OK]
SIGNED_IN = [OK, OK, OK, OK, WHO]
MEMBERS = [OK, OK, OK, GONE, WHO]
OWNER = [OK, NO, OK, GONE, WHO]
PLAYER = [OK, NO, NO, GONE, WHO]
MC = [NO, NO, OK, GONE, WHO]
HIDDEN = [GONE, GONE, OK, GONE, WHO]
ONLY_THEIRS = [OK, GONE, GONE, GONE, WHO]


class Route(NamedTuple):
    request: str
    allowed: list
    body: dict | None = None

    def filled(self, things):
        """The method, the path and the body, with real ids in them."""
        return *fill(self.request, things).split(), fill(self.body, things)

    @property
    def method(self):
        return self.request.split()[0]

    @property
    def template(self):
        """Its path as the schema writes it."""
        path = re.sub(r"\{[\w-]+\}", "1", self.request.split()[1]).partition("?")[0]
        return "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", get_resolver().resolve(f"/api/v1/{path}").route)


def fill(template, things):
    if isinstance(template, dict):
        return type(template)({name: fill(value, things) for name, value in template.items()})
    if isinstance(template, list):
        return [fill(value, things) for value in template]
    return (
        re.sub(r"\{([\w-]+)\}", lambda name: str(things[name[1]]), template) if isinstance(template, str) else template
    )


EMPTY_CAMPAIGN = {
    "format": "tenplus-campaign",
    "version": 1,
    "campaign": {
        "id": "0hq2m5c1x7kd94tw3bza",
        "name": "Salt Flats",
        "game": "apocalypse-world",
        "session": None,
        "seq": 0,
    },
}
CHARACTER_FILE = json.loads((Path(__file__).parents[1] / "imports/files/tenplus-1.json").read_bytes())
CUSTOM_MOVE = {
    "name": "Shoot the Lock",
    "character": "{keeler}",
    "rolls": "stat",
    "stat": "hard",
    "results": {"10+": {"text": "It opens.", "forward": 1}, "7-9": {"text": "It opens, and everybody hears."}},
}
COMBATANTS = [
    {"key": "bish", "character": "{bish}", "side": "a", "weapon": 2},
    {"key": "gang", "name": "Dremmer’s gang", "side": "b", "weapon": 2, "armor": 1, "size": "small"},
]
SPEND = {"round": 1, "spend": [{"option": "pull-ahead", "points": 1}]}

# Each line is a request that really succeeds for whoever is allowed. Names in braces are those of `things`.
# Where a route has several, the first is its example.
_LINES = [
    ("GET games/", SIGNED_IN),
    ("GET games/apocalypse-world/", SIGNED_IN),
    ("POST games/import/", SIGNED_IN, TIDE),
    ("POST games/import/?dry_run=true", SIGNED_IN, TIDE),
    ("GET games/apocalypse-world/export/", SIGNED_IN),
    ("GET games/{game}/versions/", HIDDEN),
    ("POST games/{game}/versions/", HIDDEN, TIDE | {"pitch": "Cross the flats before the sea does"}),
    ("DELETE games/{game}/", HIDDEN),
    ("GET game-drafts/", SIGNED_IN),
    ("POST game-drafts/", SIGNED_IN, {"name": "Low Tide", "stats": ["Grit", "Wits"]}),
    ("GET game-drafts/{draft}/", HIDDEN),
    ("PATCH game-drafts/{draft}/", HIDDEN, {"dice": "2d8", "experience": {"on_miss": True}}),
    ("DELETE game-drafts/{draft}/", HIDDEN),
    ("POST game-drafts/{draft}/undo/", HIDDEN),
    ("POST game-drafts/{draft}/publish/", HIDDEN, {"overwrite": False}),
    ("POST game-drafts/{draft}/order/", HIDDEN, {"parts": "stats", "key": "wits", "to": "grit"}),
    ("POST game-drafts/{draft}/stats/", HIDDEN, {"label": "Luck"}),
    ("PATCH game-drafts/{draft}/stats/grit/", HIDDEN, {"summary": "Rows all night"}),
    ("DELETE game-drafts/{draft}/stats/wits/", HIDDEN),
    ("POST game-drafts/{draft}/tiers/", HIDDEN, {"start": 13, "name": "Dry-shod"}),
    ("PATCH game-drafts/{draft}/tiers/", HIDDEN, {"starts": [8, 11]}),
    ("PATCH game-drafts/{draft}/tiers/7-9/", HIDDEN, {"name": "Wet"}),
    ("DELETE game-drafts/{draft}/tiers/7-9/", HIDDEN),
    ("POST game-drafts/{draft}/fields/", HIDDEN, {"label": "Troubles", "type": "ticks"}),
    ("PATCH game-drafts/{draft}/fields/salt/", HIDDEN, {"max": 6}),
    ("DELETE game-drafts/{draft}/fields/salt/", HIDDEN),
    ("POST game-drafts/{draft}/moves/", HIDDEN, {"name": "Read the Sands", "playbook": "pilot"}),
    ("PATCH game-drafts/{draft}/moves/wade-in/", HIDDEN, {"results": {"10+": {"text": "Across.", "forward": 1}}}),
    ("DELETE game-drafts/{draft}/moves/wade-in/", HIDDEN),
    ("POST game-drafts/{draft}/playbooks/", HIDDEN, {"name": "Cockler"}),
    ("PATCH game-drafts/{draft}/playbooks/pilot/", HIDDEN, {"stat_lines": [[2, -1]]}),
    ("DELETE game-drafts/{draft}/playbooks/pilot/", HIDDEN),
    ("PUT game-drafts/{draft}/modules/debt/", HIDDEN),
    ("DELETE game-drafts/{draft}/modules/playbooks/", HIDDEN),
    ("GET schema/", ANYONE),
    ("GET docs/", ANYONE),
    ("GET campaigns/", SIGNED_IN),
    ("POST campaigns/", SIGNED_IN, {"name": "Salt Flats", "game": "apocalypse-world"}),
    ("POST campaigns/join/", SIGNED_IN, {"code": "{code}", "name": "Ana"}),
    ("GET campaigns/{aw}/", MEMBERS),
    ("PATCH campaigns/{aw}/", MC, {"name": "The Salt Flats", "lifestyle": False}),
    ("GET campaigns/{aw}/game/?game=apocalypse-world-2e", MC),
    ("POST campaigns/{idle}/game/", MC, {"game": "{game}"}),
    ("POST campaigns/{aw}/archive/", MC),
    ("DELETE campaigns/{aw}/archive/", MC),
    ("POST campaigns/{idle}/delete/", MC, {"name": "Cold Start"}),
    ("GET campaigns/{aw}/export/", MEMBERS),
    ("GET campaigns/import/", SIGNED_IN),
    ("POST campaigns/import/", SIGNED_IN, EMPTY_CAMPAIGN),
    ("POST campaigns/{aw}/pause/", MEMBERS),
    ("POST campaigns/{aw}/resume/", MC),
    ("GET campaigns/{aw}/boundaries/", MEMBERS),
    ("POST campaigns/{aw}/boundaries/", MEMBERS, {"kind": "veil", "text": "Surgery"}),
    ("DELETE boundaries/{boundary}/", MC),
    ("GET unread/", SIGNED_IN),
    ("PUT campaigns/{aw}/read/", MEMBERS, {"seq": 12}),
    ("GET campaigns/{aw}/hooks/", MEMBERS),
    ("POST campaigns/{aw}/hooks/", MC, {"url": "https://discord.com/api/webhooks/1234/not-a-real-token"}),
    ("POST members/{member}/hooks/", PLAYER, {"url": "pover://notarealuser@notarealtoken"}),
    ("GET hooks/{hook}/", MC),
    ("POST hooks/{hook}/test/", MC),
    ("DELETE hooks/{hook}/", MC),
    ("GET campaigns/{aw}/pages/", MEMBERS),
    ("POST campaigns/{aw}/pages/", MEMBERS, {"title": "Names", "text": "- **Ik**: the cook", "shown": True}),
    ("GET pages/{page}/", MEMBERS),
    ("GET pages/{hidden-page}/", HIDDEN),
    ("PATCH pages/{page}/", MEMBERS, {"text": "- The hold\n- The culvert", "previous": {"text": "- The hold"}}),
    ("DELETE pages/{page}/", MEMBERS),
    ("PATCH pages/{hidden-page}/", HIDDEN),
    ("GET campaigns/{aw}/images/", MEMBERS),
    ("POST campaigns/{aw}/images/", MEMBERS, PictureForm(file="map.png", caption="The salt flats")),
    ("DELETE campaigns/{aw}/unused-images/", MEMBERS),
    ("GET images/{map}/", MEMBERS),
    ("GET images/{hidden-image}/", HIDDEN),
    ("GET images/{map}/file/?size=small", MEMBERS),
    ("GET images/{hidden-image}/file/", HIDDEN),
    ("PATCH images/{map}/", OWNER, {"caption": "The road to the pumps"}),
    ("DELETE images/{hidden-image}/", HIDDEN),
    ("POST images/{map}/crop/", OWNER, {"x": 0.25, "y": 0.5, "zoom": 1.5}),
    ("POST images/{map}/pins/", MC, {"target": "{threat}", "x": 0.6, "y": 0.25}),
    ("DELETE images/{map}/pins/{car}/", MC),
    ("POST pages/{page}/images/", [OK, 400, OK, GONE, WHO], {"image": "{map}"}),
    ("DELETE pages/{page}/images/{map}/", MEMBERS),
    ("POST campaigns/{aw}/shown-image/", MC, {"image": "{map}"}),
    ("DELETE campaigns/{aw}/shown-image/", MC),
    ("GET campaigns/{aw}/threats/", MEMBERS),
    ("POST campaigns/{aw}/threats/", MC, {"name": "Dremmer", "kind": "warlord", "impulse": "To own the water"}),
    ("GET threats/{threat}/", MEMBERS),
    ("GET threats/{hidden-threat}/", HIDDEN),
    ("PATCH threats/{threat}/", MC, {"ring": "near", "direction": "in", "links": ["{hidden-threat}"]}),
    ("DELETE threats/{threat}/", MC),
    ("POST campaigns/{aw}/npcs/quick/", OWNER, {"met_by": "{keeler}"}),
    ("POST campaigns/{aw}/copy/", MC, {"to": "{uw}", "npcs": ["{hidden}"], "threats": ["{threat}"]}),
    ("PUT campaigns/{aw}/order/", MC, {"of": "threats", "ids": ["{hidden-threat}", "{threat}"]}),
    ("PUT characters/{keeler}/gear/order/", OWNER, {"ids": ["{gear}"]}),
    ("GET campaigns/{aw}/clocks/", MEMBERS),
    ("POST campaigns/{aw}/clocks/", MC, {"name": "Dremmer marches", "labels": ["Scouts", "The road is cut"]}),
    ("GET clocks/{clock}/", MEMBERS),
    ("PATCH clocks/{clock}/", MC, {"filled": 2}),
    ("PATCH clocks/{hidden-clock}/", HIDDEN),
    ("DELETE clocks/{clock}/", MC),
    ("POST campaigns/{aw}/invite/", MC),
    ("DELETE campaigns/{aw}/invite/", MC),
    ("GET campaigns/{aw}/members/", MEMBERS),
    ("POST members/{guest}/seat-link/", MC),
    ("GET campaigns/{aw}/search/?q=convoy", MEMBERS),
    ("GET campaigns/{aw}/spectators/", MC),
    ("POST campaigns/{aw}/spectators/", MC, {"name": "Thursday’s stream"}),
    ("DELETE spectators/{spectator}/", MC),
    ("PATCH members/{member}/", OWNER, {"name": "Anna"}),
    ("DELETE members/{member}/", OWNER),
    ("GET campaigns/{aw}/sessions/", MEMBERS),
    ("POST campaigns/{idle}/sessions/", MC, {"title": "The derelict"}),
    ("POST sessions/{session}/end/", MC),
    ("PATCH sessions/{session}/", MC, {"title": "The pumps stop", "summary": "**Dremmer** has the only filter."}),
    *(
        (f"GET sessions/{{session}}/{part}", MEMBERS)
        for part in ("", "recap/", "recap.md", "log.md", "log.csv", "log.json")
    ),
    ("GET campaigns/{aw}/events/?kind=roll", MEMBERS),
    ("GET campaigns/{aw}/events/{sitch}/", MEMBERS),
    ("GET campaigns/{aw}/events/{secret}/", HIDDEN),
    ("PUT campaigns/{aw}/events/{note}/star/", MEMBERS, {"starred": True}),
    ("POST campaigns/{aw}/events/{note}/undo/", OWNER),
    ("GET campaigns/{aw}/stream/?after={secret}", MEMBERS),
    ("POST campaigns/{aw}/notes/", MEMBERS, {"text": "Tum Tum saw her go.", "visibility": "mc"}),
    ("PATCH campaigns/{aw}/notes/{note}/", PLAYER, {"text": "The convoy comes on **Friday**."}),
    ("POST campaigns/{aw}/dice/", MEMBERS, {"formula": "2d6+1", "label": "How many trucks?"}),
    ("GET campaigns/{aw}/prompts/", MEMBERS),
    ("POST prompts/{prompt}/answer/", OWNER, {"choices": ["route"]}),
    ("POST prompts/{prompt}/dismiss/", MC),
    ("POST characters/{improving}/improve/", OWNER, {"choice": "move", "picks": ["healing-touch"]}),
    ("GET characters/", SIGNED_IN),
    ("GET campaigns/{aw}/characters/", MEMBERS),
    ("POST campaigns/{aw}/characters/", MEMBERS, {"name": "Doom", "playbook": "battlebabe", "stats": {"cool": 3}}),
    ("POST campaigns/{aw}/characters/import/", MEMBERS, CHARACTER_FILE),
    ("POST campaigns/{aw}/characters/import/?dry_run=true", MEMBERS, CHARACTER_FILE),
    ("GET characters/{keeler}/", MEMBERS),
    ("GET characters/{keeler}/export/", MEMBERS),
    ("PATCH characters/{keeler}/", OWNER, {"armor": 1, "hx": [{"character": "{bish}", "value": 2}]}),
    ("POST characters/{keeler}/retire/", OWNER),
    ("POST characters/{retired}/bring-back/", OWNER),
    ("PUT campaigns/{aw}/making/", MEMBERS, {"step": "Moves", "playbook": "driver"}),
    ("POST characters/{keeler}/bring-up-to-date/", OWNER, {"moves": ["battle-hardened"]}),
    ("POST characters/{keeler}/hand-over/", MC, {"member": "{bens-seat}"}),
    ("POST characters/{keeler}/harm/", OWNER, {"amount": 2, "ap": False, "by": "{bish}"}),
    ("POST characters/{keeler}/heal/", OWNER, {"amount": 1, "by": "{bish}"}),
    ("POST characters/{keeler}/untenable/", OWNER),
    ("POST characters/{keeler}/experience/", OWNER, {"amount": 1}),
    ("POST characters/{ysolde}/trigger/", OWNER),
    ("POST characters/{keeler}/hx/", OWNER, {"other": "{bish}", "amount": 1}),
    ("POST characters/{keeler}/new-highlights/", OWNER),
    ("POST characters/{keeler}/hx-round/questions/", OWNER, {"question": 1}),
    ("POST characters/{keeler}/hx-round/", OWNER, {"answers": [[], ["{bish}"], []]}),
    ("POST characters/{keeler}/known-moves/", OWNER, {"move": "bloodcrazed"}),
    ("DELETE characters/{keeler}/known-moves/{known}/", OWNER),
    ("POST characters/{keeler}/temporary-rules/{rule}/end/", OWNER, {"choice": "failed"}),
    ("POST characters/{keeler}/gigs/", OWNER, {"gig": "Guard a convoy"}),
    ("POST characters/{keeler}/specials/", PLAYER, {"partner": "{bish}"}),
    ("GET campaigns/{aw}/specials/", MEMBERS),
    ("POST specials/{proposal-to-ana}/answer/", ONLY_THEIRS, {"agree": True}),
    ("DELETE specials/{proposal-by-ana}/", ONLY_THEIRS),
    ("PATCH holds/{hold}/", OWNER, {"amount": 1}),
    ("POST holds/{hold}/spend/", OWNER, {"choice": "truth"}),
    ("POST characters/{keeler}/gear/", OWNER, {"name": "Revolver", "harm": 2, "ranges": ["close"], "tags": ["loud"]}),
    ("POST characters/{keeler}/blocks/", OWNER, {"block": "vehicle"}),
    ("DELETE characters/{keeler}/blocks/{block}/", OWNER),
    ("POST characters/{keeler}/values/{field}/buy/", OWNER),
    ("POST characters/{keeler}/ready-made-gear/", OWNER, {"item": "sawed-off"}),
    ("POST characters/{keeler}/counters/", OWNER, {"name": "Stock", "value": 6}),
    ("POST characters/{ysolde}/injuries/", OWNER, {"severity": "minor", "note": "A split lip"}),
    ("POST characters/{ysolde}/debilities/", OWNER, {"note": "A limp"}),
    ("POST characters/{ysolde}/data-points/", OWNER, {"subject": "The Lantern Fleet"}),
    ("PATCH gear/{gear}/", OWNER, {"tags": ["loud", "ap"]}),
    ("PATCH counters/{counters}/", OWNER, {"value": 5}),
    ("PATCH injuries/{injuries}/", OWNER, {"note": "A burnt shoulder, bandaged"}),
    ("PATCH debilities/{debilities}/", OWNER, {"stabilized": True}),
    ("PATCH data-points/{data-points}/", OWNER, {"subject": "The derelict’s beacon"}),
    *(
        (f"DELETE {items}/{{{items}}}/", OWNER)
        for items in ("gear", "counters", "injuries", "debilities", "data-points")
    ),
    ("GET campaigns/{aw}/npcs/", MEMBERS),
    ("POST campaigns/{aw}/npcs/", MC, {"name": "Raiders", "weapon": 2, "armor": 1, "size": "small", "shown": True}),
    ("GET npcs/{car}/", MEMBERS),
    ("GET npcs/{hidden}/", HIDDEN),
    ("PATCH npcs/{car}/", OWNER, {"speed": 1}),
    ("DELETE npcs/{car}/", OWNER),
    ("POST npcs/{car}/harm/", OWNER, {"amount": 3, "ap": False}),
    ("POST npcs/{ship}/injuries/", MEMBERS, {"severity": "minor", "note": "Port engine"}),
    ("POST npcs/{ship}/debilities/", MEMBERS, {"note": "Pulls to port"}),
    ("GET campaigns/{uw}/ships/", MEMBERS),
    ("POST npcs/{ship}/cargo/", MEMBERS, {"name": "Water ice", "cargo_class": 0, "origin": "Europa"}),
    ("PATCH cargo/{cargo}/", MEMBERS, {"cargo_class": 2}),
    ("DELETE cargo/{cargo}/", MEMBERS),
    ("GET campaigns/{aw}/factions/", MEMBERS),
    ("POST campaigns/{aw}/factions/", MC, {"name": "The Docks", "description": "Boats, and long memories"}),
    ("PATCH factions/{faction}/", MC, {"description": "They own the pumps now"}),
    ("DELETE factions/{faction}/", MC),
    ("POST characters/{keeler}/debts/", OWNER, {"faction": "{faction}", "action": "favor", "note": "Ten cans"}),
    ("POST characters/{keeler}/debts/call/", MC, {"faction": "{faction}", "note": "Guard the next convoy"}),
    ("GET characters/{keeler}/moves/", MEMBERS),
    ("GET campaigns/{aw}/moves/", MEMBERS),
    ("GET campaigns/{aw}/custom-moves/", MEMBERS),
    ("POST campaigns/{aw}/custom-moves/", OWNER, CUSTOM_MOVE),
    ("PATCH custom-moves/{move}/", OWNER, {"text": "When you sleep outdoors, you wake before anyone reaches you."}),
    ("DELETE custom-moves/{move}/", OWNER),
    ("PUT campaigns/{aw}/wordings/attack/", MC, {"name": "Ambush", "summary": "Hit them before they know it"}),
    ("DELETE campaigns/{aw}/wordings/attack/", MC),
    ("GET campaigns/{aw}/hidden-moves/", MEMBERS),
    ("PUT campaigns/{aw}/hidden-moves/augury/", MC),
    ("DELETE campaigns/{aw}/hidden-moves/augury/", MC),
    ("GET campaigns/{aw}/playbooks/", MEMBERS),
    ("POST campaigns/{aw}/playbooks/", MC, {"name": "Waterbearer", "stat_lines": [[2, -1, 1, 1, 0]]}),
    ("PATCH playbooks/{playbook}/", MC, {"moves": ["sixth-sense", "ice-cold"], "picks": 1, "barter": 2}),
    ("DELETE playbooks/{playbook}/", MC),
    ("POST characters/{keeler}/rolls/", OWNER, {"move": "go-aggro", "target_name": "Rolfball", "weapon": "{gear}"}),
    ("POST characters/{keeler}/roll-requests/", MC, {"move": "under-fire", "subject": "Across the yard"}),
    ("GET campaigns/{aw}/open-rolls/", MEMBERS),
    ("GET campaigns/{aw}/left-out/", MEMBERS),
    ("GET rolls/{roll}/", MEMBERS),
    ("POST rolls/{roll}/revise/", MC, {"modifier": -2, "reason": "The alarm"}),
    ("POST rolls/{secret-roll}/reveal/", [GONE, NO, OK, GONE, WHO]),
    ("POST rolls/{roll}/data-point/", OWNER, {"data_point": "{data-points}"}),
    ("GET campaigns/{uw}/markers/", MEMBERS),
    ("DELETE markers/{marker}/", MC),
    ("GET campaigns/{aw}/battles/", MEMBERS),
    ("POST campaigns/{aw}/battles/", MC, {"kind": "held-position", "combatants": COMBATANTS}),
    ("GET battles/{war}/", MEMBERS),
    ("PATCH battles/{war}/", MC, {"aims": {"a": "rolf"}}),
    ("POST battles/{brawl}/combatants/", MC, {"key": "tum-tum", "name": "Tum Tum", "weapon": 1}),
    ("PATCH battles/{brawl}/combatants/rolf/", MC, {"weapon": 2}),
    ("POST battles/{brawl}/open/", MC, {"budgets": {"rolf": 2}}),
    ("POST battles/{war}/spenders/dez/roll/", OWNER, {"dice": [3, 4]}),
    ("PUT battles/{war}/spenders/nix/spend/", [OK, NO, NO, GONE, WHO], SPEND),
    ("PUT battles/{war}/spenders/rolf/spend/", MC, SPEND),
    ("POST battles/{war}/spenders/dez/pass/", MC),
    ("POST battles/{war}/reward/", MC, {"combatant": "dez", "reward": "armor", "note": "Hugs the wall"}),
    ("POST battles/{war}/board/", OWNER, {"combatant": "keeler", "car": "rolf"}),
    ("POST battles/{war}/end/", MC),
]
API = [Route(*line) for line in _LINES]
