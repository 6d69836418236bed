import pytest

from tests.support.building import build


@pytest.fixture
def car(mc, keeler):
    return mc.add_npc("Wasp", kind="vehicle", owner=keeler.id, speed=2, handling=1, massive=3)


@pytest.fixture
def truck(mc):
    return mc.add_npc("Hauler", kind="vehicle", speed=1, handling=2, massive=1)


def harm_of(mc, *cards):
    return [mc.get(f"npcs/{card}/")["harm"] for card in cards]


@pytest.mark.parametrize("move", ["outdistance", "overtake"])
class TestAChase:
    def test_it_adds_own_speed_less_theirs(self, keeler, bish, car, truck, move):
        assert (keeler.roll(move, 9, target=truck)["total"], keeler.asked) == (9 + 2 - 1, [])
        assert bish.roll(move, 12, target=car, vehicle=truck)["total"] == 12 + 1 - 2

    @pytest.mark.parametrize(("choice", "harm"), [("strain", [1, 0]), ("divert", [0, 0]), ("strain-them", [0, 1])])
    def test_a_weak_hit_strains_one_or_neither(self, mc, keeler, car, truck, move, choice, harm):
        keeler.roll(move, 7, target=truck)
        keeler.answer("choose", choice)
        assert harm_of(mc, car, truck) == harm

    def test_on_a_miss_the_other_side_chooses(self, mc, keeler, bish, car, truck, move):
        keeler.roll(move, 2, target=truck)
        bish.roll(move, 2, target=car, vehicle=truck)
        assert (mc.asked, keeler.asked, bish.asked) == (["choose"], ["choose"], [])


def test_the_vehicle_must_be_another_that_the_roller_can_see(mc, keeler, car):
    hidden = mc.add_npc("Ghost", kind="vehicle", shown=False)
    assert "no such vehicle" in keeler.cannot(400, "rolls", move="bad-terrain", vehicle=hidden)
    assert "against another" in keeler.cannot(400, "rolls", move="overtake", vehicle=car, target=car)


def test_bad_terrain_adds_handling(mc, keeler, car):
    assert [keeler.roll("bad-terrain", dice)["tier"] for dice in (9, 6, 5)] == ["10+", "7-9", "6-"]
    assert keeler.options("choose") == mc.options("choose") == ["slow", "damage", "turn-back"]


class TestBoarding:
    def test_it_takes_off_the_speed_or_the_difference(self, mc, keeler, bish, car, truck):
        assert bish.roll("board", 9, target=car)["total"] == 9 - 2
        assert keeler.roll("board", 9, target=truck)["total"] == 9 - 1
        assert keeler.roll("board", 9, target=car, vehicle="")["total"] == 9 - 2
        mc.patch(f"npcs/{car}/", tags=["boarding-rig"])
        assert (keeler.roll("board", 10, target=truck)["total"], keeler["forward"]) == (10 - 1 + 1, 1)

    @pytest.mark.parametrize(("choice", "said"), [("hanging-on", "hanging on to Hauler"), ("down", "hits the road")])
    def test_the_mc_says_what_a_miss_means(self, mc, bish, truck, choice, said):
        bish.roll("board", 7, target=truck)
        mc.answer("boarding-miss", choice)
        assert said in mc.latest["text"]


class TestShouldering:
    @pytest.mark.parametrize(("total", "v_harm"), [(10, 3 + 1 - 2), (7, 3 - 2)])
    def test_a_hit_deals_massive_less_their_better_tag(self, mc, keeler, car, truck, total, v_harm):
        keeler.roll("shoulder", total, target=truck)
        mc.answer("v-harm-roll", "roll", dice=[3, 3])
        assert mc.latest["data"]["total"] == 6 + v_harm
        keeler.answer("v-harm", "car-harm")
        assert harm_of(mc, car, truck) == [0, 1]

    def test_a_miss_suffers_it_if_there_is_any(self, mc, keeler, bish, car, truck):
        assert "Wasp takes no v-harm" in keeler.roll("shoulder", 6, target=truck)["result"]
        assert mc.get("./prompts/") == []
        bish.roll("shoulder", 6, target=car, vehicle=truck)
        bish.answer("v-harm-roll", "roll", dice=[4, 5], about="1 v-harm")
        keeler.answer("v-harm", "two-lesser")
        keeler.answer("v-harm", "give-ground", "car-harm")
        assert harm_of(mc, car, truck) == [0, 1]

    def test_combat_driver_counts_both_ways(self, mc, ana, keeler, car, truck):
        driver = build(ana, "driver", "combat-driver")
        driver.roll("shoulder", 5, target=truck, vehicle=car)
        mc.answer("v-harm-roll", "hand-over")
        driver.answer("v-harm-roll", "roll", dice=[3, 3])
        assert mc.latest["data"]["total"] == 6 + 1 + 1
        driver.answer("v-harm", "car-harm")
        assert harm_of(mc, truck) == [2]
        driver.roll("shoulder", 2, target=car, vehicle=truck)
        driver.answer("v-harm-roll", "roll", dice=[3, 3])
        assert (mc.latest["data"]["total"], keeler.asked) == (6 + 1 - 1, [])
