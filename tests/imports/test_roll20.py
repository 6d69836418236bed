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
        ("Light Sleeper", ""),
    ]
    assert renee.hx_with(keeler) == 2
    assert sheet["notes"] == "Ran the salt road.\n\nFrom the Roll20 file:\n\nHx with Dremmer: -1"
    assert [note.partition(":")[0] for note in notes] == ["Hot", "Hx with Dremmer"]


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
