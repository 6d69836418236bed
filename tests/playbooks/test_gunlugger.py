import pytest

from tests.playbooks.support import gain, revise, terms


@pytest.fixture(autouse=True)
def _stats(keeler):
    keeler.set(stats={"cool": -1, "hard": 2, "weird": 1})


def test_battle_hardened_acts_under_fire_with_hard_unless_cool_is_asked_for(keeler):
    gain(keeler, "battle-hardened")
    assert terms(keeler.roll("under-fire", 8)) == [("hard (Battle-Hardened)", 2)]
    assert terms(keeler.roll("under-fire", 3, stat="cool")) == [("cool", -1)]


class TestFuckThisShit:
    @pytest.mark.parametrize(("dice", "asked"), [(4, []), (5, ["choose"]), (8, [])])
    def test_only_a_weak_hit_leaves_a_choice(self, keeler, dice, asked):
        gain(keeler, "fuck-this-shit")
        assert terms(keeler.roll("fuck-this-shit", dice)) == [("hard", 2)]
        assert keeler.asked == asked

    def test_the_choice_goes_when_the_roll_is_revised(self, mc, keeler):
        gain(keeler, "fuck-this-shit")
        roll = keeler.roll("fuck-this-shit", 5)
        assert keeler.options("choose") == ["stay", "go"]
        revise(mc, roll, +3)
        assert keeler.asked == []


def test_battlefield_instincts_opens_the_brain_with_hard_only_when_ticked(keeler):
    gain(keeler, "battlefield-instincts")
    assert terms(keeler.roll("open-brain", 3)) == [("weird", 1)]
    ticked = keeler.roll("open-brain", 3, conditions=["battlefield-instincts"])
    assert terms(ticked) == [("hard (Battlefield Instincts)", 2)]


def test_insano_like_drano_raises_hard_until_it_is_undone(ana, keeler):
    gain(keeler, "insano-like-drano")
    assert keeler["stats"]["hard"] == 3
    ana.undo()
    assert keeler["stats"]["hard"] == 2


def test_prepared_for_the_inevitable_is_a_full_kit_of_2(ana, keeler):
    gain(keeler, "prepared-for-the-inevitable")
    assert (keeler["values"]["kit-capacity"], keeler["values"]["kit-stock"]) == (2, 2)
    ana.undo()
    assert "kit-stock" not in keeler["values"]


@pytest.mark.parametrize(("dice", "harm"), [(5, 2), (8, 3)])
def test_bloodcrazed_adds_1_to_an_attack_and_is_named_in_the_sum(mc, keeler, bish, dice, harm):
    gain(keeler, "bloodcrazed")
    bish.set(armor=1)
    keeler.roll("attack", dice, target=bish.id, amount=3)
    assert "Bloodcrazed" in mc.prompt("inflict-harm")["text"]
    mc.answer("inflict-harm", "apply")
    assert bish["harm"] == harm


def test_bloodcrazed_adds_1_to_harm_that_is_entered_by_hand(mc, keeler, bish):
    gain(keeler, "bloodcrazed")
    assert bish.do("harm", amount=2, by=keeler.id)["harm"] == 3
    assert "Bloodcrazed" in mc.latest["text"]


def test_not_to_be_fucked_with_counts_for_nothing_outside_a_battle(keeler):
    gain(keeler, "not-to-be-fucked-with")
    assert keeler.do("harm", amount=2)["harm"] == 2
