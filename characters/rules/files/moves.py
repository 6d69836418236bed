"""A draft's moves, each as a recipe that the player may take or leave."""

from typing import Any, NamedTuple

from characters.rules.files.leftovers import Leftovers
from characters.rules.files.loose import Fields, bare
from characters.rules.recipe import COUNT, MARKS, RESULT_KEYS, ROLLS, Recipe, Result
from characters.rules.sheet import MODIFIER
from common.errors import Invalid
from common.lengths import KEY_LENGTH, LINE_LENGTH, MOST_TAGS, NAME_LENGTH
from common.words import shortened
from games.format.game import Game
from games.format.move import Move


class Offer(NamedTuple):
    # Its place among the file's moves, counted from 1.
    number: int
    recipe: Recipe
    taken: bool
    # These matter only if it is taken.
    leftovers: Leftovers
    # The table's move of the same name, and whether it is taken in this one's place.
    match: Move | None = None
    is_swapped: bool = False


def fit_move(value: Any, game: Game) -> tuple[Recipe, Leftovers]:
    fields, leftovers = Fields(value), Leftovers()
    name = leftovers.text("A move’s name", fields.take("name") or fields.take(""), NAME_LENGTH) or "Unnamed move"
    label = shortened(name)

    def text(key: str, limit: int) -> str:
        return leftovers.text(f"{label}, {key.replace('_', ' ')}", fields.take(key), limit)

    results = fields.inside("results")
    recipe = {
        "name": name,
        "summary": text("summary", LINE_LENGTH),
        "text": leftovers.text(label, fields.take("text")),
        "rolls": text("rolls", NAME_LENGTH).lower() or "nothing",
        "stat": bare(text("stat", KEY_LENGTH)),
        "counter": text("counter", NAME_LENGTH),
        "modifier": leftovers.number(f"{label}, modifier", fields.take("modifier"), MODIFIER),
        "results": {
            tier: _result(results.inside(tier), f"{label}, {tier}", leftovers)
            for tier in RESULT_KEYS
            if tier in results
        },
        "hold_options": leftovers.texts(f"{label}, hold", fields.take("hold_options"), LINE_LENGTH, MOST_TAGS),
        "swap_move": text("swap_move", KEY_LENGTH),
        "swap_stat": bare(text("swap_stat", KEY_LENGTH)),
    }
    leftovers.rest_of(results, label)
    leftovers.rest_of(fields, label)
    return _playable(recipe, game, label, leftovers), leftovers


def _result(fields: Fields, label: str, leftovers: Leftovers) -> Result:
    options = leftovers.texts(f"{label} options", fields.take("options"), LINE_LENGTH, MOST_TAGS)
    result = Result(
        text=leftovers.text(label, fields.take("text")),
        hold=leftovers.number(f"{label} hold", fields.take("hold"), COUNT),
        forward=leftovers.number(f"{label} forward", fields.take("forward"), MODIFIER),
        experience=leftovers.number(f"{label} experience", fields.take("experience"), MARKS),
        choose=leftovers.number(f"{label} choices", fields.take("choose"), COUNT),
        options=tuple(options),
    )
    leftovers.rest_of(fields, label)
    return result


def _playable(fields: dict[str, Any], game: Game, label: str, leftovers: Leftovers) -> Recipe:
    """Give up whichever parts of a recipe the game refuses, and keep the rest."""
    if fields["rolls"] not in ROLLS:
        return _playable(_without("rolls", fields, label, leftovers), game, label, leftovers)
    recipe = Recipe(**fields)
    try:
        recipe.check(game)
    except Invalid as error:
        return _playable(_without(error.field, fields, label, leftovers), game, label, leftovers)
    return recipe


def _without(part: str, fields: dict[str, Any], label: str, leftovers: Leftovers) -> dict[str, Any]:
    if part == "results":
        leftovers.add(label, "it chooses more options than it lists, so its choices are off")
        results = {tier: result.model_copy(update={"choose": 0}) for tier, result in fields["results"].items()}
        return {**fields, "results": results}
    if part in ("swap_move", "swap_stat"):
        leftovers.add(label, "this game can’t make its swap of stats", [fields["swap_move"], fields["swap_stat"]])
        return {**fields, "swap_move": "", "swap_stat": ""}
    leftovers.add(label, "this game can’t make its roll, so it asks for a number", fields["stat"] or fields["rolls"])
    return {**fields, "rolls": "number", "stat": ""}
