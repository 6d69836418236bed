import pytest

from tests.playbooks.support import gain, held, revise, spend, terms

ATTUNEMENT = "preternatural-at-will-brain-attunement"
SCAN, WHISPER, STRINGS = "deep-brain-scan", "direct-brain-whisper-projection", "in-brain-puppet-strings"


def test_unnatural_lust_transfixion_rolls_weird_only_when_seducing(marie):
    marie.set(stats={"hot": -2, "weird": 2})
    gain(marie, "unnatural-lust-transfixion")
    seducing = marie.roll("manipulate", 7, conditions=["unnatural-lust-transfixion"])
    assert terms(seducing) == [("weird (Unnatural Lust Transfixion)", 2)]
    assert terms(marie.roll("manipulate", 7)) == [("hot", -2)]


def test_casual_brain_receptivity_reads_a_person_with_weird(marie):
    marie.set(stats={"sharp": 1, "weird": 2})
    gain(marie, "casual-brain-receptivity")
    assert terms(marie.roll("read-a-person", 7)) == [("weird (Casual Brain Receptivity)", 2)]
    assert terms(marie.roll("read-a-sitch", 7)) == [("sharp", 1)]


@pytest.mark.parametrize(("before", "after"), [(1, 2), (2, 3), (3, 3)])
def test_attunement_adds_one_weird_up_to_three_until_it_is_undone(mc, marie, before, after):
    marie.set(stats={"weird": before})
    gain(marie, ATTUNEMENT)
    assert marie["stats"]["weird"] == after
    mc.undo()
    assert marie["stats"]["weird"] == before


@pytest.mark.parametrize("move", [SCAN, STRINGS])
@pytest.mark.parametrize(("dice", "hold", "harm"), [(4, [], 1), (5, [1], 0), (7, [1], 0), (8, [3], 0)])
def test_getting_into_a_brain_gives_hold_or_does_one_harm_through_armor(keeler, marie, move, dice, hold, harm):
    keeler.set(armor=2)
    marie.set(stats={"weird": 2})
    gain(marie, move)
    assert terms(marie.roll(move, dice, target=keeler.id)) == [("weird", 2)]
    assert (held(marie), keeler["harm"], keeler.hx_with(marie)) == (hold, harm, harm)


class TestDeepBrainScan:
    @pytest.fixture(autouse=True)
    def a_brainer(self, marie):
        gain(marie, SCAN)

    def test_each_hold_is_a_question_for_their_player(self, keeler, marie):
        marie.roll(SCAN, 10, target=keeler.id)
        assert [each["key"] for each in marie["holds"][0]["options"]] == ["lowest", "forgiveness", "pain", "vulnerable"]
        spend(marie, "pain")
        assert (held(marie), keeler.asked) == ([2], ["answer-question"])

    def test_a_miss_hurts_an_npc(self, mc, marie):
        npc = mc.add_npc("Rolfball", armor=1)
        marie.roll(SCAN, 6, target=npc)
        assert mc.get(f"npcs/{npc}/")["harm"] == 1

    def test_a_miss_that_is_revised_to_a_hit_takes_its_harm_back(self, mc, keeler, marie):
        keeler.set(harm=4, stabilized=True)
        revise(mc, marie.roll(SCAN, 6, target=keeler.id), +1)
        assert (keeler["harm"], keeler["stabilized"], keeler.hx_with(marie), keeler.asked) == (4, True, 0, [])
        assert held(marie) == [1]

    def test_a_miss_can_be_undone(self, mc, keeler, marie):
        roll = marie.roll(SCAN, 6, target=keeler.id)
        mc.undo(roll["event"])
        assert (keeler["harm"], keeler.hx_with(marie), keeler.asked) == (0, 0, [])


@pytest.mark.parametrize(
    ("dice", "options"), [(5, ["force-hand", "cave", "fight-back", "run"]), (8, ["force-hand", "cave"])]
)
def test_a_whisper_goes_aggro_with_weird_and_one_harm_through_armor(mc, keeler, marie, dice, options):
    keeler.set(armor=2)
    marie.set(stats={"weird": 2})
    gain(marie, WHISPER)
    assert terms(marie.roll(WHISPER, dice, target=keeler.id)) == [("weird", 2)]
    assert keeler.options("go-aggro") == options
    keeler.answer("go-aggro", "force-hand")
    mc.answer("inflict-harm", "apply")
    assert keeler["harm"] == 1


class TestPuppetStrings:
    @pytest.fixture(autouse=True)
    def three_hold_on_keeler(self, keeler, marie):
        gain(marie, STRINGS)
        marie.roll(STRINGS, 10, target=keeler.id, subject="Open the gate.")

    def test_hurting_does_one_harm_through_armor_and_can_be_undone(self, mc, keeler, marie):
        keeler.set(armor=2)
        spend(marie, "hurt")
        assert (keeler["harm"], held(marie)) == (1, [2])
        mc.undo()
        assert (keeler["harm"], held(marie)) == (0, [3])

    def test_hindering_takes_one_from_an_open_roll_and_can_be_undone(self, mc, keeler, marie):
        roll = keeler.roll("under-fire", 10)
        spend(marie, "hinder")
        assert terms(keeler.reread(roll)) == [("cool", 0), ("Puppet Strings", -1)]
        assert mc.asked == ["under-fire-cost"]
        mc.undo(next(entry["seq"] for entry in mc.log if entry["kind"] == "hold"))
        assert (keeler.reread(roll)["total"], mc.asked, held(marie)) == (10, [], [3])

    def test_hindering_waits_for_the_next_roll_if_none_is_open(self, keeler, marie):
        spend(marie, "hinder")
        assert [keeler.roll("under-fire", 10)["total"] for _ in range(2)] == [9, 10]

    def test_obeying_clears_the_hold(self, keeler, marie):
        spend(marie, "obeyed")
        assert (held(marie), keeler["harm"]) == ([], 0)
