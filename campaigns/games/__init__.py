"""The games, read from one folder of TOML files each and validated when the server starts."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from campaigns.rules.game import Game

_ROOT = Path(__file__).parent


@cache
def all_games() -> dict[str, Game]:
    games = (load_game(path.parent) for path in sorted(_ROOT.glob("*/game.toml")))
    return {game.key: game for game in games}


def load_game(folder: Path) -> Game:
    """Merge the folder's files with what is common to all games: lists are joined, tables united."""
    merged: dict[str, Any] = {"key": folder.name}
    for path in [*sorted(folder.glob("*.toml")), _ROOT / "common.toml"]:
        for name, value in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if isinstance(value, list):
                value = [*merged.get(name, []), *value]
            elif isinstance(value, dict):
                value = {**merged.get(name, {}), **value}
            merged[name] = value
    return Game.model_validate(merged)
