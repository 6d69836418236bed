"""The built-in games. Each is a folder of TOML files, which are read as one."""

import tomllib
from functools import cache
from pathlib import Path

from games import loader
from games.format.desk import Desk
from games.format.game import Game

_ROOT = Path(__file__).parent


@cache
def all_games() -> dict[str, Game]:
    games = (load_game(path.parent) for path in sorted(_ROOT.glob("*/game.toml")))
    return {game.key: game for game in games}


@cache
def common() -> loader.Document:
    """What every game has."""
    return _read(_ROOT / "common.toml")


def common_move_keys() -> list[str]:
    """The moves that every game has, such as the plain stat roll."""
    return [each["key"] for each in common()["moves"]]


@cache
def general_desk() -> Desk:
    return Desk.model_validate(_read(_ROOT / "general_desk.toml"))


def move(key: str) -> loader.Document:
    """One that a module needs, as the first game to have it words it."""
    found = next(each for game in all_games().values() if (each := game.move(key)))
    return found.model_dump(mode="json", exclude_unset=True)


def wording(kind: str) -> loader.Document:
    """The same, for a prompt."""
    found = next(game.prompts[kind] for game in all_games().values() if kind in game.prompts)
    return found.model_dump(mode="json", exclude_unset=True)


def load_game(folder: Path) -> Game:
    return loader.load(_document(folder))


def _document(folder: Path) -> loader.Document:
    # Subfolders come last, so that the basic moves lead the list.
    paths = sorted(folder.rglob("*.toml"), key=lambda path: (len(path.parts), path))
    own = loader.joined([{"key": folder.name}, *map(_read, paths)])
    if "extends" in own:
        return loader.extended(_document(_ROOT / own["extends"]), own)
    return loader.joined([own, common()])


def _read(path: Path) -> loader.Document:
    return tomllib.loads(path.read_text(encoding="utf-8"))
