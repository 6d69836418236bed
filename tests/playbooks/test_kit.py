import pytest

from tests.playbooks.support import gain, revise, terms

CONSEQUENCES = ["sedated", "talks", "thrifty", "helpless", "lesson", "owes"]


@pytest.fixture(autouse=True)
def a_kit_of_two(keeler):
    gain(keeler, "prepared-for-the-inevitable")


def stock(character):
    return character["values"]["kit-stock"]


def clock(character):
    return character["harm"], character["stabilized"]


class TestStabilize:
    @pytest.fixture(autouse=True)
    def bish_is_at_ten(self, bish):
        bish.set(harm=4, armor=2)

    @pytest.mark.parametrize(("dice", "count"), [(5, 1), (7, 1), (8, 2)])
    def test_a_hit_stabilizes_and_heals_to_six(self, keeler, bish, dice, count):
        roll = keeler.roll("kit-stabilize", dice, target=bish.id, number=2)
        assert terms(roll) == [("stock spent", 2)]
        assert (clock(bish), stock(keeler), keeler.hx_with(bish)) == ((2, True), 0, 2)
        assert (keeler.options("choose"), keeler.prompt("choose")["max"]) == (CONSEQUENCES, count)

    def test_a_miss_does_one_harm_through_armor(self, keeler, bish):
        keeler.roll("kit-stabilize", 5, target=bish.id, number=1)
        assert (clock(bish), stock(keeler), keeler.asked) == ((5, False), 1, [])

    def test_thrift_gives_one_stock_back_and_a_lesson_marks_experience(self, ana, keeler, bish):
        keeler.roll("kit-stabilize", 8, target=bish.id, number=2)
        keeler.answer("choose", "thrifty", "lesson")
        assert (stock(keeler), keeler["experience"]) == (1, 1)
        ana.undo()
        assert (stock(keeler), keeler["experience"], keeler.asked) == (0, 0, ["choose"])

    def test_nothing_comes_back_if_nothing_was_spent(self, keeler, bish):
        keeler.roll("kit-stabilize", 10, target=bish.id, number=0)
        assert "thrifty" not in keeler.options("choose")

    def test_a_revision_to_a_miss_undoes_the_healing_but_not_the_spending(self, mc, keeler, bish):
        revise(mc, keeler.roll("kit-stabilize", 5, target=bish.id, number=2), -1)
        assert (clock(bish), stock(keeler), keeler.hx_with(bish), keeler.asked) == ((5, False), 0, 0, [])

    def test_an_undo_takes_it_all_back(self, ana, keeler, bish):
        keeler.roll("kit-stabilize", 5, target=bish.id, number=2)
        ana.undo()
        assert (clock(bish), stock(keeler), keeler.hx_with(bish), keeler.asked) == ((4, False), 2, 0, [])

    def test_it_needs_the_stock_and_a_patient_at_nine_or_worse(self, keeler, bish):
        assert "Keeler has 2" in keeler.cannot(400, "rolls", move="kit-stabilize", target=bish.id, number=3)
        bish.set(harm=2)
        assert "9:00 to 12:00" in keeler.cannot(409, "rolls", move="kit-stabilize", target=bish.id, number=1)


class TestSpeed:
    @pytest.mark.parametrize(
        ("harm", "choice", "after", "left"), [(1, "agree", 0, 1), (2, "agree", 0, 1), (2, "decline", 2, 2)]
    )
    def test_one_stock_heals_a_patient_who_agrees(self, keeler, bish, harm, choice, after, left):
        bish.set(harm=harm)
        keeler.do("rolls", move="kit-speed", target=bish.id)
        bish.answer("choose", choice)
        assert (bish["harm"], stock(keeler)) == (after, left)

    def test_the_stock_comes_back_if_the_offer_is_dismissed(self, mc, keeler, bish):
        bish.set(harm=2)
        keeler.do("rolls", move="kit-speed", target=bish.id)
        mc.dismiss(bish.prompt("choose"))
        assert (bish["harm"], stock(keeler)) == (2, 2)
        mc.undo()
        assert (bish.asked, stock(keeler)) == (["choose"], 1)

    @pytest.mark.parametrize("harm", [0, 3])
    def test_it_is_only_for_three_or_six(self, keeler, bish, harm):
        bish.set(harm=harm)
        assert "3:00 to 6:00" in keeler.cannot(409, "rolls", move="kit-speed", target=bish.id)


class TestRevive:
    @pytest.mark.parametrize(
        ("choice", "hard", "weird", "healers_weird"),
        [
            ("minus-hard", -1, 0, 0),
            ("plus-weird", 0, 1, 0),
            ("both-weird", 0, 1, 1),
            ("in-debt", 0, 0, 0),
            ("prosthetic", 0, 0, 0),
        ],
    )
    def test_two_stock_bring_them_back_as_the_healer_chooses(self, keeler, bish, choice, hard, weird, healers_weird):
        bish.set(harm=6)
        bish.do("untenable")
        keeler.do("rolls", move="kit-revive", target=bish.id)
        assert (clock(bish), stock(keeler), bish.asked) == ((3, True), 0, [])
        keeler.answer("choose", choice)
        assert (bish["stats"]["hard"], bish["stats"]["weird"], keeler["stats"]["weird"]) == (hard, weird, healers_weird)

    def test_weird_stops_at_three(self, keeler, bish):
        bish.set(harm=6, stats={"weird": 2})
        keeler.set(stats={"weird": 3})
        keeler.do("rolls", move="kit-revive", target=bish.id)
        keeler.answer("choose", "both-weird")
        assert (bish["stats"]["weird"], keeler["stats"]["weird"]) == (3, 3)

    def test_an_undo_puts_the_choice_at_twelve_back(self, ana, keeler, bish):
        bish.set(harm=6)
        bish.do("untenable")
        ana.undo(keeler.do("rolls", move="kit-revive", target=bish.id)["event"])
        assert (clock(bish), stock(keeler), bish.asked) == ((6, False), 2, ["untenable"])

    def test_it_is_only_for_twelve(self, keeler, bish):
        bish.set(harm=5)
        assert "someone at 12:00" in keeler.cannot(409, "rolls", move="kit-revive", target=bish.id)


def test_each_npc_takes_one_stock_until_there_is_none(keeler):
    for left in (1, 0):
        keeler.do("rolls", move="kit-npc", target_name="Rolfball")
        assert stock(keeler) == left
    assert "Keeler has 0" in keeler.cannot(400, "rolls", move="kit-npc", target_name="Rolfball")


def test_a_supplier_adds_one_stock_while_the_kit_has_room(keeler):
    gain(keeler, "supplier")
    keeler.do("rolls", move="kit-npc", target_name="Rolfball")
    assert stock(keeler) == 1
    for _ in range(2):
        keeler.do("rolls", move="supplier")
        assert stock(keeler) == 2
