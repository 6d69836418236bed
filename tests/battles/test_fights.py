"""Every example of the rules, and every branch of every decision but the road war's."""

import pytest

from tests.support.battle import Battle, npc, pc

OVER, AGAIN = ("over", 1), ("setup", 2)
WINS = {
    "held-position": "advance",
    "single-combat": "seize",
    "running-gunfight": "cover-ground",
    "hunters-chase": "gain-ground",
    "massacre": "drive",
    "cat-and-mouse": "get-the-drop",
}


def contest(table, kind, a, b, **enemy):
    """Keeler on side a against an NPC, with these points on the option that wins."""
    battle = Battle(table, kind, pc(table.characters[0], "a"), npc("foe", "b", **enemy))
    terrain = ["wall"] if kind == "running-gunfight" else []
    return battle.play({"keeler": {WINS[kind]: a}, "side-b": {WINS[kind]: b}}, terrain=terrain)


def test_keeler_assaults_a_small_gang(table, mc, keeler):
    keeler.set(armor=2)
    gang = npc("gang", "b", weapon=2, armor=1, size="small")
    battle = Battle(table, "held-position", pc(keeler, "a", weapon=3), gang)
    assert battle.by_key("established", "working") == {
        "keeler": "2-harm + 1 their size − 2 armor = 1",
        "gang": "3-harm − 1 own size − 1 armor = 1",
    }
    battle.play({"keeler": {"supporting-fire": 1, "advance": 2}, "side-b": {"covering-fire": 1, "advance": 1}})
    [first] = battle["rounds"]
    assert (first["winner"], first["margin"], first["harm"]) == ("a", 1, {"keeler": 1, "gang": 1})
    assert (battle["stage"], keeler["harm"], keeler.asked) == ("deciding", 1, ["harm-roll"])
    mc.answer("battle-decision", "hold-out")
    assert (battle.state, battle.harm, battle["rounds"][0]["harm"]["gang"]) == (AGAIN, {"keeler": 1, "gang": 2}, 1)


def test_a_brawl_with_rolfball(table, mc, keeler, bish):
    keeler.set(armor=1)
    battle = Battle(table, "free-for-all", pc(keeler), pc(bish), npc("rolfball"), crowd={"weapon": 2, "armor": 0})
    battle.play(
        {"keeler": {"chaos": 1, "defend": 1}, "bish": {"defend-other": (1, "keeler")}, "rolfball": {"chaos": 1}}
    )
    [only] = battle["rounds"]
    assert (only["harm"], only["winner"]) == ({"crowd": 4, "keeler": 1, "bish": 4, "rolfball": 4}, None)
    assert (battle.state, bish["harm"], bish.hx_with(keeler)) == (OVER, 4, 0)
    assert battle.open(budgets={"rolfball": 0})["round"] == 2
    assert battle.by_key("spenders", "sealed") == {"keeler": False, "bish": False, "rolfball": True}


@pytest.mark.parametrize(
    ("kind", "a", "b", "chooser", "branches"),
    [
        ("held-position", 1, 0, "b", {"flee": OVER, "surrender": OVER, "hold-out": AGAIN}),
        ("held-position", 0, 1, "a", {"withdraw": OVER, "dig-in": OVER, "rally": AGAIN}),
        ("held-position", 0, 0, "a", {"withdraw": OVER, "press": AGAIN}),
        ("single-combat", 1, 0, "b", {"mercy": OVER, "flight": OVER, "to-the-death": AGAIN}),
        ("single-combat", 0, 1, "a", {"mercy": OVER, "flight": OVER, "to-the-death": AGAIN}),
        ("running-gunfight", 2, 0, "a", {"get-away": OVER, "go-to-ground": OVER, "corner": OVER}),
        ("running-gunfight", 0, 2, "b", {"get-away": OVER, "go-to-ground": OVER, "corner": OVER}),
        ("hunters-chase", 2, 0, "a", {"run-down": OVER, "drive-to": OVER}),
        ("hunters-chase", 0, 2, "b", {"get-away": OVER, "go-to-ground": OVER}),
        ("hunters-chase", 1, 1, "a", {"give-up": OVER, "continue": AGAIN}),
        ("massacre", 1, 0, "b", {"scatter": OVER, "submit": OVER}),
        ("massacre", 1, 1, "a", {"stop": OVER, "continue": AGAIN}),
        ("cat-and-mouse", 1, 0, "a", {"strike": OVER, "hold-up": OVER, "slip-away": OVER}),
        ("cat-and-mouse", 0, 1, "b", {"strike": OVER, "hold-up": OVER, "slip-away": OVER}),
    ],
)
def test_the_right_side_decides_and_each_choice_ends_it_or_not(table, mc, keeler, kind, a, b, chooser, branches):
    battle = contest(table, kind, a, b)
    decider = keeler if chooser == "a" else mc
    assert len(mc.get("./prompts/")) == 1
    assert decider.options("battle-decision") == list(branches)
    assert "has to be answered" in mc.is_refused(409, f"prompts/{decider.prompt('battle-decision')['id']}/dismiss/")
    for choice, state in branches.items():
        decider.answer("battle-decision", choice)
        assert battle.state == state
        mc.undo()


@pytest.mark.parametrize(
    ("kind", "a", "b", "state"),
    [("running-gunfight", 0, 0, AGAIN), ("cat-and-mouse", 2, 2, AGAIN), ("massacre", 0, 1, OVER)],
)
def test_some_results_leave_nothing_to_choose(table, mc, kind, a, b, state):
    assert (contest(table, kind, a, b).state, mc.get("./prompts/")) == (state, [])


def test_rallying_costs_one_harm_past_armor_with_no_harm_roll(table, keeler):
    keeler.set(armor=3)
    contest(table, "held-position", 0, 1)
    keeler.answer("battle-decision", "rally")
    assert (keeler["harm"], keeler.asked) == (1, [])


@pytest.mark.parametrize(("kind", "choice"), [("running-gunfight", "corner"), ("hunters-chase", "run-down")])
def test_a_win_by_one_can_be_accepted_or_defied(table, mc, keeler, kind, choice):
    battle = contest(table, kind, 1, 0)
    keeler.answer("battle-decision", choice)
    mc.answer("battle-defy", "accept")
    assert battle.state == OVER
    mc.undo()
    mc.answer("battle-defy", "defy")
    terrain = ["wall"] * (kind == "running-gunfight")
    battle.play({"keeler": {}, "side-b": {WINS[kind]: 1}}, terrain=terrain)
    assert (battle["rounds"][1]["winner"], battle["rounds"][1]["margin"]) == (None, 0)
    if kind == "hunters-chase":
        keeler.answer("battle-decision", "continue")
    battle.play({"keeler": {}, "side-b": {WINS[kind]: 1}}, terrain=terrain)
    assert battle["rounds"][2]["winner"] == "b"


class TestSingleCombat:
    @pytest.mark.parametrize(
        ("hers", "his", "state"),
        [
            ("stop", "stop", OVER),
            ("stop", "fight-on", AGAIN),
            ("fight-on", "stop", AGAIN),
            ("fight-on", "fight-on", AGAIN),
        ],
    )
    def test_a_tie_ends_only_if_both_stop(self, table, mc, keeler, hers, his, state):
        battle = contest(table, "single-combat", 1, 1)
        keeler.answer("battle-decision", hers)
        assert battle["stage"] == "deciding"
        mc.answer("battle-decision", his)
        assert battle.state == state

    def test_between_two_pcs_the_mc_spends_nothing_and_hx_changes(self, table, keeler, bish):
        battle = Battle(table, "single-combat", pc(keeler, "a", weapon=2), pc(bish, "b", weapon=1))
        battle.play({"keeler": {"strike": 1}, "bish": {"seize": 1}})
        assert (bish.hx_with(keeler), keeler.hx_with(bish)) == (3, 1)
        assert "battle-decision" in keeler.asked

    def test_an_npc_at_two_harm_can_be_declared_dead(self, table, mc, keeler):
        rolfball = mc.add_npc("Rolfball", harm=1)
        battle = Battle(table, "single-combat", pc(keeler, "a", weapon=1), {"npc": rolfball, "side": "b"})
        battle.play({"keeler": {"seize": 1}, "side-b": {}})
        mc.answer("battle-decision", "dead")
        assert (battle.state, mc.get(f"npcs/{rolfball}/")["finished"]) == (OVER, True)

    @pytest.mark.parametrize("way", ["battle-decision", "untenable"])
    def test_a_pc_with_a_full_clock_can_choose_death_and_that_ends_it(self, table, keeler, way):
        battle = contest(table, "single-combat", 0, 1, weapon=6)
        keeler.answer("harm-roll", "skip")
        keeler.answer(way, "dead" if way == "battle-decision" else "die")
        assert (battle.state, keeler["status"], keeler.asked) == (OVER, "dead", [])

    @pytest.mark.parametrize("choice", ["let-go", "pursue"])
    def test_flight_lets_the_winner_pursue_into_a_hunters_chase(self, table, mc, keeler, choice):
        contest(table, "single-combat", 1, 0, armor=2)
        mc.answer("battle-decision", "flight")
        keeler.answer("pursuit", choice)
        assert mc.asked == ["battle-offer"] * (choice == "pursue")
        if choice == "pursue":
            mc.answer("battle-offer", "hunters-chase")
            chase = mc.get("./battles/")[1]
            assert [(each["name"], each["armor"]) for each in chase["combatants"]] == [("Keeler", None), ("Foe", 2)]


def test_an_npc_who_pursues_keeps_their_armor(table, mc, keeler):
    contest(table, "single-combat", 0, 1, armor=2)
    keeler.answer("battle-decision", "flight")
    mc.answer("pursuit", "pursue")
    mc.answer("battle-offer", "hunters-chase")
    assert mc.get("./battles/")[1]["combatants"][0].items() >= {"name": "Foe", "side": "a", "armor": 2}.items()


def test_in_cat_and_mouse_only_a_strike_does_harm_and_only_to_the_losers(table, keeler):
    battle = Battle(table, "cat-and-mouse", pc(keeler, "a", weapon=2), npc("foe", "b", weapon=3))
    battle.play({"keeler": {"get-the-drop": 1, "line-up": 2}, "side-b": {"stay-hidden": 1}})
    assert battle.harm == {"keeler": 0, "foe": 0}
    keeler.answer("battle-decision", "strike")
    assert battle.harm == battle["rounds"][0]["harm"] == {"keeler": 0, "foe": 3}


def test_in_a_massacre_the_crowds_size_counts_for_nothing(table, keeler):
    battle = Battle(table, "massacre", pc(keeler, "a", weapon=3), npc("people", "b", size="large"))
    assert battle.by_key("established", "harm") == {"keeler": 0, "people": 3}


@pytest.mark.parametrize(
    ("kind", "stat"),
    [(kind, "hard") for kind in ("held-position", "single-combat", "massacre")]
    + [("hunters-chase", "cool"), ("cat-and-mouse", "sharp")],
)
def test_each_fight_rolls_its_stat(table, keeler, kind, stat):
    battle = Battle(table, kind, pc(keeler, "a"), npc("foe", "b"))
    battle.open()
    assert battle.roll("keeler")["modifiers"][0]["label"] == stat


def test_a_loser_whose_clock_is_no_longer_full_cannot_be_declared_dead(table, mc, keeler):
    keeler.set(harm=4)
    duel = Battle(table, "single-combat", pc(keeler, "a"), npc("foe", "b", weapon=2))
    duel.play({"keeler": {}, "side-b": {"seize": 1}})
    keeler.answer("harm-roll", "roll", dice=[1, 1])
    mc.answer("harm-effect", "lose-grip")
    assert "isn’t hurt enough" in keeler.cannot_answer("battle-decision", "dead")


def test_each_point_on_personal_actions_buys_one(table, mc, keeler):
    Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play(
        {"keeler": {"personal-action": 2}, "side-b": {}}
    )
    assert mc.asked == ["personal-action"] * 2


def test_a_driver_who_is_taken_out_takes_the_passengers_along(table, mc, keeler, bish, marie):
    people = pc(keeler, "a", car={}), pc(bish, "a"), pc(marie, "a", car={}), npc("foe", "b", car={})
    war = Battle(table, "road-war", *people)
    mc.patch(f"{war.path}combatants/keeler/", out=True)
    assert war.by_key("combatants", "out") == {"keeler": True, "bish": True, "marie": False, "foe": False}


def test_a_gang_from_the_cast_is_unarmed_as_the_crowd_of_a_massacre(mc, keeler):
    keeler.do("rolls", move="do-battle", target=mc.add_npc("Town", size="large", weapon=1))
    mc.answer("battle-offer", "massacre")
    assert {each["harm"] for each in mc.get("./battles/")[0]["established"]} == {0}
