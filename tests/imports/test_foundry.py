import pytest

from tests.imports.support import bring, fixture, preview, refusal, sheet_of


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
        "From the Foundry VTT file:\n\nHx:\nKeeler +2\n\nBish -1\n\nScars: Burnt hand"
    )
    assert [note.partition(":")[0] for note in notes] == ["Hx", "Scars", "1 move left out"]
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
    answer = preview(ana, actor)
    assert [(move["number"], move["taken"]) for move in answer["preview"]["moves"]] == [(1, True), (2, False)]
    assert answer["notes"][-1] == "1 move left out: Haggle for Fuel."
    for chosen, count in [("2", 1), ("1,2", 2), (["", "1", "2"], 2), ("", 0)]:
        renee, _ = bring(ana, actor, moves=chosen)
        assert len(renee["custom_moves"]) == count
        assert ("Haggle for Fuel, modifier: 1" in renee["notes"]) == bool(count)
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
