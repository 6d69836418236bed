import pytest

from tests.playbooks.support import gain, held, revise, spend, terms


@pytest.mark.parametrize(("dice", "hold"), [(5, []), (6, [1]), (8, [1]), (9, [2])])
def test_dangerous_and_sexy_rolls_hot_for_hold(keeler, dice, hold):
    keeler.set(stats={"hot": 1})
    gain(keeler, "dangerous-and-sexy")
    assert terms(keeler.roll("dangerous-and-sexy", dice)) == [("hot", 1)]
    assert held(keeler) == hold


def test_each_hold_freezes_one_npc(mc, keeler):
    gain(keeler, "dangerous-and-sexy")
    keeler.roll("dangerous-and-sexy", 10)
    assert spend(keeler, text="Rolfball")["amount"] == 1
    assert "Rolfball" in mc.latest["text"]


def test_ice_cold_goes_aggro_with_cool_on_an_npc_and_with_hx_on_a_pc(keeler, bish):
    keeler.set(stats={"cool": 3, "hard": -1})
    keeler.knows(bish, 2)
    gain(keeler, "ice-cold")
    assert terms(keeler.roll("go-aggro", 7, target_name="Rolfball")) == [("cool (Ice Cold)", 3)]
    assert terms(keeler.roll("go-aggro", 7, target=bish.id)) == [("Hx (Ice Cold)", 2)]
    assert "not “cool”" in keeler.cannot(400, "rolls", move="go-aggro", target=bish.id, stat="cool")


@pytest.mark.parametrize(("total", "harm"), [(10, 3 + 1 - 1), (7, 3 + 1 - 1 - 1)])
def test_merciless_adds_one_to_an_attack(mc, keeler, bish, total, harm):
    bish.set(armor=1)
    gain(keeler, "merciless")
    keeler.roll("attack", total, target=bish.id, amount=3)
    assert "+ 1 Merciless" in mc.prompt("inflict-harm")["text"]
    mc.answer("inflict-harm", "apply")
    assert bish["harm"] == harm


def test_merciless_adds_nothing_to_a_stun_gun(mc, keeler, bish):
    gain(keeler, "merciless")
    stun_gun = keeler.do("ready-made-gear", item="stun-gun")
    keeler.roll("attack", 10, target=bish.id, weapon=stun_gun["id"])
    mc.answer("inflict-harm", "apply")
    assert bish["harm"] == 0


def test_merciless_adds_one_to_harm_that_is_entered_by_hand(keeler, bish):
    gain(keeler, "merciless")
    assert bish.do("harm", amount=2, by=keeler.id)["harm"] == 3
    assert keeler.do("harm", amount=2, by=bish.id)["harm"] == 2


class TestVisionsOfDeath:
    @pytest.fixture(autouse=True)
    def a_seer(self, keeler):
        gain(keeler, "visions-of-death")

    def test_a_strong_hit_names_one_who_dies_and_one_who_lives(self, mc, keeler):
        keeler.set(stats={"weird": 1})
        assert terms(keeler.roll("visions-of-death", 9)) == [("weird", 1)]
        keeler.answer("choose", "die", about="dead", text="Dremmer")
        keeler.answer("choose", "live", text="Rolfball")
        assert "Dremmer" in mc.log[-2]["text"]
        assert "Rolfball" in mc.log[-1]["text"]

    def test_a_weak_hit_names_one_or_the_other(self, keeler):
        keeler.roll("visions-of-death", 7)
        assert (keeler.asked, keeler.options("choose")) == (["choose"], ["die", "live"])
        keeler.cannot_answer("choose", "die", "live", text="Dremmer")

    def test_a_miss_takes_one_from_every_roll(self, keeler):
        keeler.roll("visions-of-death", 6)
        assert terms(keeler.roll("under-fire", 7)) == [("cool", 0), ("Visions of Death", -1)]
        assert keeler.roll("read-a-sitch", 7)["total"] == 6

    def test_help_that_turns_the_miss_into_a_hit_lifts_the_penalty(self, mc, keeler):
        revise(mc, keeler.roll("visions-of-death", 6), +1)
        assert (keeler["temporary_rules"], keeler.asked) == ([], ["choose"])

    def test_an_undo_lifts_the_penalty(self, ana, keeler):
        keeler.roll("visions-of-death", 6)
        ana.undo()
        assert keeler.roll("under-fire", 7)["total"] == 7


def test_perfect_instincts_make_an_answer_worth_two(mc, keeler):
    gain(keeler, "perfect-instincts")
    keeler.roll("read-a-sitch", 7)
    keeler.answer("read-a-sitch", "route")
    mc.answer("answer-question", text="The drain.")
    roll = keeler.roll("under-fire", 5, acting_on_answer=True)
    assert terms(roll) == [("cool", 0), ("acting on an answer", 1), ("Perfect Instincts", 1)]
    assert keeler.roll("under-fire", 5)["total"] == 5


@pytest.mark.parametrize(
    ("worn", "conditions", "armor", "harm"),
    [
        (0, [], 1, 3),
        (0, ["impossible-reflexes"], 1, 2),
        (1, [], 1, 3),
        (1, ["impossible-reflexes"], 1, 3),
        (2, [], 2, 2),
    ],
)
def test_impossible_reflexes_are_armor_for_someone_who_wears_none(mc, keeler, worn, conditions, armor, harm):
    gain(keeler, "impossible-reflexes")
    keeler.do("gear", name="Outfit", armor=worn, worn=True)
    sheet = keeler.do("harm", amount=4, conditions=conditions)
    assert (sheet["armor"], sheet["harm"]) == (armor, harm)
    assert ("Impossible Reflexes" in mc.latest["text"]) == (not worn)
