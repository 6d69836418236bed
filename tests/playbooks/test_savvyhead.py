import pytest

from tests.playbooks.support import gain, held, hold_options, revise, spend, terms


@pytest.fixture(autouse=True)
def _stats(keeler):
    keeler.set(stats={"cool": -1, "weird": 2})


class TestThingsSpeak:
    @pytest.mark.parametrize(("dice", "questions"), [(5, ["fault"]), (8, ["handler", "maker", "words"])])
    def test_a_hit_puts_questions_to_the_mc(self, mc, keeler, dice, questions):
        gain(keeler, "things-speak")
        assert terms(keeler.roll("things-speak", dice, subject="A radio")) == [("weird", 2)]
        assert keeler.options("choose") == ["handler", "maker", "feelings", "words", "use", "fault"]
        keeler.cannot_answer("choose", "feelings", "use")
        keeler.answer("choose", *questions)
        assert mc.asked == ["answer-question"] * len(questions)

    def test_a_miss_asks_nothing(self, mc, keeler):
        gain(keeler, "things-speak")
        keeler.roll("things-speak", 4)
        assert (keeler.asked, mc.asked) == ([], [])


class TestBonefeel:
    @pytest.fixture(autouse=True)
    def _gained(self, keeler):
        gain(keeler, "bonefeel")

    @pytest.mark.parametrize(("dice", "option", "forward"), [(5, "there", 0), (8, "ready", 1)])
    def test_a_hit_holds_1_and_a_strong_one_gives_forward_when_spent(self, keeler, dice, option, forward):
        assert terms(keeler.roll("bonefeel", dice)) == [("weird", 2)]
        assert (hold_options(keeler), keeler["forward"]) == ([option], 0)
        spend(keeler, option)
        assert (held(keeler), keeler["forward"]) == ([], forward)

    def test_the_mc_can_spend_it_too(self, mc, keeler):
        keeler.roll("bonefeel", 8)
        spend(keeler, "ready", by=mc)
        assert keeler["forward"] == 1

    def test_after_a_miss_only_the_mc_can_spend_it(self, mc, ana, keeler):
        keeler.roll("bonefeel", 4)
        ana.is_refused(403, f"holds/{keeler['holds'][0]['id']}/spend/", choice="trapped")
        spend(keeler, "trapped", by=mc)
        assert mc.latest["text"].startswith("The MC spends 1 hold over Keeler from Bonefeel")
        assert "unable to get away" in mc.latest["text"]

    def test_the_mcs_hold_is_on_their_desk_until_it_is_spent(self, mc, keeler):
        def is_on_desk():
            return "MC holds 1 over Keeler" in mc.browser.get(f"/campaigns/{mc.campaign}/").text

        keeler.roll("bonefeel", 4)
        assert is_on_desk()
        spend(keeler, "trapped", by=mc)
        assert not is_on_desk()

    def test_a_revision_changes_what_the_hold_buys(self, mc, keeler):
        revise(mc, keeler.roll("bonefeel", 4), +4)
        assert hold_options(keeler) == ["ready"]


class TestOftenerRight:
    @pytest.fixture(autouse=True)
    def _advised(self, keeler, bish):
        gain(keeler, "oftener-right")
        keeler.do("rolls", move="oftener-right", target=bish.id, subject="Go by the culvert")

    def test_a_roll_that_ignores_the_advice_gains_nothing(self, keeler, bish):
        assert (terms(bish.roll("under-fire", 10)), keeler["experience"]) == ([("cool", 0)], 0)

    def test_each_roll_that_follows_it_takes_1_and_the_first_marks_the_advisers_experience(self, keeler, bish):
        for _ in range(2):
            assert terms(bish.roll("under-fire", 10, conditions=["oftener-right"])) == [
                ("cool", 0),
                ("Oftener Right", 1),
            ]
            assert (keeler["experience"], bish["experience"]) == (1, 0)

    def test_undoing_the_first_roll_leaves_the_experience_to_be_earned_again(self, ben, keeler, bish):
        bish.roll("under-fire", 10, conditions=["oftener-right"])
        ben.undo()
        assert keeler["experience"] == 0
        bish.roll("under-fire", 10, conditions=["oftener-right"])
        assert keeler["experience"] == 1


def test_spooky_intense_acts_under_fire_with_weird(keeler):
    gain(keeler, "spooky-intense")
    assert terms(keeler.roll("under-fire", 8)) == [("weird (Spooky Intense)", 2)]


def test_deep_insights_raises_weird(keeler):
    gain(keeler, "deep-insights")
    assert keeler["stats"]["weird"] == 3
