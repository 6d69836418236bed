import pytest
from django.urls import reverse

from tests.playbooks.support import gain, held, hold_options, revise, spend, terms
from tests.support.table import text_of

PAYMENTS = ["giving", "spying", "fighting", "obeying"]


@pytest.fixture(autouse=True)
def _stats(keeler):
    keeler.set(stats={"hot": 2, "weird": 1})


def test_breathtaking_raises_hot(keeler):
    gain(keeler, "breathtaking")
    assert keeler["stats"]["hot"] == 3


@pytest.mark.parametrize(("dice", "forward"), [(5, 0), (8, 0), (9, 1)])
def test_lost_gives_forward_on_a_strong_hit(keeler, dice, forward):
    gain(keeler, "lost")
    assert terms(keeler.roll("lost", dice, target_name="Oriole")) == [("weird", 1)]
    assert keeler["forward"] == forward


def test_a_missed_lost_puts_the_mcs_questions_to_the_caller(mc, keeler):
    gain(keeler, "lost")
    keeler.roll("lost", 5, target_name="Oriole")
    assert "at least one" in mc.cannot_answer("question-roller")
    mc.answer("question-roller", values={"first": "Whom do you miss?", "second": "Why?", "third": "Since when?"})
    assert keeler.asked == ["answer-question"] * 3
    keeler.answer("answer-question", about="Whom do you miss?", text="My sister.")
    assert mc.latest["text"] == "The MC asked: “Whom do you miss?” Keeler’s player answers: “My sister.”"


class TestArtfulAndGracious:
    @pytest.mark.parametrize(("dice", "amounts"), [(4, []), (5, [1]), (8, [3])])
    def test_a_hit_gives_hold(self, keeler, dice, amounts):
        gain(keeler, "artful-and-gracious")
        assert terms(keeler.roll("artful-and-gracious", dice)) == [("hot", 2)]
        assert held(keeler) == amounts

    def test_each_hold_names_someone(self, ana, keeler):
        gain(keeler, "artful-and-gracious")
        keeler.roll("artful-and-gracious", 8)
        assert hold_options(keeler) == ["meet", "hire", "love", "reward", "admire"]
        ana.is_refused(400, f"holds/{keeler['holds'][0]['id']}/spend/", choice="love")
        assert spend(keeler, "love", text="Provost")["amount"] == 2
        assert "Provost" in ana.latest["text"]


class TestHypnotic:
    @pytest.fixture(autouse=True)
    def _gained(self, keeler):
        gain(keeler, "hypnotic")

    @pytest.mark.parametrize(("dice", "amount"), [(5, 2), (8, 3)])
    def test_a_hit_gives_hold_over_them(self, keeler, bish, dice, amount):
        assert terms(keeler.roll("hypnotic", dice, target=bish.id)) == [("hot", 2)]
        assert (held(keeler), held(bish)) == ([amount], [])

    def test_a_miss_gives_them_2_until_it_is_revised(self, mc, keeler, bish):
        roll = keeler.roll("hypnotic", 4, target=bish.id)
        assert (held(keeler), held(bish)) == ([], [2])
        revise(mc, roll, +4)
        assert (held(keeler), held(bish)) == ([3], [])

    def test_an_npcs_hold_is_the_mcs_to_spend(self, mc, keeler):
        keeler.roll("hypnotic", 4, target=mc.add_npc("Provost"))
        assert spend(keeler, "obeying", by=mc)["amount"] == 1

    def test_an_npc_can_only_pay_it_off(self, mc, keeler):
        keeler.roll("hypnotic", 8, target=mc.add_npc("Provost"))
        assert hold_options(keeler) == PAYMENTS

    def test_their_player_pays_it_off_and_no_other_can(self, ben, keeler, bish, marie):
        keeler.roll("hypnotic", 8, target=bish.id)
        assert hold_options(keeler) == [*PAYMENTS, "distract", "inspire"]
        marie.player.is_refused(403, f"holds/{keeler['holds'][0]['id']}/spend/", choice="spying")
        assert spend(keeler, "giving", by=ben, text="a knife")["amount"] == 2
        assert ben.latest["text"] == "Bish pays off 1 of Keeler’s hold from Hypnotic: “A gift: a knife”."

    def test_their_player_cannot_spend_it_to_be_inspired(self, ben, keeler, bish):
        keeler.roll("hypnotic", 8, target=bish.id)
        assert "only pay" in ben.is_refused(403, f"holds/{keeler['holds'][0]['id']}/spend/", choice="inspire")
        drawer = ben.browser.get(reverse("spend-hold", args=[keeler["holds"][0]["id"]]))
        assert ("spying" in text_of(drawer), "Inspire" in text_of(drawer)) == (True, False)

    def test_distracting_them_asks_them_to_act_under_fire(self, keeler, bish):
        keeler.roll("hypnotic", 8, target=bish.id)
        spend(keeler, "distract")
        assert "Under Fire" in bish.prompt("roll-request")["text"]

    def test_inspiring_them_lifts_their_open_roll_until_that_is_undone(self, ana, keeler, bish):
        keeler.roll("hypnotic", 8, target=bish.id)
        roll = bish.roll("under-fire", 9)
        spend(keeler, "inspire")
        assert (terms(bish.reread(roll)), bish.reread(roll)["tier"]) == ([("cool", 0), ("Hypnotic", 1)], "10+")
        ana.undo()
        assert (bish.reread(roll)["tier"], held(keeler)) == ("7-9", [3])

    def test_with_no_open_roll_it_lifts_their_next_one_only(self, keeler, bish):
        keeler.roll("hypnotic", 8, target=bish.id)
        spend(keeler, "inspire")
        assert terms(bish.roll("under-fire", 9)) == [("cool", 0), ("Hypnotic", 1)]
        assert terms(bish.roll("under-fire", 9)) == [("cool", 0)]
