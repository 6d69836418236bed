"""Known moves, blocks and values in character files."""

import pytest

from tests.imports.support import bring, exported, fixture, preview
from tests.imports.test_export import start_campaign
from tests.support.building import build
from tests.support.table import AW


def foundry_with(*names):
    file = fixture("foundry")
    file["items"] = [{"name": name, "type": "move", "system": {"description": "As the book has it."}} for name in names]
    return file


def names(rows):
    return sorted(row["name"] for row in rows)


def test_moves_are_matched_by_name_and_bring_no_second_bonus(ana):
    file = foundry_with("INSANO like drano", "Prepared for the inevitable", "Shoot the Lock")
    found = preview(ana, file)["preview"]
    assert [move["match"] and move["match"]["key"] for move in found["moves"]] == [
        "insano-like-drano",
        "prepared-for-the-inevitable",
        None,
    ]
    copy, _ = bring(ana, file, match="true")
    assert names(copy["known_moves"]) == ["Insano Like Drano", "Prepared for the Inevitable"]
    assert (names(copy["custom_moves"]), copy["built"]) == (["Shoot the Lock"], False)
    ana.delete(f"{copy.path}known-moves/insano-like-drano/")
    assert copy["stats"] == found["stats"]

    copy.set(playbook="gunlugger")
    copy.do("bring-up-to-date", blocks=["kit"])
    assert copy["values"]["kit-stock"] == 2


def test_moves_are_matched_only_if_asked_and_taken(ana):
    file = foundry_with("Bloodcrazed", "Merciless")
    as_written, _ = bring(ana, file)
    assert (as_written["known_moves"], names(as_written["custom_moves"])) == ([], ["Bloodcrazed", "Merciless"])
    one, _ = bring(ana, file, match="true", moves="2")
    assert (names(one["known_moves"]), one["custom_moves"]) == (["Merciless"], [])


@pytest.fixture
def driver(ana):
    values = {"vehicle-frame": "car", "vehicle-options": ["speed", "speed"], "weapon-base": "rifle"}
    driver = build(
        ana, "driver", "collector", "insano-like-drano", stats={"hard": -1}, gear_choices={"outfit": ["scrap-plate"]}
    )
    driver.do("blocks", block="weapon")
    driver.set(values=values, armor=3, advanced=["go-aggro"])
    driver.do("experience", amount=5)
    driver.answer("improvement", "stat:hot")
    return driver


def test_a_built_character_moves_whole(driver, outsider):
    file = exported(driver)
    start_campaign(outsider, AW)
    copy, notes = bring(outsider, file)
    assert (exported(copy), notes) == (file, [])
    for field in ("built", "known_moves", "values", "stats", "armor", "advanced"):
        assert copy[field] == driver[field]
    assert (names(copy["owns"]), names(copy["gear"])) == (names(driver["owns"]), names(driver["gear"]))
    copy.do("experience", amount=5)
    assert {"stat:hot", "stat:sharp"} & set(copy.options("improvement")) == {"stat:sharp"}

    for move in ("collector", "insano-like-drano"):
        outsider.delete(f"{copy.path}known-moves/{move}/")
    assert (copy["stats"]["hard"], len(copy["owns"])) == (-1, 1)


def test_such_an_import_can_be_undone(ana, driver):
    cast = ana.get("./npcs/")
    bring(ana, exported(driver))
    ana.undo()
    assert ana.get("./npcs/") == cast


def test_what_the_game_lacks_is_kept_in_the_notes(ana, driver):
    file = exported(driver)
    sheet = file["character"]
    sheet["playbook"] = "Quarantine"
    sheet["known_moves"] += [{"key": "go-aggro", "name": "Flying"}]
    sheet["blocks"] |= {"airship": "airship", "gang-2": "gang"}
    sheet["values"] |= {"vehicle-frame": "sleigh", "vehicle-speed": "fast", "airship-lift": 4}
    copy, notes = bring(ana, file)
    assert len(notes) == 6
    assert all(word in copy["notes"] for word in ("Flying", "airship", "gang-2", "sleigh", "fast", "airship-lift: 4"))
    assert (copy["built"], copy["values"]["vehicle-frame"], copy["values"]["vehicle-speed"]) == (False, "", 2)


def test_an_odd_value_in_any_of_these_parts_leaves_a_sheet_that_can_be_drawn(ana, driver):
    file = exported(driver)
    for odd in (7, "a.b", [[1], {"key": ["x"], "stats": 3}], {"a.b": {}, "vehicle": ["vehicle"], "vehicle-frame": {}}):
        parts = dict.fromkeys(["known_moves", "blocks", "values", "advanced", "ticks"], odd)
        copy, notes = bring(ana, file | {"character": file["character"] | parts})
        assert notes
        assert copy["known_moves"] == []
        assert ana.browser.get(f"/campaigns/{ana.campaign}/?sheet={copy.id}").status_code == 200
