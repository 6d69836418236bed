"""A draft's moves, each as a recipe that the player may take or leave."""

from typing import Any, NamedTuple

from pydantic import ValidationError

from characters.rules.files.leftovers import Leftovers
from characters.rules.recipe import ROLLS, Recipe, Result
from characters.rules.sheet import MODIFIER
from common.errors import Invalid
from common.lengths import KEY_LENGTH, LINE_LENGTH, MOST_TAGS, NAME_LENGTH
from common.loose import Fields, bare
from common.words import shortened
from games.format.game import Game
from games.format.move import Move
from games.format.tiers import ALWAYS
from games.ranges import COUNT, MARKS

_IN_FULL = (
    *("short_name", "group", "stat_against_pc", "field", "cost", "target", "subject", "moment"),
    *("advanced", "options", "hold", "gains", "rules", "based_on", "inherited"),
)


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

    # The parts that only a Tenplus file has. They are taken together or not at all.
    in_full = {part: fields.take(part) for part in _IN_FULL if part in fields}
    results = fields.inside("results")
    tiers = [*(tier.key for tier in reversed(game.tiers) if not tier.advanced), ALWAYS]
    by_tier = {tier: results.inside(tier) for tier in tiers if tier in results}
    effects = {tier: result.take("effects") or () for tier, result in by_tier.items()}
    recipe = {
        "name": name,
        "summary": text("summary", LINE_LENGTH),
        "text": leftovers.text(label, fields.take("text")),
        "rolls": text("rolls", NAME_LENGTH).lower() or "nothing",
        "stat": _stat(text("stat", KEY_LENGTH), game),
        "counter": text("counter", NAME_LENGTH),
        "modifier": leftovers.number(f"{label}, modifier", fields.take("modifier"), MODIFIER),
        "results": {tier: _result(result, f"{label}, {tier}", leftovers) for tier, result in by_tier.items()},
        "hold_options": leftovers.texts(f"{label}, hold", fields.take("hold_options"), LINE_LENGTH, MOST_TAGS),
        "swap_move": text("swap_move", KEY_LENGTH),
        "swap_stat": _stat(text("swap_stat", KEY_LENGTH), game),
        "secret": leftovers.flag(f"{label}, secret", fields.take("secret")),
    }
    leftovers.rest_of(results, label)
    leftovers.rest_of(fields, label)
    if whole := _whole(recipe | in_full, effects, game):
        return whole, leftovers
    plain = Recipe(name=name).model_dump(mode="json")
    if lost := [each for each in (*effects.values(), *(v for k, v in in_full.items() if v != plain[k])) if each]:
        leftovers.add(label, "this game can’t play its effects and rules", lost)
    return _playable(recipe, game, label, leftovers), leftovers


def _stat(written: str, game: Game) -> str:
    return next((key for key in game.stat_keys if bare(key) == bare(written)), bare(written))


def _whole(fields: dict[str, Any], effects: dict[str, Any], game: Game) -> Recipe | None:
    results = {tier: {**dict(result), "effects": effects[tier]} for tier, result in fields["results"].items()}
    try:
        recipe = Recipe(**{**fields, "results": results})
        recipe.check(game)
    except (Invalid, ValidationError):
        return None
    # One that only the game rolls needs the original's place, which is the table's to give.
    return None if "listed" in recipe.inherited else recipe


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
    if part in ("swap_move", "swap_stat", "secret"):
        leftovers.add(label, "this game can’t make its swap of stats", [fields["swap_move"], fields["swap_stat"]])
        return {**fields, "swap_move": "", "swap_stat": ""}
    leftovers.add(label, "this game can’t make its roll, so it asks for a number", fields["stat"] or fields["rolls"])
    return {**fields, "rolls": "number", "stat": ""}
