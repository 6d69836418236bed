"""A small game of our own, played with no modules, with each alone and with all of them."""

import re
from html import unescape

import pytest

from games import loader
from games.builtin import all_games
from games.modules import MODULES
from tests.support.games import with_modules
from tests.support.table import Table, text_of

COMBINATIONS = {"none": [], **{key: [key, *module.needs] for key, module in MODULES.items()}, "all": [*MODULES]}


@pytest.fixture
def table_with(db, monkeypatch):
    def sit_down(*keys):
        monkeypatch.setitem(all_games(), "ferry", loader.load(with_modules(*keys)))
        return Table("ferry", ["Ode", "Pim", "Quill"])

    return sit_down


@pytest.mark.parametrize("keys", COMBINATIONS.values(), ids=COMBINATIONS)
def test_a_game_can_be_played_with_any_modules(table_with, keys):
    table = table_with(*keys)
    ode, mc = table.characters[0], table.mc
    mc.add_npc("Heron")
    ode.set(stats={"grit": 2})
    assert ode.roll("row", 8)["tier"] == "10+"
    assert (ode["experience"], ode["forward"]) == (1, 1)
    mc.end_session()
    mc.start_session()

    browser, campaign = mc.browser, f"/campaigns/{table.id}"
    pages = [f"{campaign}/{page}/" for page in ("cast", "characters/new", "history", "npcs/new", "settings")]
    sheet = text_of(browser.get(f"{campaign}/?sheet={ode.id}"))
    drawers = {unescape(found) for found in re.findall(rf'data-drawer="(/characters/{ode.id}/[^"]+)"', sheet)}
    assert drawers
    for page in [*pages, *drawers, f"/characters/{ode.id}/print/"]:
        text_of(browser.get(page))
    assert "Row" in text_of(ode.player.browser.get(f"{campaign}/"))


def test_a_module_brings_its_fields_sections_and_prompts(table_with):
    table = table_with("hx")
    ode, pim, _ = table.characters
    ode.knows(pim, 2)
    assert "no such thing" in ode.player.is_refused(400, ode.path, method="PATCH", barter=1)
    sheet = text_of(ode.player.browser.get(f"/campaigns/{table.id}/?sheet={ode.id}"))
    assert re.findall(r'id="(\w+)-section-', sheet) == ["stats", "in_hand", "gear", "notes", "hx"]
    table.mc.end_session()
    table.mc.start_session()
    assert ode.asked == ["session-end"]


def test_the_routes_of_a_missing_module_refuse(table_with):
    table = table_with()
    ode, pim, _ = table.characters
    assert ode.cannot(409, "hx", other=pim.id, amount=1) == "Ferry has no Hx."
    assert table.mc.is_refused(409, "./factions/", name="The Tollmen") == "Ferry has no Debt."
