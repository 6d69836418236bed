import pytest

from tests.playbooks.support import end_rule, revise, terms

AIMS = ["reach", "shield", "contain", "insert", "window"]
BETTER = ["lasting", "deep", "broad", "stable"]


class TestMarket:
    def test_a_strong_hit_has_no_snag(self, mc, keeler):
        keeler.set(stats={"sharp": 1})
        assert (terms(keeler.roll("market", 9)), mc.asked) == ([("sharp", 1)], [])

    @pytest.mark.parametrize(("total", "costs_more"), [(6, True), (7, False), (9, False)])
    def test_the_mc_picks_a_snag_and_a_miss_costs_one_more(self, mc, keeler, total, costs_more):
        roll = keeler.roll("market", total)
        assert mc.options("choose") == ["dearer", "go-between", "just-sold", "near-enough"]
        assert ("1 barter more" in roll["result"]) == costs_more


class TestDropJingle:
    @pytest.mark.parametrize(("spent", "tier"), [(0, "6-"), (1, "7-9"), (3, "7-9")])
    def test_it_rolls_the_barter_that_it_spends(self, keeler, spent, tier):
        keeler.set(barter=4)
        roll = keeler.roll("drop-jingle", 6, number=spent)
        assert (terms(roll), roll["tier"], keeler["barter"]) == ([("barter spent", spent)], tier, 4 - spent)

    @pytest.mark.parametrize(
        ("barter", "number", "reason"), [(9, 4, "0 to 3 barter"), (9, -1, "0 to 3 barter"), (1, 2, "Keeler has 1")]
    )
    def test_it_spends_no_more_than_three_or_than_there_is(self, keeler, barter, number, reason):
        keeler.set(barter=barter)
        assert reason in keeler.cannot(400, "rolls", move="drop-jingle", number=number)

    def test_the_barter_stays_spent_through_a_revision(self, mc, keeler):
        keeler.set(barter=4)
        assert revise(mc, keeler.roll("drop-jingle", 7, number=2), +1)["tier"] == "10+"
        assert keeler["barter"] == 2

    def test_an_undo_gives_the_barter_back(self, ana, keeler):
        keeler.set(barter=4)
        keeler.roll("drop-jingle", 7, number=2)
        ana.undo()
        assert keeler["barter"] == 4


class TestGiftWithStrings:
    def test_one_barter_buys_an_npc_for_a_bare_promise(self, mc, keeler):
        keeler.set(barter=2)
        assert keeler.do("rolls", move="gift-with-strings", target_name="Rolfball")["dice"] == []
        mc.answer("promise", text="Come back alive.")
        assert "up to Keeler" in keeler.prompt("give-promise")["text"]
        assert keeler["barter"] == 1

    @pytest.mark.parametrize(("choice", "experience", "asked"), [("comply", 1, []), ("refuse", 0, ["erase-highlight"])])
    def test_a_pc_faces_both_carrot_and_stick(self, keeler, bish, choice, experience, asked):
        keeler.set(barter=1)
        bish.set(highlights=["cool", "hot"])
        keeler.do("rolls", move="gift-with-strings", target=bish.id)
        bish.answer("manipulated", choice)
        assert (bish["experience"], keeler.asked) == (experience, asked)

    def test_it_needs_the_barter(self, keeler):
        assert "Keeler has 0" in keeler.cannot(400, "rolls", move="gift-with-strings", target_name="Rolfball")


class TestInsight:
    @pytest.fixture(autouse=True)
    def a_course(self, mc, keeler):
        keeler.do("rolls", move="insight", subject="The well is dry.")
        mc.answer("choose", "course", text="Take Dremmer’s.")

    def test_every_roll_that_follows_the_course_takes_one(self, keeler):
        assert terms(keeler.roll("under-fire", 7, conditions=["insight"])) == [("cool", 0), ("Insight", 1)]
        assert keeler.roll("read-a-sitch", 7, conditions=["insight"])["total"] == 8
        assert keeler.roll("under-fire", 7)["total"] == 7

    @pytest.mark.parametrize(("choice", "experience"), [("failed", 1), ("", 0)])
    def test_it_marks_experience_only_if_it_ends_in_failure(self, keeler, choice, experience):
        sheet = end_rule(keeler, "insight", choice=choice)
        assert (sheet["experience"], sheet["temporary_rules"]) == (experience, [])

    def test_its_ending_can_be_undone(self, ana, keeler):
        end_rule(keeler, "insight", choice="failed")
        ana.undo()
        assert (keeler["experience"], keeler.roll("under-fire", 7, conditions=["insight"])["total"]) == (0, 8)


class TestAugury:
    @pytest.mark.parametrize(("dice", "better"), [(5, 1), (7, 1), (8, 2)])
    def test_a_hit_picks_one_aim_and_makes_it_better(self, keeler, dice, better):
        keeler.set(stats={"weird": 2})
        assert terms(keeler.roll("augury", dice)) == [("weird", 2)]
        offered = [([each["key"] for each in prompt["options"]], prompt["max"]) for prompt in keeler.prompts]
        assert offered == [(AIMS, 1), (BETTER, better)]

    def test_what_is_not_made_better_stays_poor(self, mc, keeler):
        keeler.roll("augury", 10)
        keeler.answer("choose", "lasting", "stable", about="better")
        assert mc.latest["text"].endswith("It lasts. Nothing leaks. It is shallow. It is local.")

    def test_a_miss_harms_the_source(self, keeler):
        assert "harms the source" in keeler.roll("augury", 6)["result"]
        assert (keeler.asked, keeler["harm"]) == ([], 0)
