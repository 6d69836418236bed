import shutil
from pathlib import Path

import pytest

import games.builtin
from campaigns.services.prompts import kinds
from games.builtin import all_games, load_game
from games.format.effects import Assist
from games.format.move import Outcome
from games.loader import BadGame


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('stat = "cool"', 'stat = "cold"', "unknown stat"),
        ('prompt = "maelstrom"', 'prompt = "malstrom"', "unknown prompt"),
        ('only = ["force-hand"', 'only = ["force"', "unknown options"),
        ('key = "attack"', 'key = "go-aggro"', "same key"),
        ('do = "hold"', 'do = "fold"', "does not match any of the expected tags"),
    ],
)
def test_a_mistake_in_a_games_files_is_caught_when_they_load(tmp_path, right, wrong, complaint):
    folder = shutil.copytree(Path(games.builtin.__file__).parent / "apocalypse-world", tmp_path / "game")
    moves = folder / "moves.toml"
    moves.write_text(moves.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(BadGame, match=complaint):
        load_game(folder)


def test_every_kind_of_prompt_that_does_something_has_words_in_some_game():
    assert set(kinds) <= {kind for game in all_games().values() for kind in game.prompts}


def test_there_are_eleven_playbooks_of_four_stat_lines():
    playbooks = all_games()["apocalypse-world"].playbooks
    assert [len(playbook.stat_lines) for playbook in playbooks] == [4] * 11


def test_a_stored_move_may_spell_help_the_old_way():
    outcome = Outcome.model_validate({"text": "They get +2.", "effects": [{"do": "sway", "amount": 2}]})
    assert outcome.effects == (Assist(amount=2),)


def test_every_prompt_that_can_be_dismissed_has_words_for_it():
    wordings = [each for game in all_games().values() for each in game.prompts.items()]
    assert [kind for kind, each in wordings if each.dismiss_label and not (each.dismissed or each.topic)] == []
