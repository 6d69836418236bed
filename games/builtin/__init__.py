"""The built-in games. Each is a folder of TOML files, which are read as one."""

import tomllib
from functools import cache
from pathlib import Path

from games import loader
from games.format.game import Game

_ROOT = Path(__file__).parent


@cache
def all_games() -> dict[str, Game]:
    games = (load_game(path.parent) for path in sorted(_ROOT.glob("*/game.toml")))
    return {game.key: game for game in games}


def load_game(folder: Path) -> Game:
    return loader.load(_document(folder))


def _document(folder: Path) -> loader.Document:
    own = loader.joined([{"key": folder.name}, *map(_read, sorted(folder.rglob("*.toml")))])
    if "extends" in own:
        return loader.extended(_document(_ROOT / own["extends"]), own)
    return loader.joined([own, _read(_ROOT / "common.toml")])


def _read(path: Path) -> loader.Document:
    return tomllib.loads(path.read_text(encoding="utf-8"))
