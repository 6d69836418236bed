import pytest

from editor.rules import basics, modules
from games.builtin import all_games
from games.modules import MODULES
from tests.editor.support import Draft


@pytest.mark.parametrize("key", MODULES)
def test_any_module_can_be_played_in_a_blank_game_with_tiers_of_its_own(blank, key):
    blank.change("tiers", starts=[8, 12])
    blank.switch_on(key)
    assert blank.page("modules").css_first(f"#off-{key}")
    wren = blank.play()
    assert wren.roll("stat-roll", [6, 6], stat="grit")["tier"] == "12+"
    assert wren.player.browser.get(f"/campaigns/{wren.player.campaign}/?sheet={wren.id}").status_code == 200


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
@pytest.mark.parametrize("key", MODULES)
def test_any_module_can_be_switched_in_a_copy_of_a_built_in_game(game, key):
    switch = modules.switch_off if key in game.modules else modules.switch_on
    assert (key in switch(basics.copy(game), key).game.modules) != (key in game.modules)


def test_switching_one_off_says_first_what_goes_with_it(outsider):
    draft = Draft(outsider, copy="apocalypse-world")
    before = {move.key: move.name for move in draft.game.moves}
    warning = draft.page("modules/hx/off").text()
    draft.remove("modules/hx")
    gone = [name for key, name in before.items() if not draft.game.move(key)]
    assert gone
    assert all(name in warning for name in gone)


def test_a_stat_that_a_module_needs_stays(blank):
    module = next(each for each in MODULES.values() if each.stats)
    blank.switch_on(module.key)
    assert module.name in blank.refuses(409, "DELETE", f"stats/{module.stats[0]}")
