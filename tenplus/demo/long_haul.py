"""Uncharted Worlds: one whole session, and a second with a Debt just called in."""

from collections.abc import Mapping
from typing import Any

from campaigns.models import User
from campaigns.services import notebook, sessions
from characters.models import Cargo, Character, Injury
from characters.services import cast, debts, experience, items, threats
from tenplus.demo.stage import Stage

NAME = "The Long Haul"
# Where to look first from each seat.
HINTS = {
    "Mara": "Sessions has last week’s recap.",
    "Ana": "A Debt has just been called in.",
    "Ben": "Ship has the crew’s damage and cargo.",
    "Cy": "Has hired hands, among the assets on the sheet.",
    "Dee": "Make a character from two careers and an origin.",
}

_SUMMARY = "The derelict wasn’t empty. The crew left with **one sealed crate**, a holed engine and a new creditor."


def play(people: Mapping[str, User]) -> Stage:
    stage = Stage(people, NAME, "uncharted-worlds")
    gm = stage.mc
    ysolde, tam, oke = _gather(stage)
    ship = cast.create_cast_member(
        actor=gm, name="Long Haul", kind="ship", crew=True, description="Older than her crew."
    )
    imbrey = cast.create_cast_member(actor=gm, name="Factor Imbrey", mc_notes="Knows what is in the crate.")
    combine = debts.create_faction(actor=gm, name="Orion Combine", description="Freight, loans and long memories").pk
    debts.create_faction(actor=gm, name="The Lantern Fleet", description="Pilgrims with very good guns")
    place: dict[str, Any] = {"actor": gm, "ring": "far", "direction": "west"}
    owners = threats.create_threat(
        name="The crate’s owners", kind="power", type="syndicate", members=[imbrey.pk], **place
    )
    place |= {"ring": "near", "direction": "up", "heading": "closer"}
    threats.create_threat(name="Salvage drones", kind="machine", type="sentry", links=[owners.pk], shown=True, **place)
    patrol = threats.create_clock(actor=gm, name="The patrol closes in", segments=8, filled=2, shown=True)
    notebook.add_page(actor=gm, title="Ports", text="1. Ceres, for fuel\n2. *Not* Orion Station", shown=True)

    session = stage.start("The derelict")
    stage.roll(ysolde, "assessment", 5, 5, stat="expertise", subject="The derelict")
    stage.answer("information", text="Its beacon was switched on from the inside, yesterday.")
    stage.star_the_latest()
    stage.roll(oke, "access", 4, 2, subject="The cargo lock")
    stage.answer("retaliation", "legal", text="The Combine logs every door.")
    stage.roll(tam, "open-fire", 3, 3, target_name="The salvage drones")
    stage.answer("consequences", "harm", values={"severity": "major"}, text="A cutting torch to the shoulder")
    stage.roll(tam, "brace", 4, 3)
    stage.roll(ysolde, "face-adversity", 2, 4, stat="mettle", subject="Flying out through the debris")
    stage.answer("cost", text="You clip a spar, and the port engine coughs.")
    items.add_item(actor=gm, owner=ship, item=Injury(severity="minor", note="Engines: the port one coughs"))
    items.add_item(actor=gm, owner=ship, item=Cargo(name="A sealed crate", cargo_class=2, origin="The derelict"))
    stage.roll(oke, "command", 1, 2, target_name="The dock crew")
    debts.deal(actor=stage.player_of(ysolde), character=ysolde, faction=combine, dealing="favor", note="Docking fees")
    experience.meet_trigger(actor=stage.player_of(ysolde), character=ysolde)
    threats.edit_clock(actor=gm, clock=patrol, filled=5)
    sessions.end_session(actor=gm, session=session)
    sessions.edit_session(actor=gm, session=session, summary=_SUMMARY)
    stage.make_it_last_week(session)

    stage.start("Terms and conditions")
    stage.roll(tam, "stat-roll", 3, 5, stat="physique", note="Shifts the crate one-handed")
    debts.call_in(actor=gm, character=ysolde, faction=combine, note="Deliver the crate unopened")
    return stage


def _gather(stage: Stage) -> list[Character]:
    ysolde = stage.create(
        "Ana",
        "Ysolde",
        [1, -1, 2, 1, 0],
        careers=["Explorer", "Starfarer"],
        origin="Colonist",
        workspace="Survey deck: Probes, drones and a map table that fills in as you orbit.",
        trigger="Something long lost is found.",
        moves=["boldly-go", "reconnaissance", "navigation", "tinker"],
        gear_choices={"first": ["firearm"], "second": ["kit"], "best": ["flyer"]},
        values={
            "attire-type": "rugged",
            "firearm-type": "pistol",
            "firearm-upgrades": ["laser"],
            "kit-type": "survey",
            "flyer-name": "Mayfly",
            "flyer-type": "shuttle",
            "flyer-upgrades": ["sealed", "sensors"],
        },
    )
    tam = stage.create(
        "Ben",
        "Tam",
        [2, 1, 1, -1, 0],
        careers=["Military", "Industrial"],
        origin="Brutal",
        workspace="Barracks: Bunks, a drill floor and a ready room for a few dozen troops.",
        trigger="Everyone who went in comes out.",
        moves=["heavy-lifting", "repair", "dismantle", "branded"],
        gear_choices={"first": ["attire"], "second": ["kit"], "best": ["firearm"]},
        values={
            "attire-type": "simple",
            "attire-2-type": "uniform",
            "attire-2-upgrades": ["meshweave"],
            "kit-type": "engineering",
            "firearm-type": "rifle",
            "firearm-upgrades": ["burst", "impact"],
        },
    )
    oke = stage.create(
        "Cy",
        "Oke",
        [0, -1, 1, 1, 2],
        careers=["Technocrat", "Scoundrel"],
        origin="Crowded",
        workspace="Listening post: Passive arrays and deep storage, which hear everything nearby.",
        trigger="A system is turned against its owner.",
        moves=["hijack", "upload", "scapegoat", "contacts"],
        gear_choices={"first": ["firearm"], "second": ["kit"], "best": ["crew"]},
        values={
            "attire-type": "cultural",
            "firearm-type": "pistol",
            "firearm-upgrades": ["concealed"],
            "kit-type": "computer",
            "crew-name": "The night shift",
            "crew-type": "techs",
            "crew-upgrades": ["informants", "mechanics"],
        },
    )
    return [ysolde, tam, oke]
