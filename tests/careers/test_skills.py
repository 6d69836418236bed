"""The skills that change a rule."""

import pytest

from tests.careers.support import card, learn, own, points, terms
from tests.support.table import text_of


def test_education_shares_each_data_point_with_those_who_were_there(ysolde, tam, oke):
    learn(ysolde, "education", "interrogation")
    ysolde.roll("assessment", 8, stat="mettle", subject="The vault")
    assert ysolde.asked == []
    ysolde.roll("assessment", 10, stat="mettle", subject="The vault")
    assert ysolde.options("share", "Education") == [tam.id, oke.id]
    ysolde.answer("share", tam.id)
    assert [points(each) for each in (ysolde, tam, oke)] == [["The vault"], ["The vault"], []]
    ysolde.player.undo()
    assert points(tam) == []
    ysolde.answer("share")
    ysolde.do("rolls", move="interrogation", subject="The pilot")
    ysolde.answer("share", tam.id, oke.id)
    assert points(oke) == ["The pilot"] * 3


def test_education_shares_a_data_point_that_was_chosen(ysolde, tam):
    learn(ysolde, "education", "dismantle")
    learn(tam, "education")
    ysolde.roll("dismantle", 7, subject="The drone")
    ysolde.answer("choose", "data-point")
    ysolde.answer("share", tam.id)
    assert (points(tam), tam.asked) == (["The drone"], [])


def test_technobabble_commands_with_expertise(ysolde):
    ysolde.set(stats={"expertise": 2, "influence": -1})
    learn(ysolde, "technobabble")
    assert terms(ysolde.roll("command", 8, target_name="Dockers")) == [("expertise (Technobabble)", 2)]
    assert ysolde.roll("command", 8, target_name="Guards", stat="influence")["total"] == 7


def test_surgery_treats_a_critical_injury_in_a_medical_facility(gm, ysolde, tam):
    learn(ysolde, "surgery")
    critical, fatal = (f"treat:{tam.do('injuries', severity=each)['id']}" for each in ("critical", "fatal"))
    ysolde.roll("patch-up", 10, target=tam.id)
    assert "beyond Patch Up" in ysolde.cannot_answer("patch-up", critical)
    gm.dismiss(ysolde.prompt("patch-up"))
    ysolde.roll("patch-up", 10, target=tam.id, conditions=["surgery"])
    assert ysolde.options("patch-up") == [critical, "procedure"]
    ysolde.cannot_answer("patch-up", fatal)
    ysolde.answer("patch-up", critical)
    assert (tam.injuries, "with Surgery" in gm.latest["text"]) == (["fatal"], True)
    gm.undo()
    assert sorted(tam.injuries) == ["critical", "fatal"]


@pytest.mark.parametrize(("skill", "mended"), [("repair", 2), ("surgery", 0)])
def test_repair_mends_the_worst_breakages_in_a_workshop(gm, ysolde, skill, mended):
    learn(ysolde, skill)
    ship = gm.add_npc("Long Haul", kind="ship")
    grave = [f"treat:{gm.post(f'npcs/{ship}/injuries/', severity=each)['id']}" for each in ("critical", "fatal")]
    ysolde.roll("patch-up", 10, target=ship, conditions=[skill])
    assert ysolde.options("patch-up") == [*grave[:mended], "procedure"]


def test_upgrade_adds_one_until_the_session_ends(gm, ysolde, tam):
    learn(ysolde, "upgrade")
    own(tam, "flyer", name="Mayfly", type="speeder", upgrades=["shielded"])
    own(tam, "firearm", type="pistol", upgrades=["stun"])
    ysolde.roll("patch-up", 10, target=card(tam, "Mayfly")["id"])
    assert ysolde.options("patch-up") == ["upgrade:flyer", "upgrade", "procedure"]
    ysolde.answer("patch-up", "upgrade:flyer")
    assert {"shielded", "transport"}.isdisjoint(ysolde.options("upgrade"))
    ysolde.answer("upgrade", "armored")
    assert (card(tam, "Mayfly")["armor"], [block["unsettled"] for block in tam["blocks"]]) == (3, [[], []])
    ysolde.roll("patch-up", 10, target=tam.id)
    assert ysolde.options("patch-up") == ["upgrade:firearm", "upgrade", "procedure"]
    ysolde.answer("patch-up", "upgrade:firearm")
    ysolde.answer("upgrade", "scope")
    assert tam["gear"][0]["tags"] == ["stun", "scope"]
    gm.undo()
    assert tam["gear"][0]["tags"] == ["stun"]
    gm.end_session()
    assert (card(tam, "Mayfly")["armor"], tam["values"]["flyer-upgrades"], ysolde.asked) == (1, ["shielded"], [])


@pytest.mark.parametrize("skill", ["reconnaissance", "cosmopolitan"])
@pytest.mark.parametrize(("total", "ticked", "gained"), [(10, 1, 3), (7, 1, 1), (6, 1, 0), (10, 0, 1), (7, 0, 0)])
def test_a_specialist_gets_more_from_an_assessment(ysolde, skill, total, ticked, gained):
    learn(ysolde, skill)
    roll = ysolde.roll("assessment", total, stat="mettle", subject="The marsh", conditions=[skill] * ticked)
    assert points(ysolde) == ["The marsh"] * gained
    assert (skill.title() in roll["result"]) == bool(ticked and gained)


def test_two_specialties_do_not_add_up_and_a_revision_counts_again(gm, ysolde):
    both = ["reconnaissance", "cosmopolitan"]
    learn(ysolde, *both)
    roll = ysolde.roll("assessment", 9, stat="mettle", subject="The marsh folk", conditions=both)
    gm.post(f"rolls/{roll['id']}/revise/", modifier=1)
    assert len(points(ysolde)) == 3


@pytest.mark.parametrize("move", ["open-fire", "launch-assault"])
def test_tactics_lets_the_player_pick_the_consequences(gm, ysolde, move):
    learn(ysolde, "tactics")
    assert "With Tactics" in ysolde.roll(move, 8)["result"]
    assert (gm.asked, ysolde.asked) == ([], ["consequences"])
    ysolde.answer("consequences", "harm", values={"severity": "major"})
    assert ysolde.asked == ["brace"]


def test_toughness_gives_two_slots_for_as_long_as_it_is_known(ysolde):
    learn(ysolde, "toughness")
    for _ in range(3):
        ysolde.roll("brace", 8, severity="minor")
    assert ysolde.injuries == ["minor", "minor", "major"]
    ysolde.player.delete(f"{ysolde.path}known-moves/toughness/")
    assert not ysolde["toughness"]


@pytest.mark.parametrize(("face", "tier"), [(1, "6-"), (3, "6-"), (4, "10+"), (6, "10+")])
def test_recklessness_rolls_one_die_and_adds_nothing(ysolde, face, tier):
    ysolde.set(stats={"mettle": 2}, forward=1)
    learn(ysolde, "recklessness")
    roll = ysolde.roll("open-fire", [face], conditions=["recklessness"])
    assert (roll["dice"], roll["total"], roll["tier"], terms(roll)) == ([face], face, tier, [("Recklessness", 0)])
    assert ysolde["forward"] == 1


def test_a_reckless_roll_is_still_a_roll(gm, ysolde, tam):
    learn(ysolde, "recklessness")
    assert "Enter the die" in ysolde.cannot(400, "rolls", move="open-fire", dice=[3, 4], conditions=["recklessness"])
    assert len(ysolde.do("rolls", move="face-adversity", stat="mettle", conditions=["recklessness"])["dice"]) == 1
    roll = ysolde.roll("open-fire", [2], conditions=["recklessness"])
    tam.roll("get-involved", 10, stat="mettle", target_roll=roll["id"])
    tam.answer("get-involved", "raise")
    assert ysolde.reread(roll)["tier"] == "7-9"
    form = text_of(ysolde.player.browser.get(f"/characters/{ysolde.id}/roll/open-fire/?conditions[]=recklessness"))
    assert (form.count('name="dice[]"'), "Roll d6" in form, "50%" in form) == (1, True, True)


def test_an_addict_is_up_one_while_supplied_and_down_two_without(ysolde):
    ysolde.set(stats={"mettle": 1})
    learn(ysolde, "addict")
    ysolde.set(values={"addiction-stat": "mettle"})
    assert terms(ysolde.roll("open-fire", 2)) == [("mettle", 1), ("Addict", 1)]
    ysolde.set(values={"addiction-withdrawal": True})
    assert terms(ysolde.roll("open-fire", 2)) == [("mettle", 1), ("Addict, in withdrawal", -2)]
    assert ysolde.roll("launch-assault", 2)["total"] == 2


@pytest.mark.parametrize(("total", "costs"), [(8, []), (5, ["cost"])])
def test_calibrations_keeps_its_result_for_a_later_roll(gm, ysolde, tam, total, costs):
    ysolde.set(stats={"interface": 2})
    learn(ysolde, "calibrations")
    ysolde.roll("calibrations", total, target_name="The helm")
    spend = f"holds/{ysolde['holds'][0]['id']}/spend/"
    assert "none is open" in ysolde.player.is_refused(409, spend)
    roll = tam.roll("command", 8, target_name="The autopilot")
    ysolde.player.post(spend)
    assert gm.asked == costs
    ysolde.answer("get-involved", "raise")
    assert (tam.reread(roll)["tier"], ysolde["holds"]) == ("10+", [])
    gm.undo()
    assert tam.reread(roll)["tier"] == "7-9"


def test_fame_lends_influence_to_an_ally(ysolde, tam, oke):
    ysolde.set(stats={"influence": 2})
    tam.set(stats={"influence": -1})
    tam.cannot(400, "rolls", move="command", target_name="Guards", conditions=["fame"])
    learn(ysolde, "fame")
    roll = tam.roll("command", 8, target_name="Guards", conditions=["fame"])
    assert (roll["total"], terms(roll)) == (10, [("Ysolde’s influence (Fame)", 2)])
    assert tam.roll("face-adversity", 2, stat="mettle", conditions=["fame"])["total"] == 2
    assert tam.roll("face-adversity", 2, stat="influence")["total"] == 1
    forms = [(tam, "command"), (tam, "open-fire"), (ysolde, "command")]
    pages = (text_of(who.player.browser.get(f"/characters/{who.id}/roll/{move}/")) for who, move in forms)
    assert ["Ysolde’s Fame" in page for page in pages] == [True, False, False]


def test_a_false_identity_adds_no_debt(gm, ysolde):
    guild = gm.post("./factions/", name="The Guild")["id"]
    ysolde.cannot(400, "debts", faction=guild, action="favor", conditions=["false-identity"])
    learn(ysolde, "false-identity")
    ysolde.do("debts", faction=guild, action="favor")
    ysolde.do("debts", faction=guild, action="favor", conditions=["false-identity"])
    assert gm.latest["text"].endswith("With False Identity, no Debt is added.")
    gm.post(f"{ysolde.path}debts/call/", faction=guild)
    ysolde.answer("debt-called", "refuse:false-identity")
    assert ysolde["debts"][0]["value"] == 1
    assert ysolde.do("debts", faction=guild, action="task", conditions=["false-identity"])["debts"][0]["value"] == 0


@pytest.mark.parametrize(
    ("stat", "skills"),
    [
        ("interface", ["cutting-edge", "fine-tuning"]),
        ("physique", ["branded", "hard-labor"]),
        ("expertise", ["resourceful", "vocation"]),
        ("influence", ["affable", "decorum"]),
        ("mettle", ["scrappy", "discipline"]),
    ],
)
def test_a_stat_skill_adds_one_up_to_two(ysolde, tam, stat, skills):
    tam.set(stats={stat: 1})
    for each in (ysolde, tam):
        learn(each, *skills)
    assert (ysolde["stats"][stat], tam["stats"][stat]) == (2, 2)
    assert tam.player.delete(f"{tam.path}known-moves/{skills[1]}/") is None
    assert tam["stats"][stat] == 2


@pytest.mark.parametrize(
    ("skill", "block", "listed_in"),
    [
        ("outfit", "attire", "gear"),
        ("unique-weapon", "unique-weapon", "gear"),
        ("custom-vehicle", "land-vehicle", "owns"),
        ("custom-flyer", "flyer", "owns"),
        ("leadership", "crew", "owns"),
    ],
)
def test_an_asset_skill_gives_one_of_class_three(ysolde, skill, block, listed_in):
    learn(ysolde, skill)
    assert (ysolde["values"][f"{block}-class"], len(ysolde[listed_in])) == (3, 1)
    assert {"name": "Upgrades", "missing": 3, "excess": 0} in ysolde["blocks"][0]["unsettled"]
    ysolde.player.undo()
    assert ysolde[listed_in] == ysolde["blocks"] == []


@pytest.mark.parametrize(("skill", "block"), [("luxury", "retainer"), ("artificial-intelligence", "intelligence")])
def test_a_companion_is_a_named_npc(ysolde, skill, block):
    learn(ysolde, skill)
    ysolde.set(values={f"{block}-name": "Sundry"})
    assert (card(ysolde, "Sundry")["kind"], card(ysolde, "Sundry")["owner"]) == ("npc", ysolde.id)
