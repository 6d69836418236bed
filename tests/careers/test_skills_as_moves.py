"""The skills that are moves, with dice or without."""

import re

import pytest

from games.builtin import all_games
from tests.careers.support import card, learn, points
from tests.support.table import UW

SKILLS = [move for move in all_games()[UW].moves if move.group == "learned"]
STATS = {"mettle": 2, "physique": 1, "expertise": -1, "influence": 0, "interface": 3}


@pytest.mark.parametrize(
    ("skill", "bonus", "strong", "weak"),
    [
        # Who is asked on each hit, and how many they choose.
        ("chemistry", -1, None, ("gm", 0)),
        ("sabotage", 3, None, None),
        ("boldly-go", 2, ("player", 1), ("gm", 1)),
        ("dismantle", 1, ("player", 2), ("player", 1)),
        ("inspiration", 1, ("player", 1), None),
        ("sneak-attack", 2, ("player", 1), ("gm", 2)),
        ("scapegoat", -1, None, None),
    ],
)
def test_a_rolled_skill(gm, ysolde, skill, bonus, strong, weak):
    ysolde.set(stats=STATS)
    learn(ysolde, skill)
    stat = {"stat": "interface"} if skill == "sabotage" else {}
    for total, tier, asked in [(10, "10+", strong), (8, "7-9", weak), (6, "6-", None)]:
        roll = ysolde.roll(skill, total - bonus, subject="The gate", **stat)
        assert (roll["total"], roll["tier"]) == (total, tier)
        waiting = [("player" if each["character"] else "gm", each["max"]) for each in gm.get("./prompts/")]
        assert waiting == ([asked] if asked else [])
        gm.undo()


def test_a_weak_sneak_attack_offers_the_player_two_of_the_four(gm, ysolde):
    learn(ysolde, "sneak-attack")
    ysolde.roll("sneak-attack", 7, target_name="The sentry")
    gm.answer("choose", "injure", "capture")
    assert ysolde.options("choose") == ["injure", "capture"]
    ysolde.cannot_answer("choose", "injure", "capture")
    ysolde.answer("choose", "capture")
    assert gm.latest["text"] == "Ysolde chooses for Sneak Attack: Capture them."


@pytest.mark.parametrize(
    ("skill", "options"),
    [
        ("marketing", "elite secretive motivated"),
        ("navigation", "fast safe pleasant profitable"),
        ("construction", "shelter defensible concealed workspace"),
    ],
)
def test_a_skill_that_is_one_choice(ysolde, skill, options):
    learn(ysolde, skill)
    assert ysolde.do("rolls", move=skill)["total"] is None
    assert ysolde.options("choose") == options.split()


@pytest.mark.parametrize(("skill", "question"), [("deduction", "cause"), ("acumen", "wanted")])
def test_a_question_goes_to_the_gm(gm, ysolde, skill, question):
    learn(ysolde, skill)
    ysolde.do("rolls", move=skill, subject="the bazaar")
    ysolde.answer("choose", question)
    gm.answer("answer-question", about="the bazaar", text="Water.")
    assert "Water." in gm.latest["text"]


@pytest.mark.parametrize(
    ("skill", "choice", "made"),
    [
        ("survival", "food", []),
        ("survival", "kit", [("Wilderness kit", 1)]),
        ("survival", "melee", [("Melee weapon", 0)]),
        ("tinker", "melee", [("Melee weapon", 0)]),
        ("tinker", "explosive", [("Explosive", 0)]),
        ("tinker", "kit", [("Engineering kit", 1)]),
    ],
)
def test_what_is_found_or_made_goes_on_the_sheet(ysolde, skill, choice, made):
    learn(ysolde, skill)
    ysolde.do("rolls", move=skill)
    ysolde.answer("choose", choice)
    assert [(each["name"], each["asset_class"]) for each in ysolde["gear"]] == made
    ysolde.player.undo()
    assert ysolde["gear"] == []


def test_contacts_adds_an_acquaintance(ysolde):
    learn(ysolde, "contacts")
    ysolde.do("rolls", move="contacts", subject="Old Marrow")
    assert card(ysolde, "Old Marrow")["description"] == "An acquaintance of Ysolde’s."


def test_upload_spends_a_data_point(gm, ysolde):
    learn(ysolde, "upload", "interrogation")
    assert "has none" in ysolde.cannot(409, "rolls", move="upload")
    ysolde.do("rolls", move="interrogation", subject="The pilot")
    ysolde.do("rolls", move="upload")
    assert (points(ysolde), ysolde.options("choose")) == (["The pilot"] * 2, ["erase", "spread", "falsify"])
    ysolde.answer("choose", "erase")
    vault = ysolde.do("data-points", subject="The vault")["id"]
    ysolde.do("rolls", move="upload")
    ysolde.answer("spend-data-point", vault)
    assert points(ysolde) == ["The pilot"] * 2
    ysolde.answer("choose", "spread", about="The vault")


@pytest.mark.slow
@pytest.mark.once
def test_every_skill_can_be_learned_used_and_undone(gm, ysolde):
    ysolde.do("data-points", subject="The vault")
    before = gm.get(ysolde.path)
    for skill in SKILLS:
        learn(ysolde, skill.key)
        learned = gm.get("./")["seq"]
        if not skill.is_passive:
            dice = {} if skill.rolls == "nothing" else {"dice": [5, 5], "stat": skill.stat or "mettle"}
            roll = ysolde.do("rolls", move=skill.key, subject="The gate", **dice)
            assert not re.search(r"\{\w+\}", " ".join([roll["result"], *(each["text"] for each in ysolde.prompts)]))
            gm.undo(learned + 1)
        gm.undo(learned)
    assert gm.get(ysolde.path) == before
