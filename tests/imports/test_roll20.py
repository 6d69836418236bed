import pytest

from tests.imports.support import bring, fixture, preview, refusal, roll20, sheet_of

SECRET = "Her brother is alive."


def test_the_apocalypse_world_sheet(ana, keeler):
    renee, notes = bring(ana, fixture("roll20-apocalypse-world"))
    sheet = sheet_of(renee)
    assert sheet["stats"] == {"cool": 2, "hard": -1, "hot": 0, "sharp": 1, "weird": 1}
    assert (sheet["playbook"], sheet["highlights"]) == ("driver", ["cool", "sharp"])
    assert [sheet[field] for field in ("harm", "experience", "barter")] == [3, 2, 4]
    assert (sheet["holds"][0]["amount"], sheet["counters"]) == (2, [{"name": "Stock", "value": 3}])
    assert [gear["name"] for gear in sheet["gear"]] == ["Flare gun", "Tow rope"]
    assert [(move["name"], move["stat"]) for move in sheet["moves"]] == [
        ("Read the Dust", "sharp"),
        ("Light Sleeper", "cool"),
    ]
    assert renee.hx_with(keeler) == 2
    assert sheet["notes"] == "Ran the salt road.\n\nFrom the Roll20 file:\n\nHx with Dremmer: -1"
    assert [note.partition(":")[0] for note in notes] == ["Hx with Dremmer"]


def test_the_uncharted_worlds_sheet(gm):
    inez, notes = bring(gm, fixture("roll20-uncharted-worlds"))
    sheet = sheet_of(inez)
    assert (sheet["name"], sheet["origin"], sheet["careers"], sheet["armor"]) == ("Iñez", "Colonist", ["Explorer"], 2)
    assert sheet["stats"] == {"mettle": 1, "physique": 0, "expertise": 2, "influence": -1, "interface": 1}
    assert (sheet["trigger"], sheet["data_points"]) == ("A map is proved wrong.", ["The ice moon’s tides"])
    assert [asset["name"] for asset in sheet["gear"]] == ["Survey drone", "Cutting torch"]
    for text in ("Trusts Tam", "Surveyor on the run", "A claim is staked.", "Dead Reckoning", "Orion", "frostbite"):
        assert text in sheet["notes"]
    assert len(notes) == 5


def test_gm_notes_reach_only_the_mc(ana, mc):
    file = fixture("roll20-apocalypse-world")
    renee, notes = bring(ana, file)
    assert SECRET not in str([preview(ana, file), preview(mc, file), notes, ana.log, sheet_of(renee)])
    [note] = [entry for entry in mc.log if SECRET in entry["text"]]
    assert (note["kind"], note["visibility"], note["actor"]) == ("note", "mc", None)


def test_text_that_roll20_stored_escaped_is_read(ana):
    file = roll20(cool="1")
    file["character"]["bio"] = "%3Cp%3ECaf%E9%20%u2019%uD83D%uDE97%00%3C/p%3E"
    assert bring(ana, file)[0]["notes"] == "Café ’🚗"


@pytest.mark.parametrize(("position", "segments"), [("0", 0), ("3", 1), ("6", 2), (10, 4), ("11", 5), ("12", 6)])
def test_harm_is_a_position_on_the_clock(ana, position, segments):
    assert bring(ana, roll20(cool="1", harm=position))[0]["harm"] == segments


def test_any_other_harm_is_not_guessed_at(ana):
    renee, notes = bring(ana, roll20(cool="1", harm="2"))
    assert renee["harm"] == 0
    assert "Harm: not a position on the clock" in notes[0]


def test_hx_with_a_name_that_two_have_is_not_guessed_at(ana, ben):
    ben.create("KEELER")
    renee, notes = bring(ana, fixture("roll20-apocalypse-world"))
    assert not any(row["value"] for row in renee["hx"])
    assert any("several characters" in note for note in notes)


def test_what_no_sheet_has_is_kept(ana):
    file = roll20(cool="1", motto="Keep moving", **{"repeating_cars_-M_1_model": "Pickup"})
    file["character"]["abilities"] = [{"name": "Honk", "action": "/em leans on the horn"}]
    notes = bring(ana, file)[0]["notes"]
    assert all(text in notes for text in ("motto: Keep moving", "Pickup", "leans on the horn"))


def test_another_games_sheet_is_refused_by_its_stats(ana, gm):
    assert "mettle, physique, influence, expertise and interface" in refusal(ana, fixture("roll20-uncharted-worlds"))
    assert "Its stats are cool, hard, sharp and weird" in refusal(gm, fixture("roll20-apocalypse-world"))
    overlapping = roll20(cool="1", sharp="2", weird="0", luck="1", grit="-1")
    assert "cool, sharp, weird, luck and grit" in refusal(ana, overlapping)


def test_what_was_never_touched_has_the_sheets_default(ana):
    file = roll20(hard="2", **{"class": "Angel", "repeating_moves_-M1_classmovename": "Steady Hands"})
    renee, notes = bring(ana, file)
    assert (notes, renee["stats"]["cool"], sheet_of(renee)["counters"]) == ([], 0, [{"name": "Stock", "value": 6}])
    renee.set(stats={"cool": 1})
    assert renee.roll(renee["custom_moves"][0]["key"], 7)["total"] == 8


def test_the_sheets_own_bookkeeping_is_dropped(ana):
    bookkeeping = {"SHEETVERSION": "1.1", "lock_class": "on", "sheet-show_improvements": "on", "sheet-harm-1": "1"}
    renee, notes = bring(ana, roll20(cool="1", harm="6", **bookkeeping))
    assert (notes, renee["notes"], renee["harm"]) == ([], "", 2)


def test_a_sheet_from_before_the_clock_has_its_harm_in_boxes(ana):
    assert (
        bring(ana, roll20(cool="1", **{"sheet-harm-1": "1", "sheet-harm-3": "1", "sheet-harm-4": "0"}))[0]["harm"] == 3
    )


def test_the_rest_of_the_apocalypse_world_sheet(ana):
    boxes = {"class": "Maestro", "maestro-improvement-7": "on", "maestro-improvement-8": "0", "-1hard": "1"}
    file = roll20(cool="1", dead="1", fortune="2", hold="2 on Dremmer", hx="Ask Bish", **boxes)
    sheet = sheet_of(bring(ana, file)[0])
    assert (sheet["playbook"], sheet["status"]) == ("maestro-d", "dead")
    assert (sheet["counters"], sheet["holds"]) == ([{"name": "Fortune", "value": 2}], [])
    assert sheet["improvements"] == ["An improvement from Roll20’s Maestro list"]
    assert sheet["notes"].endswith("file:\n\nHold: 2 on Dremmer\n\nHx notes: Ask Bish\n\nCame back: with −1 hard")


def test_a_placeholder_counts_only_in_its_own_field(gm):
    inez, _ = bring(gm, roll20(Mettle="+1", Charname="Blank", Origin="{Origin}", Career1="{Career 1}", Career2="blank"))
    assert (inez["name"], inez["origin"], inez["careers"]) == ("Blank", "", [])


def test_a_ticked_trigger_is_named(gm):
    file = roll20(Mettle="+1", advancementNameThree="A map is proved wrong.", hasCheckedExperienceThre="1")
    assert bring(gm, file)[0]["notes"].endswith("file:\n\nTicked triggers: A map is proved wrong.")
