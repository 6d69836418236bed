"""Some parts of a game are read by code that takes their surroundings for granted.

An upload may have such a part only if it has a precedent: a built-in game has the same, apart from its wording.
"""

import json
from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any

from games.builtin import all_games, common
from games.format import effects as fx
from games.format.base import Data, Option
from games.format.fight import Fight
from games.format.game import Game
from games.format.move import Move
from games.format.prompt import Wording
from games.modules import MODULES
from games.vetting.walking import Found, walk

_WORDS = {
    *("dismiss_label", "dismissed", "hint", "joint", "label", "label_b", "labels", "name", "note", "otherwise"),
    *("priority", "recap", "recap_omits", "says", "short_name", "summary", "text", "text_label", "topic"),
}
# What an effect's own effects are under. Each of those is looked at by itself.
_NESTED = {"effects", "endings", "first_use", "options", "then"}
# What a move gives its effects to work with, and how it is reached.
_FRAME = {
    *("adverse", "driving", "listed", "locked_by", "moment", "rolls", "severity", "subject", "target", "weapon"),
    *("with_gang", "own_weapon"),
}
_ON_GAINING = ("add", "block", "cast", "choose", "experience", "forward", "gear", "hold", "learn", "set", "temporary")
_AS_BUILT_IN = "Copy it from a built-in game, and change only its words"


@cache
def handled_prompts() -> frozenset[str]:
    """The kinds whose answers code acts on. Any other just has its answer logged."""
    of_modules = (kind for module in MODULES.values() for kind in module.prompts)
    return frozenset([*of_modules, *common()["prompts"], "ally", "read-a-sitch", "retaliation"])


def faults(game: Game) -> Iterator[str]:
    needed = {key for module in game.active_modules for key in module.moves} | {"stat-roll"}
    needed |= {phase.move for fight in game.fights for phase in fight.phases}
    for found in walk(game):
        if (reason := _why_particular(game, found, needed)) and _likeness(game, found, needed) not in _precedents():
            yield f"{found.place}: {reason}."
    if game.fights or "fights" not in game.lacks.parts:
        yield from _fight_faults(game)


@cache
def _precedents() -> set[Hashable]:
    known = set()
    for game in all_games().values():
        for found in walk(game):
            if found.is_effect or isinstance(found.part, Move | Wording | Fight | Option):
                known |= {_likeness(game, found, needed) for needed in (set(), {found.path[1]})}
    return known


def _likeness(game: Game, found: Found, needed: set[str]) -> Hashable:
    """All of a part, and of its move, that must match a precedent. `needed` are the moves that code calls by key."""
    part, frame = found.part, found.move and _bare(found.move, only=_FRAME)
    match part:
        case Move():
            return frame, part.key in needed and (part.key, part.group)
        case Wording():
            return found.path, _bare(part), bool(part.dismiss_label)
        case Fight():
            return _bare(part.model_copy(update={"sides": dict.fromkeys(part.sides, "")}))
        case Option():
            return found.path if frame is None else (frame, found.names), part.leads_to
    if isinstance(part, fx.Play) and (played := game.move(part.move)):
        # What the other move does is part of this effect. A tier counts for its steps, since its range may differ.
        outcome = played.outcome(part.tier) if part.tier else None
        steps = outcome and tuple(each.do for each in fx.with_nested(outcome.effects) if _is_step(each))
        every_step = frozenset(each.do for each in played.every_effect() if _is_step(each))
        other = _bare(played, only=_FRAME), every_step, bool(part.tier), steps
        return frame, found.names, _bare(part, without={*_NESTED, "tier"}), other
    return frame, found.names, _bare(part, without=_NESTED)


def _bare(part: Data, only: set[str] | None = None, without: set[str] | None = None) -> str:
    return json.dumps(_wordless(part.model_dump(mode="json", include=only, exclude=without)), sort_keys=True)


def _wordless(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _wordless(inner) for name, inner in value.items() if name not in _WORDS}
    return [_wordless(inner) for inner in value] if isinstance(value, list) else value


def _why_particular(game: Game, found: Found, needed: set[str]) -> str:
    """Why a part needs a precedent, or nothing if any game may have it."""
    part = found.part
    match part:
        case Move() if part.key in needed:
            return "The game relies on this move, so it must roll, aim and ask as it does in a built-in game"
        case Move():
            return _why_particular_move(part)
        case Wording() if found.path[1] in handled_prompts():
            return f"This prompt’s answer does something. {_AS_BUILT_IN}"
        case Wording() if part.rolls:
            return "Only a built-in game’s prompts can roll"
        case Option() if part.leads_to not in ("", "text"):
            return "An option can lead only to `text`"
        case Fight():
            return f"A fight is played by a module. {_AS_BUILT_IN}"
    return _why_particular_effect(game, found) if found.is_effect else ""


def _why_particular_move(move: Move) -> str:
    target = move.target
    if move.severity or move.driving or (target and "roll" in target.kinds):
        return (
            "A move with `severity` or `driving`, or that aims at a roll, must roll, aim and ask as a built-in one does"
        )
    if target and target.required and not {"character", "name"} & set(target.kinds):
        return "A target that must be named needs to allow a character or a typed name"
    if move.rolls == "hx" and not (target and target.required and "character" in target.kinds):
        return "A move that rolls Hx needs a character as its target"
    if move.stat_against_pc and not target:
        return "A move with `stat_against_pc` needs a target"
    asks = (target and target.required) or (move.subject and move.subject.required) or move.cost
    if move.moment and (asks or not move.listed or move.rolls not in ("stat", "field", "armor", "nothing")):
        return "A move for a session’s start can’t have a cost, or need anything named or picked"
    return ""


def _is_step(effect: fx.Effect) -> bool:
    """Whether it reads what only its own move provides, such as its target or its battle."""
    if isinstance(effect, fx.Ask):
        return bool(effect.prompt in handled_prompts() or effect.context or effect.own_questions)
    if isinstance(effect, fx.Choose | fx.Pick):
        return effect.prompt != effect.do and effect.prompt in handled_prompts()
    return isinstance(effect, fx.Assist | fx.Exchange | fx.Mark | fx.Run | fx.Stakes)


def _why_particular_effect(game: Game, found: Found) -> str:
    effect, names = found.part, found.names
    is_direct = names[1:] in (("outcomes", "effects"), ("advanced", "effects"), ("gains",))
    if _is_step(effect):
        return f"This “{effect.do}” works only as a built-in move has it, in a move that rolls, aims and asks alike"
    if (found.move is None or names[1] == "gains") and effect.do not in _ON_GAINING:
        return f"Gaining something can’t lead to “{effect.do}”"
    match effect:
        case fx.AdjustRoll() if is_direct:
            # A changed roll plays its outcome again, so two such moves could change each other's without end.
            return "A roll can be changed only by an option that someone chooses"
        case fx.Choose() if not effect.options and not (is_direct and found.move):
            return "A choice within an option needs options of its own"
        case fx.Hold() if found.move is None or {"first_use", "endings"} & set(names):
            return "Only a move itself can give hold"
        case fx.Play() if other := game.move(effect.move):
            if effect.tier and any(_is_step(each) or isinstance(each, fx.Play) for each in other.every_effect()):
                return f"An outcome of {other.name} can’t be played without its roll. Ask for the roll instead"
            if not effect.tier and (other.severity or other.is_passive or not other.listed):
                return f"{other.name} is not a move that can be asked for"
    return ""


def _fight_faults(game: Game) -> Iterator[str]:
    """The prompt that offers a battle offers every kind, and a round waits until each roll has given its points."""
    for key in dict.fromkeys(fight.key for each in all_games().values() for fight in each.fights):
        if game.fight(key) is None:
            yield f"fights: A game with battles needs every kind of fight, and lacks “{key}”."
    rolled = dict.fromkeys(phase.move for fight in game.fights for phase in fight.phases)
    for move in filter(None, map(game.move, rolled)):
        for tier in (each.key for each in game.tiers if each.is_for_every_move or each.key in move.outcomes):
            if not any(isinstance(each, fx.Run) for each in getattr(move.outcome(tier), "effects", ())):
                yield f"moves.{move.key}: A fight’s roll must give points on every tier, and doesn’t on {tier}."
