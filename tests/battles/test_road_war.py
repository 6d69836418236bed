import pytest

from tests.support.battle import Battle, npc, pc

TERRAIN = {"terrain": ["precipice"], "terrain_note": "The coast road"}


@pytest.fixture
def war(table, keeler, bish):
    """Keeler drives a car with speed 1 and massive 2, Bish rides with her, and Rolf drives the other."""
    car = {"name": "Charger", "speed": 1, "massive": 2}
    rig = npc("rolf", "b", weapon=2, car={"name": "Rig", "armor": 1, "speed": 3})
    return Battle(table, "road-war", pc(keeler, "a", car=car), pc(bish, "a", weapon=3, rides_with="keeler"), rig)


def positions(war):
    return war.by_key("combatants", "position")


def drive(war, keeler, rolf):
    war.open(**TERRAIN, cautious=["rolf"], budgets={"rolf": 3})
    war.roll("keeler", cautious=True)
    war.seal("keeler", keeler)
    war.seal("rolf", rolf)
    return war


def test_the_rules_example(war, mc, keeler):
    war.open(**TERRAIN)
    assert war.roll("keeler", 7, cautious=True)["modifiers"][0]["label"] == "cool"
    assert (war["stage"], war.by_key("spenders", "budget")) == ("driving", {"keeler": 1, "rolf": 2})
    assert "beyond the car’s tags" in war.cannot_seal(400, "keeler", {"shoulder": (3, "rolf"), "pull-ahead": 2})
    assert "budget is 2" in war.cannot_seal(400, "rolf", {"pull-ahead": 3})
    war.seal("keeler", {"shoulder": (2, "rolf"), "pull-ahead": 2})
    war.seal("rolf", {"defensive": 1, "pull-ahead": 1})
    assert (war["stage"], positions(war)) == ("v-harm", {"keeler": 2, "bish": None, "rolf": 1})
    mc.answer("v-harm-roll", "roll", dice=[3, 3])
    assert mc.latest["data"]["total"] == 7
    keeler.answer("v-harm", "give-ground")
    assert (positions(war)["rolf"], war["stage"]) == (-1, "spending")
    assert "gap 3 · close" in mc.browser.get(f"/campaigns/{mc.campaign}/").text
    assert list(war.by_key("spenders", "budget").items()) == [("bish", None), ("side-b", 2)]


def test_a_round_needs_terrain(war, mc):
    for terrain in ([], ["swamp"]):
        assert "at least one" in mc.is_refused(400, f"{war.path}open/", terrain=terrain)


def test_the_mc_is_reminded_of_each_driver_who_is_not_cautious_and_that_holds_nothing_up(war, mc, keeler):
    war.play({"keeler": {}, "rolf": {}}, **TERRAIN)
    assert (mc.asked, war["stage"]) == (["terrain-danger"] * 2, "spending")
    mc.answer("terrain-danger", "under-fire", about="Keeler")
    assert keeler.asked == ["roll-request"]


def test_a_cautious_miss_in_a_plain_car_has_nothing_to_spend_and_is_sealed(table, keeler):
    war = Battle(table, "road-war", pc(keeler, "a", car={}), npc("rolf", "b", car={}))
    war.open(**TERRAIN, budgets={"rolf": 1}, cautious=["rolf"])
    war.roll("keeler", 2, cautious=True)
    assert (war["stage"], list(war.by_key("spenders", "budget"))) == ("spending", ["side-b"])


@pytest.mark.parametrize(
    ("total", "options"),
    [
        (6, None),
        (7, ["give-ground", "off-course", "car-harm"]),
        (9, ["give-ground", "off-course", "car-harm"]),
        (10, ["crash", "spin-out", "two-lesser"]),
    ],
)
def test_a_shouldered_pc_rolls_the_v_harm_alone_and_the_attacker_chooses(war, mc, keeler, total, options):
    drive(war, {}, {"shoulder": (2, "keeler")})
    keeler.set(forward=3)
    keeler.answer("v-harm-roll", "roll", dice=[total - 2 - total // 2 + 1, total // 2 - 1])
    assert (mc.options("v-harm") if mc.asked else None, keeler["forward"]) == (options, 3)
    assert war["stage"] == ("v-harm" if options else "spending")


class TestEffects:
    @pytest.fixture(autouse=True)
    def _a_ten(self, war, mc, keeler):
        drive(war, {"shoulder": (2, "rolf")}, {})
        mc.answer("v-harm-roll", "hand-over")
        keeler.answer("v-harm-roll", "roll", dice=[4, 4])

    def test_a_crash_takes_the_car_out_and_here_ends_the_battle(self, war, keeler):
        keeler.answer("v-harm", "crash")
        assert (war["stage"], war.by_key("combatants", "out")["rolf"]) == ("over", True)

    def test_a_spin_out_stops_it_pulling_ahead_next_round(self, war, mc, keeler):
        keeler.answer("v-harm", "spin-out")
        war.play({"bish": {}, "side-b": {}})
        for decider in (mc, keeler):
            decider.answer("battle-decision", "continue")
        war.open(**TERRAIN)
        assert "spun out" in war.cannot_seal(400, "rolf", {"pull-ahead": 1})

    def test_two_lesser_effects_are_two_different_ones(self, war, keeler):
        keeler.answer("v-harm", "two-lesser")
        assert "only once" in keeler.cannot_answer("v-harm", "car-harm", "car-harm")
        keeler.answer("v-harm", "car-harm", "off-course")
        assert (war.by_key("combatants", "car")["rolf"]["harm"], positions(war)["rolf"]) == (1, 0)

    def test_dismissing_it_has_no_effect(self, war, mc, keeler):
        mc.dismiss(keeler.prompt("v-harm"))
        assert war["stage"] == "spending"


def test_defence_counts_in_full_against_each_attacker(table, mc, keeler):
    war = Battle(table, "road-war", pc(keeler, "a", car={}), npc("x", "b", car={}), npc("y", "b", car={}))
    war.play(
        {"keeler": {"defensive": 1}, "x": {"shoulder": (2, "keeler")}, "y": {"shoulder": (1, "keeler")}}, **TERRAIN
    )
    assert keeler.asked == ["v-harm-roll"]


@pytest.mark.parametrize(("hers", "his", "asked"), [(1, 0, "b"), (0, 1, "a"), (1, 1, "ab")])
@pytest.mark.parametrize(("choice", "stage"), [("break-off", "over"), ("continue", "setup")])
def test_harm_lands_on_drivers_too_and_the_trailing_side_decides(war, mc, keeler, hers, his, asked, choice, stage):
    drive(war, {"pull-ahead": hers}, {"pull-ahead": his}).play({"bish": {"supporting-fire": 1}, "side-b": {}})
    assert (war.harm, war["rounds"][0]["winner"]) == ({"keeler": 2, "bish": 2, "rolf": 4}, None)
    deciders = {side: who for side, who in {"a": keeler, "b": mc}.items() if "battle-decision" in who.asked}
    assert "".join(deciders) == asked
    *others, last = deciders.values()
    for other in others:
        other.answer("battle-decision", "continue")
    last.answer("battle-decision", choice)
    assert (war["stage"], positions(war)["keeler"]) == (stage, hers)


def test_with_nobody_left_to_spend_it_goes_straight_to_harm(table, keeler, bish):
    war = Battle(table, "road-war", pc(keeler, "a", weapon=1, car={}), pc(bish, "b", car={}))
    assert (war.play({"keeler": {}, "bish": {}}, **TERRAIN)["stage"], bish["harm"]) == ("deciding", 1)


def test_the_mc_can_direct_a_sides_harm_at_a_car(war, mc):
    mc.patch(war.path, aims={"a": "rolf"})
    drive(war, {}, {}).play({"bish": {}, "side-b": {}})
    assert (war.harm["rolf"], war.by_key("combatants", "car")["rolf"]["harm"]) == (0, 2)


def test_a_stored_vehicle_brings_its_tags_and_takes_its_harm(table, mc, keeler):
    car = mc.add_npc("Charger", kind="vehicle", speed=2, owner=keeler.id)
    war = Battle(table, "road-war", pc(keeler, "a", car={"vehicle": car}), npc("rolf", "b", weapon=2, car={}))
    mc.patch(war.path, aims={"b": "keeler"})
    war.play({"keeler": {"pull-ahead": 5}, "rolf": {}}, **TERRAIN).play({"side-b": {}})
    assert (mc.get(f"npcs/{car}/")["harm"], keeler["harm"]) == (2, 0)


def test_distance_brings_warnings_and_no_refusal(war, mc, ana):
    mc.patch(f"{war.path}combatants/rolf/", position=4)
    mc.patch(f"{war.path}combatants/bish/", ranges=["hand", "close"])
    war.open(**TERRAIN)
    war.roll("keeler")
    page = ana.browser.get(f"/campaigns/{ana.campaign}/").text
    assert "a long way to shoulder" in page
    assert "lacks the range: far" in page
    assert war.seal("keeler", {"shoulder": (1, "rolf")})["spenders"][0]["sealed"]


def test_terrain_bonuses_apply_themselves_and_last_one_round(war, mc, keeler):
    def reward(combatant, reward):
        mc.post(f"{war.path}reward/", combatant=combatant, reward=reward)

    war.open(**TERRAIN)
    roll = war.roll("keeler", 9)
    for combatant, bonus in [("keeler", "roll"), ("bish", "hinder"), ("bish", "armor"), ("bish", "harm")]:
        reward(combatant, bonus)
    assert (keeler.reread(roll)["total"], war.by_key("spenders", "budget")["keeler"]) == (10, 3)
    war.seal("keeler", {"pull-ahead": 1})
    war.seal("rolf", {})
    assert war.roll("bish", 7)["total"] == 6
    war.seal("bish", {})
    war.seal("side-b", {})
    assert war.harm == {"keeler": 2, "bish": 1, "rolf": 4}
    mc.answer("battle-decision", "continue")
    assert war.by_key("established", "harm") == {"keeler": 2, "bish": 2, "rolf": 3}


class TestBoarding:
    def board(self, war, ben, total):
        war.mc.patch(f"{war.path}combatants/rolf/", position=2)
        return ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[6, total + 2 - 6])

    @pytest.mark.parametrize(
        ("total", "rides", "forward"), [(6, "keeler", 0), (7, "rolf", 0), (9, "rolf", 0), (10, "rolf", 1)]
    )
    def test_it_rolls_cool_less_the_gap(self, war, ben, bish, total, rides, forward):
        assert self.board(war, ben, total)["total"] == total
        assert (war.by_key("combatants", "rides_with")["bish"], bish["forward"]) == (rides, forward)

    @pytest.mark.parametrize(("choice", "rides", "out"), [("hanging-on", "rolf", False), ("down", "keeler", True)])
    def test_on_a_miss_the_mc_chooses(self, war, mc, ben, choice, rides, out):
        self.board(war, ben, 6)
        mc.answer("boarding-miss", choice)
        assert (war.by_key("combatants", "rides_with")["bish"], war.by_key("combatants", "out")["bish"]) == (rides, out)

    def test_nobody_boards_their_own_car_or_while_driving(self, war, ana, ben):
        assert "another car" in ben.is_refused(400, f"{war.path}board/", combatant="bish", car="keeler")
        assert "is driving" in ana.is_refused(400, f"{war.path}board/", combatant="keeler", car="rolf")


class TestWhenThingsChangeMidRound:
    def test_moving_a_car_does_not_change_who_was_asked(self, war, mc, keeler):
        drive(war, {}, {}).play({"bish": {}, "side-b": {}})
        keeler.answer("battle-decision", "continue")
        mc.patch(f"{war.path}combatants/rolf/", position=2)
        mc.answer("battle-decision", "continue")
        assert war.state == ("setup", 2)

    def test_a_boarder_does_not_make_the_enemys_car_their_sides(self, war, mc, ben, keeler):
        drive(war, {}, {"pull-ahead": 2})
        ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[6, 6])
        war.play({"bish": {}, "side-b": {}})
        assert ("battle-decision" in keeler.asked, mc.asked) == (True, [])

    def test_a_v_harm_roll_closes_when_the_battle_moves_on(self, war, mc, keeler):
        drive(war, {}, {"shoulder": (1, "keeler")})
        keeler.answer("v-harm-roll", "roll", dice=[4, 4])
        revise = f"rolls/{mc.latest['data']['roll']}/revise/"
        mc.post(revise, dice=[1, 1])
        assert war["stage"] == "spending"
        mc.is_refused(409, revise, dice=[6, 6])

    def test_the_line_up_cannot_be_undone_from_under_an_open_round(self, war, mc):
        mc.patch(f"{war.path}combatants/bish/", out=True)
        left = mc.latest["seq"]
        war.open(**TERRAIN)
        assert "round 1" in mc.is_refused(409, f"./events/{left}/undo/")

    def test_a_driver_who_leaves_play_takes_the_car_and_the_mc_chooses_for_them(self, table, mc, keeler, bish):
        people = [pc(keeler, "a", car={}), pc(bish, "a"), npc("ally", "a", car={}), npc("rolf", "b", car={})]
        war = Battle(table, "road-war", *people)
        war.play({"keeler": {"shoulder": (1, "rolf")}, "ally": {}, "rolf": {}}, **TERRAIN)
        keeler.do("retire")
        mc.answer("v-harm-roll", "roll", dice=[4, 4])
        assert (war.by_key("combatants", "out")["bish"], "v-harm" in mc.asked) == (True, True)


def test_changing_to_a_stored_vehicle_takes_its_name_and_tags(war, mc):
    mc.patch(f"{war.path}combatants/keeler/", car={"handling": 1})
    assert war.by_key("combatants", "car")["keeler"].items() >= {"name": "Charger", "speed": 1, "handling": 1}.items()
    mc.patch(f"{war.path}combatants/keeler/", car={"vehicle": mc.add_npc("Tank", kind="vehicle", massive=3)})
    assert war.by_key("combatants", "car")["keeler"].items() >= {"name": "Tank", "speed": 0, "massive": 3}.items()
