"""Armor, counters and hold follow what they come from."""

from importlib import import_module
from itertools import permutations

import pytest
from django.apps import apps

from campaigns.services.action import act
from characters.models import Character, Gear
from characters.services import items
from characters.services.steps import change


def wear(character, armor):
    """Return the seq of putting it on."""
    character.do("gear", name=f"{armor}-armor", armor=armor, worn=True)
    return character.player.latest["seq"]


class TestArmor:
    @pytest.mark.parametrize(("first", "second"), [(2, 1), (1, 2)])
    def test_undoing_one_vest_leaves_the_other(self, keeler, first, second):
        seq = wear(keeler, first)
        wear(keeler, second)
        keeler.player.undo(seq)
        assert keeler["armor"] == second

    def test_the_log_says_what_wearing_and_undoing_did_to_it(self, ana, keeler):
        def armor_changes():
            return [(each["old"], each["new"]) for each in ana.latest["data"]["changes"] if each["field"] == "armor"]

        vest = wear(keeler, 2)
        assert (ana.latest["text"], armor_changes()) == ("Ana edits Keeler: Gear: 2-armor; Armor 0 → 2.", [(0, 2)])
        jacket = wear(keeler, 1)
        assert armor_changes() == []
        ana.undo(vest)
        assert armor_changes() == [(2, 1)]
        ana.undo(jacket)
        assert (armor_changes(), keeler["armor"]) == ([(1, 0)], 0)

    @pytest.mark.parametrize("order", list(permutations(range(3))))
    def test_three_pieces_can_be_undone_in_any_order(self, keeler, order):
        worn = {piece: wear(keeler, piece + 1) for piece in range(3)}
        for piece in order:
            keeler.player.undo(worn.pop(piece))
            assert keeler["armor"] == max(worn, default=-1) + 1

    def test_a_value_set_by_hand_waits_for_a_later_one_to_be_undone(self, ana, keeler):
        keeler.set(armor=1)
        first = ana.latest["seq"]
        wear(keeler, 2)
        keeler.set(armor=1)
        assert "Armor 2 → 1" in ana.is_refused(409, f"./events/{first}/undo/")

    @pytest.mark.parametrize(("by_hand", "worn", "armor"), [(3, 1, 3), (1, 2, 2)])
    def test_gear_neither_lowers_nor_erases_what_was_set_by_hand(self, ana, by_hand, worn, armor):
        grome = ana.create("Grome", armor=by_hand)
        vest = grome.do("gear", name="Vest", armor=worn, worn=True)["id"]
        assert grome["armor"] == armor
        ana.patch(f"gear/{vest}/", worn=False)
        assert grome["armor"] == by_hand

    def test_a_value_that_is_set_reads_back_until_it_is_recalculated(self, keeler):
        wear(keeler, 2)
        assert keeler.set(armor=0)["armor"] == 0
        wear(keeler, 1)
        assert keeler["armor"] == 0
        assert keeler.set(recalculate=["armor"])["armor"] == 2
        keeler.player.undo()
        assert keeler["armor"] == 0
        assert keeler.player.is_refused(400, keeler.path, method="PATCH", recalculate=["barter"])

    def test_sending_the_present_value_changes_nothing(self, keeler):
        seq = wear(keeler, 2)
        keeler.set(armor=2)
        assert keeler.player.latest["seq"] == seq
        keeler.player.undo()
        assert keeler["armor"] == 0

    def test_undoing_a_value_set_by_hand_counts_what_has_been_put_on_since(self, keeler):
        keeler.set(armor=3)
        seq = keeler.player.latest["seq"]
        wear(keeler, 1)
        keeler.player.undo(seq)
        assert keeler["armor"] == 1


@pytest.mark.database
class TestArmorFromBeforeItWasWorkedOut:
    @pytest.fixture
    def old_edit(self, keeler, monkeypatch):
        """Write an entry as the release did, with the number recorded, and migrate."""

        def edit(armor, vest=None):
            character = Character.objects.get(pk=keeler.id)
            with monkeypatch.context() as patch:
                patch.setattr("campaigns.services.hooks.before_commit", [])
                with act(character.player) as action:
                    if vest:
                        items.put(action, character, Gear(name="Vest", armor=vest, worn=True))
                    change(action, character, "armor", armor)
                    action.log_edit(character)
            Character.objects.update(armor_by_hand=None, armor_worn_then=0)
            import_module("characters.migrations.0003_worked_out_armor").keep_numbers(apps, None)
            return keeler.player.latest["seq"]

        return edit

    def test_it_keeps_its_number(self, keeler, old_edit):
        old_edit(3)
        wear(keeler, 1)
        assert keeler["armor"] == 3

    def test_a_vest_can_be_undone(self, keeler, old_edit):
        seq = old_edit(2, vest=2)
        wear(keeler, 1)
        keeler.player.undo(seq)
        assert keeler["armor"] == 1

    def test_so_can_a_vest_that_overwrote_a_number_and_then_that_number(self, keeler, old_edit):
        by_hand, vest = old_edit(3), old_edit(1, vest=1)
        keeler.player.undo(vest)
        assert keeler["armor"] == 3
        keeler.player.undo(by_hand)
        assert keeler["armor"] == 0


class TestCounters:
    @pytest.fixture
    def stock(self, keeler):
        return f"counters/{keeler.do('counters', name='Stock', value=2)['id']}/"

    def test_a_move_follows_its_counter_through_a_rename_and_its_undo(self, ana, keeler, stock):
        move = keeler.learn("Heal", rolls="counter", counter="stock")
        ana.patch(stock, name="Supplies")
        renamed = ana.latest["seq"]
        assert keeler.roll(move, 7)["modifiers"] == [{"label": "Supplies", "value": 2}]
        ana.undo(renamed)
        assert keeler.roll(move, 7)["modifiers"] == [{"label": "stock", "value": 2}]

    def test_everyones_move_goes_on_rolling_each_ones_counter(self, mc, ana, keeler, bish, stock):
        move = mc.post("./custom-moves/", name="Scrounge", rolls="counter", counter="Stock")["key"]
        bish.do("counters", name="Stock", value=1)
        ana.patch(stock, name="Supplies")
        ana.patch(stock, name="Scraps")
        assert (keeler.roll(move, 7)["total"], bish.roll(move, 7)["total"]) == (9, 8)


class TestCustomMoves:
    def test_hold_takes_its_moves_new_name_and_options(self, mc, ana, keeler):
        move = keeler.learn("Puppet", stat="weird", results={"10+": {"hold": 2}}, hold_options=["Freeze"])
        keeler.roll(move, 10)
        ana.patch(f"custom-moves/{move}/", name="Strings", hold_options=["Kneel"])
        edited = ana.latest["seq"]
        [hold] = keeler["holds"]
        ana.post(f"holds/{hold['id']}/spend/", choice="option-1")
        assert ana.latest["text"] == "Keeler spends 1 hold from Strings: “Kneel”."
        ana.undo(edited)
        assert keeler["holds"][0]["options"] == [{"key": "option-1", "label": "Freeze"}]

    def test_so_does_hold_from_a_roll_that_is_revised_after_the_edit(self, mc, ana, keeler):
        move = keeler.learn("Puppet", stat="weird", results={"10+": {"hold": 2}}, hold_options=["Freeze"])
        roll = keeler.roll(move, 9)
        ana.patch(f"custom-moves/{move}/", hold_options=["Kneel"])
        mc.post(f"rolls/{roll['id']}/revise/", modifier=1)
        assert keeler["holds"][0]["options"] == [{"key": "option-1", "label": "Kneel"}]

    def test_a_list_that_nothing_chooses_from_is_kept_and_not_offered(self, ana, keeler):
        results = {"10+": {"choose": 0, "options": ["Fast", "Quiet"]}}
        move = ana.post("./custom-moves/", character=keeler.id, name="Pick", stat="cool", results=results)
        assert move["results"]["10+"]["options"] == ["Fast", "Quiet"]
        keeler.roll(move["key"], 12)
        assert keeler.asked == []


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("loud ap reload", ["loud", "ap", "reload"]),
        ("rusty AP", ["rusty", "AP"]),
        ("loud messy, jump jets", ["loud", "messy", "jump jets"]),
        ("very loud", ["very loud"]),
        (["loud ap"], ["loud ap"]),
    ],
)
def test_tags_can_be_typed_with_spaces_between(keeler, typed, tags):
    assert keeler.do("gear", name="Rifle", harm=3, tags=typed)["tags"] == tags


def test_a_weapon_stored_with_its_tags_run_together_is_ap(mc, keeler):
    rifle = keeler.do("gear", name="Rifle", harm=3, tags=["loud ap reload"])["id"]
    keeler.roll("attack", 10, target=mc.add_npc("Dremmer", armor=2), weapon=rifle)
    assert "3-harm ap = 3" in mc.prompt("inflict-harm")["text"]
