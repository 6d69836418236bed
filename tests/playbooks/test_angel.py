import pytest

from tests.playbooks.support import gain, revise, terms


def test_sixth_sense_opens_the_brain_with_sharp(keeler):
    keeler.set(stats={"sharp": 2, "weird": -1}, highlights=["sharp", "hot"])
    gain(keeler, "sixth-sense")
    assert terms(keeler.roll("open-brain", 7)) == [("sharp (Sixth Sense)", 2)]
    assert terms(keeler.roll("open-brain", 7, stat="weird")) == [("weird", -1)]
    assert keeler["experience"] == 1


def test_an_infirmary_comes_with_a_staff_of_two_and_goes_with_an_undo(ana, keeler):
    gain(keeler, "infirmary")
    assert keeler["values"]["workspace-life-support"]
    assert sorted(each["name"] for each in keeler["owns"]) == ["Infirmary nurse", "Infirmary orderly"]
    ana.undo()
    assert (keeler["owns"], keeler["known_moves"]) == ([], [])


@pytest.mark.parametrize(("hx", "term"), [(1, ("sharp (Professional Compassion)", 2)), (3, ("Hx", 3))])
def test_professional_compassion_helps_with_sharp_where_that_is_better(keeler, bish, hx, term):
    keeler.set(stats={"sharp": 2})
    keeler.knows(bish, hx)
    gain(keeler, "professional-compassion")
    assert terms(keeler.roll("help", 7, target=bish.id)) == [term]


def test_battlefield_grace_adds_to_worn_armor_only_while_tending_people(mc, keeler):
    keeler.do("gear", name="Leathers", armor=1, worn=True)
    gain(keeler, "battlefield-grace")
    assert keeler.do("harm", amount=3, conditions=["battlefield-grace"])["harm"] == 1
    assert "− 1 Battlefield Grace = 1" in mc.latest["text"]
    assert keeler.do("harm", amount=3)["harm"] == 1 + 2


class TestHealingTouch:
    @pytest.fixture(autouse=True)
    def a_healer_and_a_patient(self, keeler, bish):
        gain(keeler, "healing-touch")
        bish.set(harm=3)

    @pytest.mark.parametrize(
        ("dice", "harm", "asked"), [(5, 3, []), (6, 2, ["roll-request"]), (8, 2, ["roll-request"]), (9, 2, [])]
    )
    def test_a_hit_heals_one_and_a_weak_one_opens_the_brain(self, keeler, bish, dice, harm, asked):
        keeler.set(stats={"weird": 1})
        assert terms(keeler.roll("healing-touch", dice, target=bish.id)) == [("weird", 1)]
        assert (bish["harm"], keeler.hx_with(bish), keeler.asked) == (harm, 3 - harm, asked)

    def test_the_roll_that_it_asks_for_is_open_your_brain(self, mc, keeler, bish):
        keeler.roll("healing-touch", 7, target=bish.id)
        keeler.answer("roll-request", "roll", dice=[5, 5])
        assert (mc.latest["data"]["move"], mc.asked) == ("open-brain", ["maelstrom"])

    def test_it_heals_an_npc(self, mc, keeler):
        npc = mc.add_npc("Rolfball", harm=2)
        keeler.roll("healing-touch", 10, target=npc)
        assert mc.get(f"npcs/{npc}/")["harm"] == 1

    def test_it_needs_a_wound(self, keeler, marie):
        assert "Marie is at 0" in keeler.cannot(409, "rolls", move="healing-touch", target=marie.id)

    @pytest.mark.parametrize(("modifier", "harm"), [(-2, 3), (+2, 2)])
    def test_a_revision_takes_back_the_old_tier(self, mc, keeler, bish, modifier, harm):
        revise(mc, keeler.roll("healing-touch", 8, target=bish.id), modifier)
        assert (bish["harm"], keeler.hx_with(bish), keeler.asked) == (harm, 3 - harm, [])

    def test_it_can_be_undone(self, ana, keeler, bish):
        keeler.roll("healing-touch", 8, target=bish.id)
        ana.undo()
        assert (bish["harm"], keeler.hx_with(bish), keeler.asked) == (3, 0, [])
