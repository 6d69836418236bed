"""Whether a move that somebody wrote can be played, with no crash and no endless chain. `Invalid` says why not."""

import re
from collections.abc import Collection, Iterator

from characters.rules import sheet
from characters.rules.house import limits
from characters.rules.house.places import Placed, lists_of, placed_effects
from common.errors import Invalid
from common.lengths import KEY_LENGTH, NAME_LENGTH
from common.words import is_blank, listed
from games import ranges
from games.checks import move_faults
from games.format import effects as fx
from games.format.game import Game
from games.format.move import Move
from games.format.standing import Bonus, CountsAsGang, Rule, Source, Swap
from games.rules.naming import numbers_and_ticks

# The effects that work in any move. The rest read what only their own move provides, such as its target or its battle.
_FOR_ANY_MOVE = (
    *(fx.Add, fx.AdjustRoll, fx.Choose, fx.Gain, fx.GainBlock, fx.GainCast, fx.GainGear, fx.Harm, fx.Heal),
    *(fx.Hold, fx.Learn, fx.Play, fx.Set, fx.ShiftHx, fx.Temporary),
)
# What being gained can do. Nothing here leads to another move, so gaining one can't go round in a circle.
ON_GAINING = ("add", "set", "forward", "experience", "hold", "choose", "temporary", "block", "gear", "cast")
# What the game's own steps rely on, by the part of the form that sets it.
_FRAME = {"rolls": "what it rolls", "target": "whom it is aimed at", "subject": "what it asks"}


def is_needed(move: Move) -> bool:
    """Whether the engine itself rolls it, as it does for harm and in a fight."""
    return move.severity or not (move.listed or move.group == "special")


def is_own_step(game: Game, effect: fx.Effect) -> bool:
    """Whether it works only in the built-in move that has it."""
    if isinstance(effect, fx.Play) and effect.tier and (other := game.move(effect.move)):
        return any(isinstance(each, fx.Play) or is_own_step(game, each) for each in other.every_effect())
    return not isinstance(effect, _FOR_ANY_MOVE)


def is_particular(game: Game, effect: fx.Effect) -> bool:
    """Whether a move can have it only by keeping it, unchanged, from the move that it was copied from."""
    return is_own_step(game, effect) or (isinstance(effect, fx.GainBlock) and bool(effect.values))


def named_moves(move: Move) -> set[str]:
    """Those that its rules bear on, and those that it teaches."""
    taught = {each.move for each in move.every_effect() if isinstance(each, fx.Learn)}
    return taught | {
        key for _, rule in _rules(move) if isinstance(rule, Swap | Bonus | CountsAsGang | Source) for key in rule.moves
    }


def check(game: Game, move: Move, origin: Move | None, *, replaces: bool, written: Collection[str]) -> None:
    """`origin` is the built-in move that it was copied from, and `written` the keys of the table's own moves."""
    placed = list(placed_effects(move))
    if len(placed) > limits.MOST_EFFECTS:
        raise Invalid("results", f"A move has at most {limits.MOST_EFFECTS} effects.")
    _check_lists(move)
    _check_roll(game, move)
    for part, rule in _rules(move):
        _check_rule(part, rule)
    kept = _check_against(game, move, origin, replaces=replaces)
    prompts = {each.prompt for each in (origin.every_effect() if origin else ()) if isinstance(each, fx.Choose)}
    for each in placed:
        if each not in kept and (fault := next(_effect_faults(game, each, prompts), None)):
            raise Invalid(each.part, f"{each.where}, {fault}.")
    stand_ins = [Move(key=key, name=key) for key in named_moves(move) if key in written and not game.move(key)]
    table = Game.model_construct(
        **{**{n: getattr(game, n) for n in Game.model_fields}, "moves": (*game.moves, *stand_ins)}
    )
    for part, alone in (("rules", Move(key=move.key, name=move.name, rules=move.rules)), ("results", move)):
        if fault := next(move_faults(table, alone), None):
            raise Invalid(part, f"This move {fault}.")


def _rules(move: Move) -> Iterator[tuple[str, Rule]]:
    yield from (("rules", rule) for rule in move.rules)
    yield from ((each.part, each.effect.rule) for each in placed_effects(move) if isinstance(each.effect, fx.Temporary))


def _is_key(text: str) -> bool:
    return len(text) <= KEY_LENGTH and bool(re.fullmatch(r"[\w-]+", text, re.ASCII))


def _check_lists(move: Move) -> None:
    for part, options in lists_of(move):
        if any(is_blank(each.label) for each in options):
            raise Invalid(part, "Every option needs its words. Fill in the empty one, or remove it.")
        if len({each.key for each in options if _is_key(each.key)}) < len(options):
            raise Invalid(part, "The keys of a list’s options must all differ, and be letters, digits and dashes.")
        if any(each.leads_to == "move-form" for each in options):
            raise Invalid(part, "An option can’t lead to the form for a move.")


def _check_roll(game: Game, move: Move) -> None:
    numbers = [key for key, field in numbers_and_ticks(game).items() if field.is_number]
    if move.rolls == "field" and move.field not in numbers:
        raise Invalid("field", "Choose the number on the sheet that is rolled.")
    if move.cost and move.cost.field not in numbers:
        raise Invalid("cost", "Choose the number on the sheet that it is paid from.")
    if move.cost and not ranges.COST.least <= move.cost.least <= move.cost.most <= ranges.COST.most:
        raise Invalid("cost", f"A cost runs from its least up to its most, which is {ranges.COST.most} at most.")
    target = move.target
    if target and target.harm and not sheet.HARM.least <= target.harm[0] <= target.harm[1] <= sheet.HARM.most:
        raise Invalid("target", "The harm that a target must have runs from the less to the more.")
    if target and target.required and not {"character", "name", "roll"} & set(target.kinds):
        raise Invalid("target", "A target that must be named needs to allow a player’s character or a typed name.")
    if move.rolls == "hx" and not (target and target.required and "character" in target.kinds):
        raise Invalid("target", "A move that rolls Hx needs a player’s character as its target.")
    if move.stat_against_pc and not target:
        raise Invalid("target", "A move that rolls something else against a player’s character needs a target.")
    asks = (target and target.required) or (move.subject and move.subject.required) or move.cost
    if move.moment and (asks or move.rolls not in ("stat", "field", "armor", "nothing")):
        raise Invalid("moment", "A move for a session’s start can’t have a cost, or need anything named or picked.")


def _check_rule(part: str, rule: Rule) -> None:
    if fault := next(_number_faults(rule.rule, rule), None):
        raise Invalid(part, f"In a rule, {fault}.")
    if isinstance(rule, Swap | Source) and not rule.moves:
        raise Invalid(part, "Tick the moves that the rule is for.")
    if rule.key and not _is_key(rule.key):
        raise Invalid(part, "A rule’s key is letters, digits and dashes.")


def _check_against(game: Game, move: Move, origin: Move | None, *, replaces: bool) -> list[Placed]:
    """Give the effects that it has kept from its origin, having refused those that it can't have otherwise."""
    base = origin or Move(key="", name="")
    left = [_bare(each) for each in placed_effects(base)]
    kept = []
    for each in placed_effects(move):
        if _bare(each) in left:
            left.remove(_bare(each))
            kept.append(each)
        # Other moves can play one that takes a built-in's place, so it could close a circle by playing them.
        elif is_particular(game, each.effect) or (replaces and isinstance(each.effect, fx.Play) and each.effect.tier):
            raise Invalid(each.part, f"{each.where}, {_only_if_kept(game, each.effect)}.")
    if is_needed(base) and any(is_own_step(game, each.effect) for each in left):
        raise Invalid("results", f"The game relies on {base.name}, so a copy has to keep the game’s own steps.")
    aims_at_roll = move.target and "roll" in move.target.kinds
    if aims_at_roll or is_needed(base) or any(is_own_step(game, each.effect) for each in kept):
        for part, words in _FRAME.items():
            if _frame(move)[part] != _frame(base)[part]:
                reason = f"as it is in {base.name}" if origin else "as a built-in move has it, so copy one"
                raise Invalid(part, f"The game’s own steps need {words} to stay {reason}.")
    # A list or a rule may be kept while what is around it changes, so only the rest can go unchecked.
    return [each for each in kept if not isinstance(each.effect, fx.Choose | fx.Temporary)]


def _bare(placed: Placed) -> Placed:
    """Without the table's own words."""
    effect = placed.effect
    return placed._replace(effect=effect.model_copy(update={"labels": {}})) if isinstance(effect, fx.Ask) else placed


def _frame(move: Move) -> dict[str, object]:
    return {
        "rolls": move.rolls,
        "target": move.target and (frozenset(move.target.kinds), move.target.required),
        "subject": bool(move.subject and move.subject.required),
    }


def _only_if_kept(game: Game, effect: fx.Effect) -> str:
    if isinstance(effect, fx.Play) and (other := game.move(effect.move)):
        return f"a result of {other.name} can’t be played without its roll. Ask for the roll instead"
    return f"“{effect.do}” is one of the game’s own steps, which a copy can keep but no move can add or change"


def _effect_faults(game: Game, placed: Placed, prompts: Collection[str]) -> Iterator[str]:
    effect, fields = placed.effect, numbers_and_ticks(game)
    numbers = [key for key, field in fields.items() if field.is_number]
    yield from _number_faults(effect.do, effect)
    if placed.path == ("gains",) and effect.do not in ON_GAINING:
        yield f"a move can only have the effects {listed(ON_GAINING)}"
    match effect:
        case fx.Add() if effect.field not in numbers or effect.plus not in ("", *numbers):
            yield "only a number that this game’s sheets have can be added to"
        case fx.Set() if effect.field not in fields or type(effect.value) is not (
            int if effect.field in numbers else bool
        ):
            yield "only a number or a tick that this game’s sheets have can be set, and only to one of its values"
        case fx.AdjustRoll() if placed.is_direct:
            # A changed roll plays its result again, so two such moves could change each other's without end.
            yield "a roll can be changed only by an option that someone chooses. Give forward instead"
        case fx.Choose() if effect.prompt not in ("choose", *prompts):
            yield "a choice can only be put in the usual way, or as the move that this was copied from puts it"
        case fx.Choose() if not (effect.options or placed.is_direct):
            yield "a choice within an option needs options of its own"
        case fx.Hold() if {"first_use", "endings"} & set(placed.path):
            yield "a rule for a while can’t give hold"
        case fx.GainCast() if is_blank(effect.name) or len(effect.name) > NAME_LENGTH:
            yield f"someone who joins the cast needs a name of at most {NAME_LENGTH} characters"
        case fx.Learn() if (other := game.move(effect.move)) and other.group != "learned":
            yield f"{other.name} is not a move that can be learned"
        case fx.Play():
            yield from _play_faults(game.move(effect.move), effect.tier)


def _play_faults(other: Move | None, tier: str) -> Iterator[str]:
    if other is None:
        yield "only one of the game’s own moves can be played or asked for"
    elif tier and tier not in other.outcomes:
        yield f"{other.name} has no result “{tier}”"
    elif not tier and (is_needed(other) or not other.listed or other.is_passive):
        yield f"{other.name} is not a move that can be asked for"


def _number_faults(kind: str, part: object) -> Iterator[str]:
    for name, allowed in ranges.OF_EFFECTS.get(kind, {}).items():
        if getattr(part, name) not in (None, *allowed.values):
            yield f"the {kind.replace('-', ' ')} needs a number from {allowed.least} to {allowed.most}"
