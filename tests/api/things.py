from campaigns.models import Campaign, Token, Transit
from campaigns.services import accounts, members
from tests.editor.support import Draft
from tests.support.battle import Battle, npc, pc
from tests.support.games import TIDE


def make_things(table):
    """One of everything, all of it Ana's, in campaigns that the same people sit in. Returns their ids by name."""
    mc, (ana, ben, cy), (keeler, bish, marie) = table.mc, table.players, table.characters
    aw, code = mc.campaign, mc.get("./")["invite_code"]
    others = {
        key: mc.post("campaigns/", name=name, game="uncharted-worlds")
        for key, name in (("uw", "The Long Haul"), ("idle", "Cold Start"))
    }
    for campaign in others.values():
        for player in (ana, ben):
            player.post("campaigns/join/", code=campaign["invite_code"], name=player.name)
        mc.patch(f"members/{campaign['member']}/", name=mc.name)
    guest = members.join(user=accounts.add_guest(name="Dee"), code=others["idle"]["invite_code"])
    arriving = Campaign.objects.create(name="The Drowned City", game_key="apocalypse-world")
    Transit.objects.create(campaign=arriving, importer=cy.user, percent=40)

    found = {
        **{key: campaign["id"] for key, campaign in others.items()},
        "aw": aw,
        "code": code,
        "member": ana.member,
        "guest": guest.pk,
        "seat-link": mc.post(f"members/{guest.pk}/seat-link/")["url"].split("/")[-2],
        "bens-seat": ben.member,
        "token": Token.objects.get(user=ana.user).pk,
        "session": mc.get("./")["session"],
        "keeler": keeler.id,
        "bish": bish.id,
        **_prepare(mc, ana, keeler),
        **_spectator(mc),
    }
    found |= _play(table, found["faction"])
    # Enough moves by the others that Bish has been left out.
    for total in (5, 8, 11, 7, 9, 10, 4, 8, 6, 9, 7, 10):
        marie.roll("stat-roll", total, stat="sharp")
    found["secret"] = mc.post("./notes/", text="It is a trap.", visibility="mc")["seq"]
    found["note"] = ana.post("./notes/", text="The convoy comes on Thursday.")["seq"]
    ana.campaign = found["uw"]
    return found | _fly(ana)


def _prepare(mc, ana, keeler):
    mc.succeed("PUT", "./hidden-moves/market/", {})
    found = {
        "game": mc.upload(TIDE)["key"],
        "draft": _draft(mc),
        "faction": mc.post("./factions/", name="The Water Guild", description="They count every drop")["id"],
        "playbook": mc.post("./playbooks/", name="Quarantine", stat_lines=[[2, 0, 0, 1, -1]])["id"],
        "car": mc.add_npc("The tanker", kind="vehicle", owner=keeler.id, massive=2, armor=1),
        "hook": mc.post("./hooks/", url="discord://5678/not-a-real-token-either")["id"],
        "hidden": mc.add_npc("Sniper", shown=False),
        "boundary": ana.post("./boundaries/", kind="line", text="Harm to children")["id"],
    }
    for prefix, shown in (("", True), ("hidden-", False)):
        threat = mc.post("./threats/", name="The Thirst", kind="affliction", impulse="To linger", shown=shown)["id"]
        found[f"{prefix}threat"] = threat
        found[f"{prefix}clock"] = mc.post("./clocks/", name="The well runs dry", threat=threat, shown=shown)["id"]
        found[f"{prefix}page"] = mc.post("./pages/", title="Places", text="- The hold", shown=shown)["id"]
    found["map"], found["hidden-image"] = ana.add_picture(caption="The salt flats"), mc.add_picture()
    ana.post(f"pages/{found['page']}/images/", image=found["map"])
    mc.post(f"images/{found['map']}/pins/", target=found["car"], x=0.4, y=0.7)
    return found


def _spectator(mc):
    made = mc.post("./spectators/", name="The TV in the den")
    return {"spectator": made["id"], "spectator-link": made["url"].split("/")[-2], "spectator-token": made["token"]}


def _draft(mc):
    draft = Draft(mc, name="High Tide", stats=["Grit", "Wits"])
    draft.add("fields", label="Salt", type="track")
    draft.add("moves", name="Wade In")
    draft.add("playbooks", name="Pilot")
    return draft.id


def _play(table, faction):
    ana, keeler = table.players[0], table.characters[0]
    stats = {"cool": 1, "hard": 2, "hot": -1, "sharp": 1, "weird": 0}
    debts = [{"faction": faction, "value": 1}]
    keeler.set(playbook="gunlugger", stats=stats, highlights=["hard", "cool"], barter=4, harm=6, debts=debts)
    keeler.do("known-moves", move="merciless")
    keeler.do("rolls", move="insight")
    keeler.roll("read-a-person", 10, target_name="Rolfball")
    sitch = keeler.roll("read-a-sitch", 7, subject="The crowd at the pump")
    retired = ana.create("Barbecue")
    retired.do("retire")
    drivers = [pc(ana.create(name), "a", car={}) for name in ("Dez", "Nix")]
    war = Battle(table, "road-war", *drivers, pc(keeler, "a", weapon=3), npc("rolf", "b", weapon=2, car={}))
    war.open(terrain=["wall"])
    war.roll("nix")
    improving = ana.create("Doc", playbook="angel", moves=["sixth-sense", "touched-by-death"])
    improving.do("experience", amount=5)
    return {
        "improving": improving.id,
        "secret-roll": table.characters[1].roll("under-fire", 8, visibility="mc")["id"],
        "known": "merciless",
        "rule": "insight",
        "war": war.id,
        "proposal-to-ana": table.characters[2].do("specials", partner=keeler.id)["id"],
        "proposal-by-ana": ana.post(f"characters/{drivers[0]['character']}/specials/", partner=table.characters[2].id)[
            "id"
        ],
        "brawl": Battle(table, "free-for-all", npc("rolf")).id,
        "retired": retired.id,
        "sitch": sitch["event"],
        "hold": keeler["holds"][0]["id"],
        "prompt": keeler.prompt("read-a-sitch")["id"],
        "gear": keeler.do("gear", name="Hunting rifle", harm=3, ranges=["close", "far"], tags=["loud"])["id"],
        "block": keeler.do("blocks", block="kit")["blocks"][0]["key"],
        "field": next(iter(keeler.set(values={"kit-stock": 2})["values"])),
        "counters": keeler.do("counters", name="Rounds", value=6)["id"],
        "move": keeler.learn("Light Sleeper", summary="Nobody creeps up on your camp"),
    }


def _fly(ana):
    stats = {"mettle": 1, "physique": -1, "expertise": 2, "influence": 1, "interface": 0}
    ysolde = ana.create("Ysolde", stats=stats, careers=["Explorer", "Starfarer"], trigger="We find what was lost")
    ship = ana.post("./npcs/", name="Long Haul", kind="ship")["id"]
    return {
        "ysolde": ysolde.id,
        "ship": ship,
        "cargo": ana.post(f"npcs/{ship}/cargo/", name="Seed grain", cargo_class=1, origin="Ceres")["id"],
        "injuries": ysolde.do("injuries", severity="major", note="A burnt shoulder")["id"],
        "debilities": ysolde.do("debilities", note="Deaf in one ear")["id"],
        "data-points": ysolde.do("data-points", subject="The derelict")["id"],
        "roll": ysolde.roll("access", 10, subject="The cargo lock")["id"],
        "marker": ana.get("./markers/")[0]["id"],
    }
