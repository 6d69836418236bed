import pytest

from tests.playbooks.support import gain, revise, terms
from tests.support.building import build


class TestLeadership:
    @pytest.fixture(autouse=True)
    def _gained(self, keeler):
        keeler.set(stats={"hard": 2})
        gain(keeler, "leadership")

    @pytest.mark.parametrize(("dice", "tier", "forward"), [(4, "6-", 0), (7, "7-9", 0), (8, "10+", 1)])
    def test_only_a_strong_hit_gives_forward(self, keeler, dice, tier, forward):
        roll = keeler.roll("leadership", dice)
        assert (terms(roll), roll["tier"], keeler["forward"]) == ([("hard", 2)], tier, forward)

    def test_the_forward_follows_a_revision(self, mc, keeler):
        roll = keeler.roll("leadership", 8)
        revise(mc, roll, -1)
        assert keeler["forward"] == 0
        revise(mc, roll, +2)
        assert keeler["forward"] == 1


class TestWealth:
    @pytest.fixture
    def provost(self, ana):
        """Hard +2, and a surplus of 1, +1 for raiding, +1 for the market and −1 for the tribute."""
        options = ["raiding", "market", "large-gang", "good-armory", "filthy", "owes-tribute"]
        return build(ana, "hardholder", barter=1, values={"holding-options": options})

    @pytest.mark.parametrize(("dice", "barter"), [(4, 1), (5, 3), (8, 3)])
    def test_a_hit_adds_the_holdings_surplus_to_barter(self, provost, dice, barter):
        assert terms(provost.roll("wealth", dice)) == [("hard", 2)]
        assert provost["barter"] == barter

    def test_the_surplus_is_added_once_however_the_roll_is_revised(self, mc, provost):
        roll = provost.roll("wealth", 8)
        revise(mc, roll, -1)
        assert provost["barter"] == 3
        revise(mc, roll, -5)
        assert provost["barter"] == 1

    def test_undo_takes_the_surplus_back(self, ana, provost):
        provost.roll("wealth", 8)
        ana.undo()
        assert provost["barter"] == 1

    def test_a_hit_costs_nothing_where_the_surplus_is_below_0(self, provost):
        options = ["large-gang", "good-armory", "good-garage", "good-walls", "decadent", "owes-tribute"]
        assert provost.set(values={"holding-options": options})["values"]["holding-surplus"] == -1
        provost.roll("wealth", 8)
        assert provost["barter"] == 1
