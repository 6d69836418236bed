"""Apocalypse World: one whole session, and a second that stops at a blind spend."""

from collections.abc import Mapping
from typing import Any

from battles.models import Battle
from battles.services import rounds, setup
from campaigns.models import Member, Session, User
from campaigns.services import notebook, prompts, safety, sessions
from characters.models import Character, Clock, Hold, Threat
from characters.services import cast, debts, harm, holds, hx_round, improvements, sheets, threats
from pictures.services import images, pages, pins
from tenplus.demo.drawing import salt_flats_map
from tenplus.demo.stage import Stage

NAME = "Salt Flats"
# Where to look first from each seat.
HINTS = {
    "Mara": "The whole party at a glance. Prep has the threat map.",
    "Ana": "In a fight, with three points to spend in secret.",
    "Ben": "Tap Read a Sitch, and roll it.",
    "Cy": "Rules a holding, and has a whisper in the log.",
    "Dee": "Make a character in a few taps.",
}

_SUMMARY = """\
The pumps stopped at noon, and by dusk everybody knew why: **Dremmer** has the only spare filter.

- Keeler leaned on Rolfball until he named the convoy's day.
- Marie saw the cistern from below, and didn't like what was looking back.
- Bish promised the Water Guild a week of doctoring."""


def play(people: Mapping[str, User]) -> Stage:
    stage = Stage(people, NAME, "apocalypse-world")
    party = _gather(stage)
    ids = _prepare(stage)
    _first_session(stage, ids, *party)
    _second_session(stage, ids, *party)
    return stage


def _gather(stage: Stage) -> list[Character]:
    keeler = stage.create(
        "Ana",
        "Keeler",
        [1, 2, -1, 1, 0],
        playbook="gunlugger",
        look="Road dust, and a patient stare",
        moves=["battle-hardened", "battlefield-instincts", "bloodcrazed"],
        gear_choices={
            "big-gun": ["assault-rifle"],
            "guns": ["shotgun", "silencer"],
            "last-resort": ["big-knife"],
            "outfit": ["scrap-plate"],
        },
    )
    bish = stage.create(
        "Ben",
        "Bish",
        [1, 0, 1, 2, -1],
        playbook="angel",
        look="Clean hands, filthy coat",
        moves=["sixth-sense", "healing-touch"],
        gear_choices={"weapon": ["revolver"], "outfit": ["quilted-coat"]},
    )
    holding = ["small-population", "market", "good-armory", "good-walls", "filthy", "poor-garage"]
    marie = stage.create(
        "Cy",
        "Marie",
        [0, 2, 1, -1, 1],
        playbook="hardholder",
        look="Never quite blinks",
        moves=["leadership", "wealth"],
        values={"holding-name": "The Cistern", "holding-options": holding},
    )
    for character, answers, lit in [
        (keeler, [[], [bish.pk], []], ["hard", "sharp"]),
        (bish, [[], [], [keeler.pk]], ["cool", "sharp"]),
        (marie, [[bish.pk], []], ["weird", "hot"]),
    ]:
        player = stage.player_of(character)
        hx_round.finish(actor=player, character=character, answers=answers)
        sheets.edit_character(actor=player, character=character, highlights=lit, barter=4, experience=1)
    results = {
        "10+": {"text": "It opens, and you choose one.", "choose": 1, "options": ["Quietly", "It still locks"]},
        "7-9": {"text": "It opens, and everybody hears."},
    }
    stage.teach(keeler, "Shoot the Lock", stat="hard", summary="Open a door the quick way", results=results)
    return [keeler, bish, marie]


def _prepare(stage: Stage) -> dict[str, str]:
    mc = stage.mc
    people: dict[str, dict[str, Any]] = {
        "Rolfball": {"weapon": 2, "armor": 1, "shown": True, "description": "Dremmer’s errand boy."},
        "Dremmer’s raiders": {"weapon": 2, "armor": 1, "size": "small", "shown": True},
        "Tum Tum": {"weapon": 1, "mc_notes": "Broke the pump on purpose."},
    }
    ids = {name: cast.create_cast_member(actor=mc, name=name, **details).pk for name, details in people.items()}
    ids["guild"] = debts.create_faction(actor=mc, name="The Water Guild", description="They count every drop").pk
    dremmer = threats.create_threat(
        actor=mc,
        name="Dremmer",
        kind="warlord",
        type="collector",
        impulse="To own whatever others can’t live without",
        moves=["Send terms, and a deadline", "Pay one of their friends to turn", "Buy up the last filters"],
        members=[ids["Rolfball"], ids["Dremmer’s raiders"]],
        cast="And a cook called Ik",
        ring="far",
        direction="north",
        heading="closer",
        stakes="Will anyone in the hold open the gate to him?",
        mc_notes="He is ill, and hiding it.",
    )
    marching = ["Scouts on the ridge", "The road is cut", "An offer", "", "Fires in the night", "He takes the gate"]
    threats.create_clock(actor=mc, threat=dremmer.pk, name="Dremmer marches", labels=marching, filled=1)
    thirst = _map_threats(mc, dremmer, ids["Tum Tum"])
    drying = ["The water tastes of rust", "Queues at the pump", "Rationing begins", "", "", "The hold empties"]
    threats.create_clock(actor=mc, threat=thirst.pk, name="The well runs dry", labels=drying, shown=True)
    places = "- **The Cistern**: fifty souls and one pump\n- **The culvert**: the only shade for miles"
    page = notebook.add_page(actor=mc, title="Places", text=places, shown=True)
    chart = images.add_image(actor=mc, encoded=salt_flats_map(), caption="The salt flats")
    pages.attach(actor=mc, page=page, image=chart.pk)
    for target, x, y in ((dremmer.pk, 0.82, 0.22), (ids["Dremmer’s raiders"], 0.68, 0.4), (ids["Tum Tum"], 0.42, 0.27)):
        pins.place(actor=mc, image=chart, target=target, x=x, y=y)
    notebook.add_page(actor=mc, title="Loose ends", text="Who taught Tum Tum about pumps?")
    safety.add_boundary(actor=stage.players["Ben"], kind="line", text="Harm to children")
    safety.add_boundary(actor=stage.players["Cy"], kind="veil", text="Torture")
    return ids


def _map_threats(mc: Member, dremmer: Threat, tum_tum: str) -> Threat:
    """Return The Thirst."""

    def add(name: str, kind: str, type_: str, ring: str, direction: str, **more: Any) -> Threat:
        return threats.create_threat(actor=mc, name=name, kind=kind, type=type_, ring=ring, direction=direction, **more)

    thirst = add("The Thirst", "affliction", "barrier", "near", "in", shown=True)
    add("The queue", "brutes", "mob", "far", "west", members=[tum_tum], links=[thirst.pk, dremmer.pk])
    add("The old pipes", "landscape", "maze", "near", "down", links=[thirst.pk], shown=True)
    add("The white pan", "landscape", "mirage", "far", "east", shown=True)
    add("The Dowser", "grotesque", "mindfucker", "rumoured", "out", heading="west")
    return thirst


def _first_session(stage: Stage, ids: Mapping[str, str], keeler: Character, bish: Character, marie: Character) -> None:
    session = _start(stage, "The pumps stop", want="anxiety")
    stage.roll(bish, "read-a-sitch", 3, 3, subject="The crowd at the pump")
    stage.answer("read-a-sitch", "control")
    stage.answer("answer-question", text="Rolfball. He keeps looking at the road.")
    threat = stage.roll(keeler, "go-aggro", 3, 4, target=ids["Rolfball"], subject="Tell me when the convoy comes")
    stage.roll(bish, "help", 2, 5, target_roll=threat.pk)
    stage.answer("go-aggro", "cave")
    stage.say("Thursday. Two trucks. Please put that down.", speaker=ids["Rolfball"])
    stage.star_the_latest()
    stage.roll(marie, "open-brain", 6, 4, subject="What is under the cistern?")
    stage.answer("maelstrom", text="Something down there is drinking faster than you are.")
    stage.star_the_latest()
    stage.roll(marie, "read-a-person", 5, 4, target=keeler.pk)
    holds.spend(actor=stage.player_of(marie), hold=Hold.objects.get(character=marie), choice="intent")
    stage.answer("answer-question", text="Take the convoy, with or without you.")
    stage.roll(bish, "manipulate", 5, 3, target_name="The Guild’s clerk", subject="Lend us a day’s water")
    stage.answer("promise", text="A week of doctoring, free")
    stage.answer("give-promise", "promise")
    debts.deal(actor=stage.player_of(bish), character=bish, faction=ids["guild"], dealing="favor", note="Ten cans")
    stage.roll(marie, "under-fire", 1, 3, subject="Across the yard")
    stage.say("Tum Tum saw her go.", visibility="mc")

    battle = _hold_the_culvert(stage, ids, keeler, 5, 4)
    _seal(stage, battle, "keeler", keeler, {"advance": 2, "supporting-fire": 1})
    _seal(stage, battle, "side-b", None, {"advance": 1, "supporting-fire": 1})
    stage.answer("harm-roll", "roll", dice=[2, 1])
    prompts.dismiss(actor=stage.mc, prompt=stage.waiting("harm-effect"))
    stage.answer("battle-decision", "flee")
    harm.heal(actor=stage.player_of(keeler), character=keeler, amount=1, by=bish.pk)
    stage.roll(keeler, "read-a-sitch", 2, 2, subject="The dust on the ridge")
    stage.answer("read-a-sitch", "watch-for")
    stage.answer("answer-question", text="Whoever has been following you since the culvert.")
    stage.roll(keeler, "stat-roll", 6, 5, stat="hard", note="Drags the filter home")
    improvements.improve(actor=stage.player_of(keeler), character=keeler, choice="stat:sharp")
    threats.edit_clock(actor=stage.mc, clock=Clock.objects.get(campaign=session.campaign, shown=True), filled=3)

    sessions.end_session(actor=stage.mc, session=session)
    for character, other in ((keeler, marie), (bish, marie), (marie, keeler)):
        stage.answer("session-end", f"better:{other.pk}", of=character)
    sessions.edit_session(actor=stage.mc, session=session, summary=_SUMMARY, mc_notes="The filter is the wrong size.")
    stage.make_it_last_week(session)


def _second_session(stage: Stage, ids: Mapping[str, str], keeler: Character, bish: Character, marie: Character) -> None:
    _start(stage, "Thursday", want="disease")
    stage.roll(marie, "stat-roll", 4, 4, stat="sharp", note="Counts the trucks")
    warning = "They’re back at the culvert, and they brought **friends**.\n\n@Keeler, try to come home in one piece."
    stage.say(warning, by=bish, speaker=bish.pk)
    stage.say("/w Marie You know the second truck’s driver. Nobody else has noticed.")
    _hold_the_culvert(stage, ids, keeler, 6, 3)


def _start(stage: Stage, title: str, want: str) -> Session:
    session = stage.start(title)
    stage.answer("session-move", "roll", dice=[3, 4])
    stage.answer("want", want)
    # Marie's holding keeps her.
    for _ in ("Keeler", "Bish"):
        stage.answer("lifestyle", "pay-1")
    return session


def _hold_the_culvert(stage: Stage, ids: Mapping[str, str], keeler: Character, *dice: int) -> Battle:
    combatants = [{"character": keeler.pk, "side": "a"}, {"npc": ids["Dremmer’s raiders"], "side": "b"}]
    battle = setup.create_battle(actor=stage.mc, kind="held-position", combatants=combatants)
    rounds.open_round(actor=stage.mc, battle=battle)
    rounds.roll_for_points(actor=stage.player_of(keeler), battle=battle, key="keeler", dice=list(dice))
    return battle


def _seal(stage: Stage, battle: Battle, key: str, character: Character | None, points: Mapping[str, int]) -> None:
    spend = [{"option": option, "points": count} for option, count in points.items()]
    actor = stage.player_of(character) if character else stage.mc
    rounds.seal(actor=actor, battle=battle, key=key, round=1, spend=spend)
