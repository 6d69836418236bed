"""What the loader asks of a game's modules, and that the modules are as they declare."""

import re
from pathlib import Path
from typing import get_args

import pytest
from django.utils.module_loading import import_string

from games import loader
from games.builtin import all_games
from games.format.module import Slot
from games.modules import MODULES
from tests.support.games import FERRY, with_modules
from tests.support.table import AW, UW

ROOT = Path(__file__).parents[2]
TEMPLATES = ROOT / "templates"


def with_move(**move):
    return with_modules("injuries") | {"moves": [{"key": "brace", "name": "Brace", **move}]}


def with_effect(**effect):
    return with_move(rolls="number", outcomes={"10+": {"text": "Done.", "effects": [effect]}})


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        (FERRY | {"modules": ["luck"]}, "The game names the unknown module “luck”."),
        (
            FERRY | {"origins": [{"key": "upstream", "name": "Upstream"}]},
            "The game has “origins”, which needs a module",
        ),
        (with_modules("battles"), "The module battles needs the module “harm-clock”."),
        (with_modules("harm-clock") | {"stats": FERRY["stats"]}, "The module harm-clock needs the stat “weird”."),
        (with_modules("injuries") | {"moves": []}, "The module injuries needs the move “brace”."),
        (FERRY | {"modules": ["barter"]}, "The module barter needs the wording of the prompt “lifestyle”."),
        (with_effect(do="run", function="board"), "runs the function “board”, which none of the game’s modules offers"),
        (with_effect(do="data-point"), "has the effect “data-point”, which needs a module"),
        (with_effect(do="ask", prompt="untenable", of="roller"), "asks “untenable”, which needs a module"),
        (with_move(rolls="hx"), "rolls “hx”, which needs a module"),
    ],
)
def test_a_game_is_refused_if_it_and_its_modules_do_not_fit(document, fault):
    with pytest.raises(loader.BadGame, match=fault):
        loader.load(document)


def test_the_features_keep_the_names_that_the_api_has_always_given():
    assert (
        " ".join(all_games()[AW].features)
        == "barter battles experience-track harm-clock highlights hx playbooks threats"
    )
    assert " ".join(all_games()[UW].features) == "assets careers data-points injuries skills threats triggers"


def test_the_modules_have_the_templates_and_hooks_that_they_declare():
    declared = {(key, slot) for key, module in MODULES.items() for slot in module.slots}
    assert {(path.parent.name, path.stem) for path in TEMPLATES.glob("modules/*/*.html")} == declared
    left = {name for path in TEMPLATES.rglob("*.html") for name in re.findall(r'{% slot "(\w+)"', path.read_text())}
    assert left == {slot for _, slot in declared} == set(get_args(Slot))
    assert all(callable(import_string(path)) for module in MODULES.values() for path in module.hooks.values())


def test_general_code_asks_for_no_module_by_name():
    """Only a module's own routes name it, to refuse with `game.require`."""
    apps = ("battles", "campaigns", "characters", "games/rules", "moves", "tenplus")
    # The editor's job is to switch them on and off.
    templates = (path for path in TEMPLATES.rglob("*.html") if path.parent.name != "editor")
    paths = [*templates, *(path for app in apps for path in (ROOT / app).rglob("*.py"))]
    asking = re.compile(r"game\.(features|modules)\b|\bMODULES[.\[](?!values)|games\.modules\.|module\.key (==|!=|in) ")
    assert [str(path.relative_to(ROOT)) for path in paths if asking.search(path.read_text())] == []
