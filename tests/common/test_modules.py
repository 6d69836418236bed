"""A small game of our own, played with no modules, with each alone and with all of them."""

import re
from html import unescape

import pytest

from games import loader
from games.builtin import all_games
from games.modules import MODULES
from tests.support.games import with_modules
from tests.support.table import Table, text_of


def with_needs(key):
    return {key}.union(*map(with_needs, MODULES[key].needs))


EACH_ALONE = [
    pytest.param(sorted(with_needs(key)), id=key, marks=[pytest.mark.slow, pytest.mark.once]) for key in MODULES
]


@pytest.fixture
def table_with(db, monkeypatch):
    def sit_down(*keys):
        monkeypatch.setitem(all_games(), "ferry", loader.load(with_modules(*keys)))
        return Table("ferry", ["Ode", "Pim", "Quill"])

    return sit_down


@pytest.mark.parametrize("keys", [pytest.param([], id="none"), *EACH_ALONE, pytest.param([*MODULES], id="all")])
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
    assert 'id="hx-section-' in sheet
    assert 'id="harm-section-' not in sheet
    table.mc.end_session()
    table.mc.start_session()
    assert ode.asked == ["session-end"]


def test_the_routes_of_a_missing_module_refuse(table_with):
    table = table_with()
    ode, pim, _ = table.characters
    assert ode.cannot(409, "hx", other=pim.id, amount=1) == "Ferry has no Hx."
    assert table.mc.is_refused(409, "./factions/", name="The Tollmen") == "Ferry has no Debt."


def test_the_harm_clock_runs_to_twelve_by_itself(table_with):
    ode = table_with("harm-clock").characters[0]
    ode.do("harm", amount=6)
    ode.answer("harm-roll", "skip")
    ode.answer("untenable", "plus-weird")
    assert ode["stats"]["weird"] == 1


def test_without_hx_the_mc_picks_both_highlights(table_with):
    table = table_with("highlights", "harm-clock")
    ode = table.characters[0]
    ode.do("new-highlights")
    table.mc.answer("highlight", "grit", "weird")
    ode.roll("row", 2)
    assert ode["experience"] == 1


@pytest.mark.parametrize(
    ("keys", "left", "asked"), [(["triggers"], 5, []), (["triggers", "experience-track"], 0, ["improvement"])]
)
def test_a_trigger_marks_the_track_if_there_is_one(table_with, keys, left, asked):
    ode, pim, _ = table_with(*keys).characters
    pim.set(experience=4)
    ode.do("trigger")
    assert (pim["experience"], pim.asked) == (left, asked)
