"""Filling in blocks: the rules of picking, values set by hand, and undoing either."""

import json

import pytest

from tests.support.table import text_of


def test_a_new_block_starts_unchosen(owner):
    owner.add("holding")
    assert owner.unsettled("holding") == {"Advantages": 4, "Troubles": 2}
    owner.set("holding", options=["market", "filthy", "drugged"])
    assert owner.unsettled("holding") == {"Advantages": 3}


@pytest.mark.parametrize(
    ("block", "values", "reason"),
    [
        ("gang", {"options": ["bigger", "nomadic", "well-armed"]}, "The rule for “Strengths” is to take 2, not 3."),
        ("gang", {"options": ["disease", "grounded"]}, "The rule for “Weak spot” is to take 1, not 2."),
        ("gang", {"options": ["bigger", "bigger"]}, "“Bigger” can be taken only once."),
        ("holding", {"options": ["good-walls", "poor-walls"]}, "“Good walls” doesn’t go with “Poor walls”."),
        ("vehicle", {"frame": "bike", "options": ["speed", "speed"]}, "is to take 1, not 2."),
        ("weapon", {"base": "staff", "options": ["scoped"]}, "“Scoped” doesn’t go with “Staff”."),
        ("weapon", {"base": "staff", "options": ["long-blade", "hidden"]}, "is to take 2, not 3."),
        ("establishment", {"security": ["real-gang", "bouncer"]}, "is to take 2, not 3."),
        ("establishment", {"settled": ["is-owed"]}, "is to take 0, not 1."),
        ("establishment", {"regulars": ["Gasket"], "best": "Quill"}, "“Quill” is not one of its options."),
        ("establishment", {"regulars": ["Gasket"], "best": "Gasket", "worst": "Gasket"}, "can’t be the same as"),
        ("establishment", {"attraction": "food", "sidelines": ["drink", "food"]}, "the same as “Main attraction”"),
        ("gang", {"options": ["jetpacks"]}, "gang-options: “jetpacks” is not one of its options. Choose from bigger,"),
        ("gang", {"options": "bigger"}, "gang-options: Send a list"),
        ("gang", {"harm": True}, "gang-harm: Enter a whole number from 0 to 20."),
        ("gang", {"harm": {"a": 1}}, "Send a whole number"),
        ("gang", {"wings": 2}, "gang-wings: This sheet has no such field."),
        ("kit", {"capacity": 2, "stock": 3}, "kit-stock: Enter a whole number from 0 to 2."),
        ("holding", {"contested": 1}, "holding-contested: Send true or false."),
    ],
)
def test_a_refusal_names_the_rule(owner, block, values, reason):
    owner.add(block)
    assert reason in owner.cannot_set(block, **values)


def test_the_mc_can_allow_too_many_and_the_player_can_go_on_from_there(owner, keeler, mc):
    owner.add("gang")
    four = ["bigger", "nomadic", "well-armed", "well-armored"]
    mc.patch(keeler.path, values={"gang-options": four})
    owner.set("gang", options=[*four[1:], "disease"])
    assert owner.unsettled("gang") == {"Strengths": -1}
    owner.cannot_set("gang", options=four)

    owner.cannot_set("gang", 403, picks=3)
    mc.patch(keeler.path, values={"gang-picks": 3})
    assert owner.unsettled("gang") == {}


def test_a_value_set_by_hand_stays_until_it_is_recalculated(owner, keeler):
    owner.add("holding", surplus="+5")
    owner.set("holding", options=["market"])
    assert (owner.read("holding", "surplus"), keeler["blocks"][0]["by_hand"]) == ([5], ["holding-surplus"])
    keeler.set(recalculate=["holding-surplus"])
    assert owner.read("holding", "surplus") == [2]
    owner.player.undo()
    assert owner.read("holding", "surplus") == [5]
    assert "worked out" in owner.player.is_refused(400, keeler.path, method="PATCH", recalculate=["holding-options"])


def test_a_character_sent_back_changes_only_what_was_changed_in_it(owner, keeler):
    owner.add("holding", options=["market"])
    owner.add("workspace")
    owner.add("project")
    sheet = owner.player.get(keeler.path)
    before = owner.player.latest
    assert (keeler.set(**sheet), owner.player.latest) == (sheet, before)
    sheet["values"]["holding-options"].append("raiding")
    keeler.set(**sheet)
    assert (owner.read("holding", "surplus"), keeler["blocks"][0]["by_hand"]) == ([3], [])


def test_a_playbook_takes_values_for_what_it_brings(owner):
    fields = {"playbook": "chopper", "moves": [], "stats": {"cool": 1, "hard": 2, "hot": -1, "sharp": 1, "weird": 0}}
    refusal = owner.player.is_refused(
        400, "./characters/", name="Rook", values={"vehicle-options": ["armor"]}, **fields
    )
    assert "doesn’t go with “A chopper’s bike”" in refusal
    values = {"vehicle-options": ["speed"], "gang-options": ["well-armed"], "gang-harm": 2}
    rook = owner.player.create("Rook", values=values, **fields)
    assert [rook["values"][key] for key in ("vehicle-speed", "gang-harm")] == [1, 2]
    assert sorted(each["name"] for each in rook["owns"]) == ["Rook’s bike", "Rook’s gang"]

    [made] = (entry for entry in owner.player.log if "creates Rook" in entry["text"])
    owner.player.undo(made["seq"])
    assert owner.player.get("./npcs/") == []


def test_removing_a_block_forgets_it_until_that_is_undone(owner, keeler):
    owner.add("workspace", options=["garage"])
    owner.add("project", name="A pump")
    owner.player.delete(f"{keeler.path}blocks/workspace/")
    assert (keeler["blocks"], keeler["values"]) == ([], {})
    owner.player.undo()
    assert owner.read("workspace", "options") + owner.read("project", "name") == [["garage"], "A pump"]


def test_a_block_that_has_been_filled_in_cannot_be_undone_away(owner, keeler):
    keeler.do("blocks", block="followers")
    added = owner.player.latest["seq"]
    owner.set("followers", kind="choir")
    assert "depends on this one" in owner.player.is_refused(409, f"./events/{added}/undo/")


def test_only_some_blocks_can_be_had_twice(owner, keeler):
    assert [owner.add("vehicle") for _ in range(2)] == ["vehicle", "vehicle-2"]
    owner.add("gang")
    assert "only one" in keeler.cannot(409, "blocks", block="gang")
    assert "workspace" in keeler.cannot(409, "blocks", block="project")
    assert "no block “moat”" in keeler.cannot(400, "blocks", block="moat")


def test_barter_buys_stock(owner, keeler):
    owner.add("kit", stock=1)
    assert "costs 1 barter" in keeler.cannot(409, "values/kit-stock/buy")
    keeler.set(barter=4)
    assert [keeler.do("values/kit-stock/buy")["values"]["kit-stock"] for _ in range(3)] == [3, 5, 6]
    assert keeler["barter"] == 1
    assert "no room" in keeler.cannot(409, "values/kit-stock/buy")


def test_a_bigger_capacity_brings_no_stock(owner):
    owner.add("kit", capacity=2)
    owner.set("kit", capacity=6)
    assert owner.read("kit", "stock") == [2]


def test_a_second_kit_keeps_the_larger(owner, keeler):
    owner.add("kit", stock=1)
    keeler.do("known-moves", move="prepared-for-the-inevitable")
    assert owner.read("kit", "capacity", "stock") == [6, 2]


def test_the_mc_says_what_a_project_needs_and_its_player_ticks_them_off(owner, keeler, mc):
    owner.add("workspace")
    owner.add("project", name="A pump")
    owner.cannot_set("project", 403, needs=["time"])
    mc.patch(keeler.path, values={"project-needs": ["time", "help", "barter"], "project-either": ["help", "barter"]})
    owner.cannot_set("project", met=["danger"])
    owner.set("project", met=["time", "help"])
    mc.patch(keeler.path, values={"project-needs": ["help", "barter"]})
    assert owner.read("project", "met") == [["help"]]


def test_a_long_text_is_guarded_and_never_quoted(owner, keeler):
    owner.add("workspace")
    owner.add("project", details="The valve is under the chapel")
    stale = {"values": {"project-details": "Mine"}, "previous": {"values.project-details": ""}}
    assert "Someone else" in owner.player.is_refused(409, keeler.path, method="PATCH", **stale)
    owner.set("project", details="")
    assert "chapel" not in json.dumps(owner.player.log)
    assert "chapel" not in text_of(owner.player.request("GET", "./export/"))


def test_every_block_is_on_the_sheet_in_its_drawer_and_in_print(owner, keeler, table):
    kinds = ["kit", "vehicle", "battle-vehicle", "gang", "holding", "followers", "workspace", "project"]
    for kind in [*kinds, "establishment", "weapon"]:
        owner.add(kind)
    owner.set("holding", name="<b>Spillway</b>", options=["market"])
    for browser in (owner.player.browser, table.players[1].browser):
        drawers = {
            each["key"]: text_of(browser.get(f"/{keeler.path}blocks/{each['key']}/")) for each in keeler["blocks"]
        }
        assert "+1 market" in drawers["holding"]
        for page in (f"/campaigns/{table.id}/?sheet={keeler.id}", f"/{keeler.path}print/"):
            html = text_of(browser.get(page))
            assert "&lt;b&gt;Spillway" in html
            assert "hungry, strangers" in html


def test_a_game_lists_what_its_blocks_take(mc):
    [gang] = (each for each in mc.get("games/apocalypse-world/")["blocks"] if each["key"] == "gang")
    [options] = (each for each in gang["sheet_fields"] if each["key"] == "options")
    assert options["picks"] == [{"key": "strengths", "count": "picks"}, {"key": "weak-spot", "count": 1}]
    assert (options["default"], options["options"][0]["key"]) == ([], "bigger")
