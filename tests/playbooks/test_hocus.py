import pytest

from characters.models import Character
from characters.selectors.repertoire import repertoire
from tests.playbooks.support import gain, held, hold_options, revise, spend, terms
from tests.support.building import build


@pytest.mark.parametrize(("dice", "barter"), [(4, 4), (5, 6), (8, 6)])
def test_fortunes_rolls_the_followers_fortune_and_a_hit_adds_their_surplus(ana, dice, barter):
    omen = build(ana, "hocus", values={"followers-options": ["traders", "hard-working", "unwashed", "lawless"]})
    assert (terms(omen.roll("fortunes", dice)), omen["barter"]) == ([("fortune", 2)], barter)


def test_followers_are_a_source_only_while_they_are_in_surplus(mc, ana):
    omen = build(ana, "hocus", values={"followers-options": ["antenna", "rigorous"]})

    def sources():
        return repertoire(Character.objects.get(pk=omen.id)).standing.sources

    missed = omen.roll("fortunes", 5)
    assert sources() == set()
    revise(mc, missed, +1)
    assert sources() == {"augury", "insight"}
    omen.roll("fortunes", 5)
    assert (sources(), omen["values"]["followers-boons"]) == (set(), ["augury", "insight"])
    omen.roll("fortunes", 9)
    assert sources() == {"augury", "insight"}


class TestFrenzy:
    @pytest.fixture(autouse=True)
    def _gained(self, keeler):
        keeler.set(stats={"weird": 2})
        gain(keeler, "frenzy")

    @pytest.mark.parametrize(("dice", "hold"), [(4, []), (5, [1]), (8, [3])])
    def test_a_hit_gives_hold(self, keeler, dice, hold):
        assert terms(keeler.roll("frenzy", dice)) == [("weird", 2)]
        assert held(keeler) == hold

    def test_the_hold_follows_a_revision(self, mc, keeler):
        revise(mc, keeler.roll("frenzy", 5), +3)
        assert held(keeler) == [3]
        assert hold_options(keeler) == ["deliver", "valuables", "fight", "revel", "disperse"]

    def test_a_mob_that_fights_joins_the_cast_as_a_gang_until_that_is_undone(self, mc, ana, keeler):
        keeler.roll("frenzy", 8)
        spend(keeler, "fight")
        [mob] = keeler["owns"]
        gang = mc.get(f"npcs/{mob['id']}/")
        assert (gang["kind"], gang["weapon"], gang["armor"]) == ("gang", 2, 0)
        ana.undo()
        assert (keeler["owns"], held(keeler)) == ([], [3])


def test_charismatic_manipulates_with_weird_only_when_ticked(keeler):
    keeler.set(stats={"hot": -1, "weird": 2})
    gain(keeler, "charismatic")
    assert terms(keeler.roll("manipulate", 3)) == [("hot", -1)]
    assert terms(keeler.roll("manipulate", 3, conditions=["charismatic"])) == [("weird (Charismatic)", 2)]


@pytest.mark.parametrize(("before", "after"), [(2, 3), (3, 3)])
def test_fucking_wacknut_raises_weird_up_to_3(keeler, before, after):
    keeler.set(stats={"weird": before})
    gain(keeler, "fucking-wacknut")
    assert keeler["stats"]["weird"] == after


@pytest.mark.parametrize("move", ["help", "interfere"])
def test_seeing_souls_rolls_weird_in_place_of_hx(keeler, bish, move):
    keeler.set(stats={"weird": 2})
    keeler.knows(bish, -1)
    gain(keeler, "seeing-souls")
    assert terms(keeler.roll(move, 7, target=bish.id)) == [("weird (Seeing Souls)", 2)]


class TestDivineProtection:
    def test_it_is_1_armor_and_is_named_in_the_sum(self, mc, keeler):
        gain(keeler, "divine-protection")
        assert (keeler["armor"], keeler.do("harm", amount=3)["harm"]) == (1, 2)
        assert "Divine Protection" in mc.latest["text"]

    @pytest.mark.parametrize("worn", [1, 2])
    def test_worn_armor_replaces_it(self, keeler, worn):
        gain(keeler, "divine-protection")
        keeler.do("gear", name="Vest", armor=worn, worn=True)
        assert keeler["armor"] == worn

    def test_it_goes_with_the_move(self, ana, keeler):
        gain(keeler, "divine-protection")
        ana.undo()
        assert keeler["armor"] == 0
