import pytest

from tests.imports.support import bring, exported, fixture, preview, refusal, sheet_of


@pytest.fixture
def actor():
    return fixture("foundry")


def test_an_actor_becomes_the_importers_character(ana, actor):
    renee, notes = bring(ana, actor)
    sheet = sheet_of(renee)
    assert renee["player"]["name"] == "Ana"
    assert (sheet["name"], sheet["playbook"], sheet["look"]) == ("Renée", "driver", "Goggles & a long coat")
    assert sheet["stats"] == {"cool": 2, "hard": -1, "hot": 0, "sharp": 1, "weird": 1}
    assert sheet["highlights"] == ["cool", "sharp"]
    assert [sheet[field] for field in ("harm", "experience", "armor", "forward")] == [2, 3, 1, 1]
    [gun] = sheet["gear"]
    assert (gun["harm"], gun["ranges"], gun["tags"], gun["note"]) == (
        2,
        ["close"],
        ["loud", "×2"],
        "Orange, mostly tape.",
    )
    assert sheet["notes"] == (
        "Ran the salt road for years.\n\n- Owes the café\n- Can’t swim\n\n"
        "From the Foundry VTT file:\n\nScars: Burnt hand"
    )
    assert [note.partition(":")[0] for note in notes] == ["Scars"]
    assert sheet["hx"] == [{"name": "Keeler", "value": 2}, {"name": "Bish", "value": -1}]
    assert ana.latest["text"] == "Ana imports Renée (Driver) from a Foundry VTT file."


def test_its_moves_and_hold_can_be_played(ana, actor):
    renee, _ = bring(ana, actor)
    assert renee.roll(renee["custom_moves"][0]["key"], 9)["total"] == 11  # sharp, and 1 forward
    assert ana.latest["data"]["result"] == "You know who made it."
    assert ana.post(f"holds/{renee['holds'][0]['id']}/spend/")["amount"] == 1


@pytest.mark.parametrize("root", ["data", "system"])
def test_older_layouts_give_the_same_sheet(ana, actor, root):
    expected = sheet_of(bring(ana, actor)[0])
    system = actor.pop("system")
    attributes = system.pop("attributes")
    system["attrTop"] = {key: attributes.pop(key) for key in ("harm", "xp", "armor")}
    system["attrLeft"] = attributes
    system["details"] = {
        "biography": system["details"]["biography"]["value"],
        "playbook": system.pop("playbook")["name"],
    }
    for item in actor["items"]:
        item[root] = item.pop("system")
    assert sheet_of(bring(ana, {**actor, root: system})[0]) == expected


def test_attributes_win_over_the_groups_that_they_replaced(ana, actor):
    actor["system"]["attrTop"] = {"harm": {"value": 5}, "barter": {"value": 7}}
    renee, _ = bring(ana, actor)
    assert (renee["harm"], renee["barter"]) == (2, 7)


def test_the_order_of_keys_makes_no_difference(ana, actor):
    actor["system"]["stats"] = dict(reversed(actor["system"]["stats"].items()))
    assert bring(ana, actor)[0]["highlights"] == ["cool", "sharp"]


def test_the_player_may_take_any_move(ana, actor):
    actor["items"][1]["name"] = "Go aggro on someone"
    answer = preview(ana, actor)
    assert [(move["number"], move["taken"]) for move in answer["preview"]["moves"]] == [(1, True), (2, False)]
    assert answer["notes"][-1] == "1 move left out: Go aggro on someone."
    for chosen, count in [("2", 1), ("1,2", 2), (["", "1", "2"], 2), ("", 0)]:
        renee, _ = bring(ana, actor, moves=chosen)
        assert len(renee["custom_moves"]) == count
    assert "no move number 3" in refusal(ana, actor, moves="3")


def test_a_move_keeps_its_words_when_its_roll_is_not_this_games(ana, actor):
    actor["items"][0]["system"]["rollType"] = "luck"
    actor["items"][1]["system"] |= {"rollType": "", "choices": "<ul><li>Diesel</li></ul>"}
    renee, notes = bring(ana, actor, moves="1,2")
    dust, fuel = sheet_of(renee)["moves"]
    assert (dust["rolls"], dust["results"]["10+"]["text"]) == ("number", "You know who made it.")
    assert any("Read the Dust" in note and "luck" in note for note in notes)
    assert fuel["text"].endswith("- Diesel\n\n10+: A full tank.")


def test_a_full_track_is_an_improvement_to_choose(ana, actor):
    actor["system"]["attributes"]["xp"]["value"] = 5
    renee, notes = bring(ana, actor)
    assert (renee["experience"], renee.asked) == (0, ["improvement"])
    assert any("an improvement is waiting" in note for note in notes)
    ana.undo()
    assert renee.asked == []


def test_three_highlights_are_left_for_the_player_to_settle(ana, actor):
    actor["system"]["stats"]["hot"]["toggle"] = True
    renee, _ = bring(ana, actor)
    assert renee["highlights"] == []
    assert "Highlights: cool, hot, sharp" in renee["notes"]


def test_a_secret_block_stays_private(ana, ben, actor):
    actor["system"]["details"]["biography"] = '<p>A courier.</p><section class="secret"><p>A spy.</p></section>'
    renee, _ = bring(ana, actor)
    assert renee["private_notes"] == "A spy."
    assert "A spy" not in str([ben.get(renee.path), ben.log])


def test_an_actor_may_be_from_uncharted_worlds(gm, actor):
    stats = ["mettle", "physique", "expertise", "influence", "interface"]
    actor["system"]["stats"] = {stat: {"value": 1} for stat in stats}
    actor["items"][0]["name"] = "Toughness"
    renee, _ = bring(gm, actor)
    assert (renee["stats"], renee["toughness"], renee["harm"]) == (dict.fromkeys(stats, 1), True, 0)
    assert "Harm: 2" in renee["notes"]


def test_another_games_actor_is_refused_by_its_stats(ana, gm, actor):
    assert "Its stats are cool, hard, hot, sharp and weird" in refusal(gm, actor)
    actor["system"]["stats"]["luck"] = actor["system"]["stats"].pop("hot")
    assert "Its stats are cool, hard, sharp, weird and luck" in refusal(ana, actor)


def test_an_extra_stat_is_kept_in_the_notes(ana, actor):
    actor["system"]["stats"]["luck"] = {"value": 2}
    assert "luck: 2" in bring(ana, actor)[0]["notes"]


def test_a_threat_is_not_a_character(ana, actor):
    assert "NPC or threat" in refusal(ana, {**actor, "type": "npc"})


def test_a_move_under_a_common_heading_is_left_out_only_if_it_is_the_books(ana, actor):
    def move(name, heading, **more):
        return {"name": name, "type": "move", "system": {"moveType": heading}, **more}

    actor["items"] = [
        move("Haggle for Fuel", "basic"),
        move("READ A SITCH", "basic"),
        move("You're the bait", "battle"),
        move("Under Fire", "basic"),
        move("V-harm", "road-war"),
        move("Duel", "battle", flags={"babele": {"originalName": "Single combat"}}),
        move("Augury", "class"),
    ]
    assert [each["name"] for each in sheet_of(bring(ana, actor)[0])["moves"]] == ["Haggle for Fuel", "Augury"]


def test_a_moves_own_modifier_is_added_to_its_rolls(ana, actor):
    actor["system"]["resources"]["forward"]["value"] = 0
    actor["items"][0]["system"] |= {"rollMod": 2, "rollFormula": "3d6"}
    renee, _ = bring(ana, actor)
    assert renee.roll(renee["custom_moves"][0]["key"], 7)["total"] == 10  # sharp, and its own 2
    assert "Read the Dust" not in renee["notes"]
    assert sheet_of(bring(ana, exported(renee))[0])["moves"][0]["modifier"] == 2


@pytest.mark.parametrize(
    ("formula", "roll", "noted"),
    [("2d6 + @stats.weird.value - 1", ("stat", "weird", -1), False), ("3d6kh2", ("number", "", 0), True)],
)
def test_a_formula_is_a_roll_where_it_can_be(ana, actor, formula, roll, noted):
    actor["items"][0]["system"] |= {"rollType": "formula", "rollFormula": formula}
    sheet = sheet_of(bring(ana, actor)[0])
    assert tuple(sheet["moves"][0][key] for key in ("rolls", "stat", "modifier")) == roll
    assert (formula in sheet["notes"]) == noted


def test_a_result_with_no_tier_here_stays_in_the_moves_text(ana, actor):
    actor["items"][0]["system"]["moveResults"]["critical"] = {"label": "12+", "value": "<p>And why.</p>"}
    assert sheet_of(bring(ana, actor)[0])["moves"][0]["text"].endswith("\n\n12+: And why.")


def with_attributes(actor, **attributes):
    actor["system"] |= {"attributes": attributes, "details": {}, "resources": {}}
    return actor


def ticks(*labels, ticked):
    options = {str(at): {"label": label, "value": at in ticked} for at, label in enumerate(labels)}
    return {"type": "ListMany", "options": options}


def test_the_default_sheet_has_its_experience_under_improvement(ana, actor):
    luck, improvement = {"label": "Luck", "type": "Xp", "value": 2}, {"type": "Xp", "value": 4}
    sheet = sheet_of(bring(ana, with_attributes(actor, luck=luck, improvement=improvement))[0])
    assert (sheet["experience"], sheet["counters"], sheet["notes"]) == (4, [{"name": "Luck", "value": 2}], "")


def test_fields_that_the_sheet_has_stay_out_of_the_notes(ana, actor):
    actor["items"] = [{"name": "The Driver", "type": "playbook", "system": {"description": ""}}]
    actor["system"] |= {"customType": "driver", "stats": {key: {"value": 0} for key in actor["system"]["stats"]}}
    file = with_attributes(
        actor,
        hold={"type": "Resource", "value": 3, "max": 0},
        first={"label": "Armour", "type": "Number", "value": 2},
        stabilized={"type": "Checkbox", "value": True},
        stock={"label": "Resource", "userLabel": "Stock", "type": "Resource", "value": 4},
        gear={"type": "LongText", "value": "<ul><li>Rope</li><li>Jack</li></ul>"},
        highlight=ticks("Ténacité", "Force", "Désir", "Esprit", "Singularité", ticked=[1, 4]),
        improvements=ticks("A garage", "A gang", ticked=[0]),
        harmConditions=ticks("-1 hard", "+1 weird", "A new playbook", "Die", ticked=[3]),
    )
    renee, notes = bring(ana, file)
    sheet = sheet_of(renee)
    assert (notes, sheet["notes"]) == ([], "")
    assert (sheet["holds"][0]["amount"], sheet["armor"], sheet["stabilized"], sheet["status"]) == (3, 2, True, "dead")
    assert (sheet["highlights"], sheet["improvements"]) == (["hard", "weird"], ["A garage"])
    assert sheet["counters"] == [{"name": "Stock", "value": 4}]
    assert [gear["name"] for gear in sheet["gear"]] == ["Rope", "Jack"]


def test_hx_is_read_from_lines_with_a_name_and_a_number(ana, actor):
    text = (
        "<ul><li>keeler: Hx+3</li><li>Bish = 0</li><li>Marie, −2</li><li>Dremmer 1</li></ul><p>Owes Bish 2 favors</p>"
    )
    sheet = sheet_of(bring(ana, with_attributes(actor, hx={"type": "LongText", "value": text}))[0])
    assert sheet["hx"] == [{"name": "Keeler", "value": 3}, {"name": "Marie", "value": -2}]
    assert sheet["notes"].endswith("file:\n\nHx: Owes Bish 2 favors\n\nHx with Dremmer: 1")


def test_only_this_playbooks_fields_come_across(ana, actor):
    def text(label, playbook):
        return {"label": label, "type": "Text", "value": "Some", "playbook": playbook}

    file = with_attributes(
        actor,
        a=text("Car", "The Driver"),
        b=text("Garage", "the-driver"),
        c=text("Question", True),
        d=text("Followers", "The Hocus"),
        barter={"label": "Surplus", "type": "Number", "value": 4, "playbook": "The Hardholder"},
    )
    renee, notes = bring(ana, file)
    assert (renee["notes"].partition("file:\n\n")[2], renee["barter"]) == (
        "Car: Some\n\nGarage: Some\n\nQuestion: Some",
        0,
    )
    assert "Other playbooks’ fields: Foundry hides them, so Followers and Surplus stayed behind." in notes


def test_what_was_typed_into_a_list_is_kept(ana, actor):
    options = {
        "0": {"label": "[Text]", "userLabel": "Find Ik", "value": False},
        "1": {"label": "Rival", "value": "Dremmer"},
        "2": {"label": "Debt", "values": {"0": {"value": True}, "1": {"value": True}}},
    }
    renee, _ = bring(ana, with_attributes(actor, goals={"label": "Goals", "options": options}))
    assert renee["notes"].endswith("Goals: Debt ×2, Find Ik (not ticked), Rival: Dremmer")
