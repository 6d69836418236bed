"""docs/game-files.md, whose games are imported as they stand and played."""

import re
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

from games.format.effects import Effect
from games.format.fields import Field
from games.format.standing import Rule
from games.modules import MODULES
from tenplus.cli import main
from tests.support.table import Table

MANUAL = (Path(__file__).parents[2] / "docs" / "game-files.md").read_text(encoding="utf-8")
*PIECES, EXTENSION = re.findall(r"^```toml\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)
NIGHT_POST = "\n".join(PIECES)


@pytest.fixture
def player(db):
    return Table("night-post", ["Wren", "Pike", "Moss"], NIGHT_POST).players[0]


def runner(player, move, legs=2, nerve=0):
    return player.create("Tansy", playbook="runner", moves=[move], stats={"legs": legs, "nerve": nerve, "manners": -1})


@pytest.fixture
def tansy(player):
    return runner(player, "known-at-every-door")


def result(roll):
    return roll["total"], roll["tier"]


def test_the_command_says_what_the_page_shows(tmp_path):
    file = tmp_path / "night-post.toml"
    file.write_text(NIGHT_POST, encoding="utf-8")
    checked = CliRunner().invoke(main, ["game", "check", str(file)])
    assert checked.exit_code == 0, checked.output
    assert f"$ tenplus game check night-post.toml\n{checked.output}```" in MANUAL


def test_a_runner_starts_with_a_full_lamp_and_what_their_move_gives(tansy):
    assert tansy["stats"] == {"legs": 2, "nerve": 0, "manners": 0}
    assert tansy["values"] == {"oil": 4, "troubles": []}


def test_the_steps_offer_the_playbooks_lists(player):
    page = player.browser.get(f"/campaigns/{player.campaign}/characters/new/?playbook=runner").content.decode()
    assert [words for words in ("Dunlin", "Whistler", "Known at Every Door") if words not in page] == []


def test_a_strong_hit_gives_forward_and_a_weak_one_has_a_price(tansy):
    assert result(tansy.roll("cross-the-dark", 8)) == (10, "10+")
    assert result(tansy.roll("cross-the-dark", 4)) == (4 + 2 + 1, "7-9")
    tansy.answer("choose", "burn")
    assert (tansy["forward"], tansy["values"]["oil"]) == (0, 3)


def test_one_trouble_always_counts_and_the_other_only_when_ticked(tansy):
    tansy.set(values={"troubles": ["soaked", "spooked"]})
    assert result(tansy.roll("cross-the-dark", 7, conditions=["spooked"])) == (7 + 2 - 1 - 2, "6-")
    assert result(tansy.roll("cross-the-dark", 7)) == (7 + 2 - 1, "7-9")


def test_the_lamp_rolls_the_oil_that_it_burns(tansy):
    assert result(tansy.roll("raise-the-lamp", 7, number=3)) == (10, "10+")
    assert (tansy["values"]["oil"], [hold["amount"] for hold in tansy["holds"]]) == (1, [2])


def test_a_whistler_crosses_with_nerve(player):
    assert result(runner(player, "whistler", legs=0, nerve=2).roll("cross-the-dark", 7)) == (9, "7-9")


def test_the_third_miss_earns_an_improvement(tansy):
    for _ in range(3):
        assert tansy.asked == []
        tansy.roll("cross-the-dark", 2)
    tansy.do("improve", choice="move", picks=["whistler"])
    assert {move["key"] for move in tansy["known_moves"]} == {"known-at-every-door", "whistler"}


def test_the_extension_changes_one_move_and_drops_another(db):
    keeler = Table("nerves", ["Keeler", "Bish", "Dez"], EXTENSION).characters[0]
    keeler.set(stats={"cool": 2, "sharp": -1})
    assert result(keeler.roll("read-a-sitch", 6)) == (8, "7-9")
    assert keeler.asked == ["read-a-sitch"]
    assert "drop-jingle" not in [move["key"] for move in keeler.player.get("./moves/")]


def tags(union, name):
    return [tag for shape in get_args(get_args(union)[0]) for tag in get_args(shape.model_fields[name].annotation)]


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Fields", get_args(Field.model_fields["type"].annotation)),
        ("Effects", tags(Effect, "do")),
        ("Standing rules", tags(Rule, "rule")),
        ("Modules", MODULES),
    ],
)
def test_its_tables_list_all_that_the_format_has(heading, names):
    section = MANUAL.partition(f"### {heading}\n")[2].partition("\n#")[0]
    rows = section.partition("---|\n")[2]
    first_column = " ".join(re.findall(r"^\| (.*?) \|", rows, re.MULTILINE))
    assert sorted(re.findall("`(.*?)`", first_column)) == sorted(names)
