import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.imports.support import FILES
from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


def open_import(room, game):
    room.mc.sign_up(room.username)
    room.ana.join(room.mc.create_campaign("Salt Flats", game), "Ana")
    room.ana.follow("Make a character")
    room.ana.follow("Import a character")
    return room.ana


def choose(person, file):
    person.page.get_by_label("Character file").set_input_files(file)


def test_a_character_is_previewed_imported_and_exported(room):
    ana = open_import(room, "Apocalypse World")
    choose(ana, FILES / "foundry.json")
    preview = ana.page.get_by_role("group", name="Preview")
    expect(preview).to_contain_text("Goggles & a long coat")
    expect(preview.get_by_role("listitem").filter(has_text="Scars")).to_contain_text("Burnt hand")
    ana.page.set_viewport_size({"width": 320, "height": 640})
    assert ana.page.evaluate(OVERFLOWING) == []

    preview.get_by_label("Read the Dust").uncheck()
    expect(preview.get_by_label("Haggle for Fuel")).to_be_checked()
    ana.press("Import character")
    ana.wait_until_live()
    ana.tab("Sheet")
    expect(ana.sheet.get_by_role("heading", name="Renée")).to_be_visible()
    expect(room.mc.entry("Ana imports Renée")).to_have_count(1)

    ana.press("Edit Renée’s details")
    with ana.page.expect_download() as download:
        ana.follow("Export")
    assert download.value.suggested_filename == "renée.tenplus.json"
    file = json.loads(Path(download.value.path()).read_bytes())
    assert [move["name"] for move in file["character"]["moves"]] == ["Haggle for Fuel"]


def test_a_refused_file_says_why_and_another_can_be_chosen(room):
    ana = open_import(room, "Uncharted Worlds")
    ana.expects_failures = True
    other_games_words = re.compile(r"\b(MC|Hx)\b|[Bb]arter|[Hh]ighlight|[Pp]laybook")
    page = ana.page.get_by_role("main")

    choose(ana, FILES / "roll20-apocalypse-world.json")
    expect(page.get_by_role("alert")).to_contain_text("Its stats are cool, hard, sharp and weird")
    expect(page.get_by_role("button", name="Import character")).to_be_hidden()
    expect(page).not_to_contain_text(other_games_words)

    choose(ana, FILES / "roll20-uncharted-worlds.json")
    expect(page).to_contain_text("Survey drone")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page).not_to_contain_text(other_games_words)
    ana.press("Import character")
    ana.wait_until_live()
    ana.tab("Sheet")
    expect(ana.sheet.get_by_role("heading", name="Iñez")).to_be_visible()


def test_files_are_previewed_after_a_sign_in_on_another_tab_has_replaced_the_csrf_token(room):
    ana = open_import(room, "Apocalypse World")
    [cookie] = (each for each in ana.page.context.cookies() if each["name"] == "tenplus_csrf")
    ana.page.context.add_cookies([cookie | {"value": "x" * 32}])

    choose(ana, FILES / "foundry.json")
    expect(ana.page.get_by_role("button", name="Import character")).to_be_visible()

    choose(ana, [FILES / "foundry.json", FILES / "roll20-apocalypse-world.json"])
    ana.press("Import 2 files")
    expect(room.mc.entry("Ana imports Renée")).to_have_count(1)
