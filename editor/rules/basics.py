"""The game as a whole: how it starts, what it is called, its dice and its experience."""

from collections.abc import Sequence
from typing import Any

from common.errors import Invalid
from common.lengths import NAME_LENGTH
from common.words import folded, signed
from editor.rules import stats
from editor.rules.edits import Edit, loaded
from games import builtin, files
from games.format.game import Game
from games.format.tiers import MOST_DICE, MOST_SIDES
from games.rules.formulas import read_formula


def blank(name: str, labels: Sequence[str]) -> Game:
    if len(set(map(folded, labels))) < max(len(labels), 1):
        raise Invalid("stats", "Name at least one stat, and each only once.")
    tiers = [tier for tier in builtin.common()["tiers"] if not tier.get("optional")]
    keys = stats.keys_for([])
    return loaded({"name": name, "tiers": tiers, "stats": [stats.named(keys, label) for label in labels]})


def copy(game: Game, name: str = "") -> Game:
    name = name or f"{game.name[: NAME_LENGTH - 7]} (copy)"
    # `edition` says how a game differs from its other editions, and a copy has none.
    return loaded(files.document_of(game) | {"name": name, "edition": ""})


def change(game: Game, dice: str = "", **settings: Any) -> Edit:
    """A setting that is a table, such as `experience`, keeps what is not given."""
    document = files.document_of(game)
    for name, value in settings.items():
        document[name] = document.get(name, {}) | value if isinstance(value, dict) else value
    if dice:
        document["dice"] = read_dice(dice)
    _check_numbers(game, settings)
    what = "experience" if "experience" in settings else "the game’s settings"
    return Edit(loaded(document), f"Changed {what}.", is_autosave=True)


def read_dice(written: str) -> list[int]:
    formula = read_formula(written)
    if formula is None or formula.modifier:
        limit = f"There can be {MOST_DICE}, of up to {MOST_SIDES} sides"
        raise Invalid("dice", f"Write them like 2d6 or d8+d6. {limit}.")
    return list(formula.dice)


def _check_numbers(game: Game, settings: dict[str, Any]) -> None:
    if len(settings.get("stat_array", ())) not in (0, len(game.stats)):
        raise Invalid("stat_array", f"Give one number for each of the {len(game.stats)} stats, or none.")
    least, most = settings.get("stat_range", game.stat_range)
    if not least <= 0 < most:
        raise Invalid("stat_range", "The lowest that a stat can be is 0 or less, and the highest is 1 or more.")
    if any(not least <= value <= most for value in settings.get("stat_array", game.stat_array)):
        raise Invalid("stat_array", f"Each number has to be from {signed(least)} to {signed(most)}.")
    limits = dict(game.rolling) | settings.get("rolling", {})
    if None not in (limits["least"], limits["most"]) and limits["least"] > limits["most"]:
        raise Invalid("rolling", "The least that a roll adds is above the most.")
