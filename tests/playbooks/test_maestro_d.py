import pytest

from tests.playbooks.support import gain, revise, terms

GOSSIP, POISON = "everybody-eats-even-that-guy", "just-give-me-a-motive"


@pytest.fixture(autouse=True)
def _stats(keeler):
    keeler.set(stats={"cool": -1, "hard": 1, "hot": 2})


def test_you_call_this_hot_acts_under_fire_with_hot(keeler):
    gain(keeler, "you-call-this-hot")
    assert terms(keeler.roll("under-fire", 8)) == [("hot (You Call This Hot?)", 2)]


def test_a_devil_with_a_blade_goes_aggro_with_hot_only_when_ticked(keeler):
    gain(keeler, "a-devil-with-a-blade")
    assert terms(keeler.roll("go-aggro", 3)) == [("hard", 1)]
    assert terms(keeler.roll("go-aggro", 3, conditions=["a-devil-with-a-blade"])) == [("hot (A Devil with a Blade)", 2)]


@pytest.mark.parametrize(("dice", "result"), [(4, "with strings"), (5, "very nearly"), (8, "compliments")])
def test_fingers_in_every_pie_rolls_hot(mc, keeler, dice, result):
    gain(keeler, "fingers-in-every-pie")
    assert terms(keeler.roll("fingers-in-every-pie", dice, subject="Coffee")) == [("hot", 2)]
    assert result in str(mc.latest)


class TestEverybodyEats:
    @pytest.mark.parametrize(("dice", "questions"), [(4, ["love"]), (5, ["reach"]), (8, ["doing", "trust", "next"])])
    def test_even_a_miss_puts_a_question_to_the_mc(self, mc, keeler, dice, questions):
        gain(keeler, GOSSIP)
        assert terms(keeler.roll(GOSSIP, dice, target_name="Provost")) == [("hot", 2)]
        keeler.cannot_answer("choose", "doing", "love")
        keeler.answer("choose", *questions)
        assert mc.asked == ["answer-question"] * len(questions)

    def test_the_mc_is_told_whom_it_is_about_and_the_answer_is_logged(self, mc, keeler):
        gain(keeler, GOSSIP)
        keeler.roll(GOSSIP, 5, target_name="Provost")
        keeler.answer("choose", "love")
        mc.answer("answer-question", about="Provost", text="His pigeons.")
        assert "His pigeons." in str(mc.latest)


class TestJustGiveMeAMotive:
    @pytest.fixture(autouse=True)
    def _gained(self, keeler):
        gain(keeler, POISON)

    @pytest.mark.parametrize(("dice", "harm"), [(6, 2), (9, 4)])
    def test_an_npc_is_poisoned_with_hard_through_their_armor(self, mc, keeler, dice, harm):
        provost = mc.add_npc("Provost", armor=2)
        assert terms(keeler.roll(POISON, dice, target=provost)) == [("hard", 1)]
        mc.answer("inflict-harm", "apply")
        assert mc.get(f"npcs/{provost}/")["harm"] == harm

    def test_a_pc_is_poisoned_with_hx_once_the_mc_confirms(self, mc, keeler, bish):
        keeler.knows(bish, 3)
        assert terms(keeler.roll(POISON, 7, target=bish.id)) == [("Hx", 3)]
        assert bish["harm"] == 0
        mc.answer("inflict-harm", "apply")
        assert bish["harm"] == 4

    def test_a_miss_does_three_harm_to_each_of_those_whom_the_mc_picks(self, mc, keeler, bish, marie):
        provost, cook = mc.add_npc("Provost"), mc.add_npc("Cook", armor=2)
        mc.add_npc("Spy", shown=False)
        bish.set(armor=1)
        keeler.roll(POISON, 5, target=provost)
        assert set(mc.options("pick")) == {bish.id, marie.id, provost, cook}
        mc.answer("pick", bish.id, cook)
        assert (bish["harm"], marie["harm"]) == (3, 0)
        assert [mc.get(f"npcs/{each}/")["harm"] for each in (provost, cook)] == [0, 3]
        mc.undo()
        assert (bish["harm"], mc.get(f"npcs/{cook}/")["harm"], mc.asked) == (0, 0, ["pick"])

    def test_the_dose_follows_a_revision(self, mc, keeler):
        revise(mc, keeler.roll(POISON, 9, target=mc.add_npc("Provost")), -1)
        assert [prompt["fields"][0]["default"] for prompt in mc.prompts] == [2]
