"""Whether all that a game names exists in it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from games import block_checks
from games.format import effects as fx
from games.format import standing
from games.format.blocks import Block
from games.format.fields import Field
from games.format.game import Game
from games.format.gear import Item
from games.format.module import Module
from games.format.move import Move
from games.format.playbook import Improvement, Playbook
from games.format.tiers import ALWAYS
from games.modules import MODULES
from games.rules.improvements import MOVE, OTHER


def faults(game: Game) -> Iterator[str]:
    for name in ("moves", "playbooks", "careers", "origins", "fields", "blocks", "gear"):
        repeated = (key for key, count in Counter(part.key for part in getattr(game, name)).items() if count > 1)
        yield from (f"Two of its {name} have the same key, “{key}”." for key in repeated)
    if not (game.tiers and game.tiers[0].is_for_every_move):
        yield "It needs a lowest tier that every move has."
    if len({tier.start for tier in game.tiers}) < len(game.tiers):
        yield "Two of its tiers start at the same total."
    yield from _within("The game", _unknown("module", game.modules, MODULES))
    yield from _within("The game", _lacking("has", (part for part, value in game if value), game.lacks.parts))
    for module in game.active_modules:
        yield from _within(f"The module {module.key}", _module_faults(game, module))
    for move in game.moves:
        yield from _within(f"The move {move.key}", move_faults(game, move))
    yield from _circles(game)
    for playbook in game.playbooks:
        yield from _within(f"The playbook {playbook.key}", _playbook_faults(game, playbook))
    for part in (*game.careers, *game.origins):
        yield from _within(part.name, _unknown_moves(game, part.moves))
    if start := game.start:
        gains = [*start.gains, *(each.gain(block) for each in start.assets for block in each.options)]
        yield from _within(
            "The start", (fault for each in fx.with_nested(gains) for fault in _effect_faults(game, each))
        )
    belongings: list[Block | Item] = [*game.blocks, *game.gear]
    for holder in belongings:
        yield from _within(holder.name, [*_unknown_moves(game, holder.moves), *_rule_faults(game, holder.rules)])
    yield from _within("The game", [*block_checks.sheet_faults(game), *_option_faults(game, game.fields)])
    yield from _within("The game", _sheet_faults(game, game.fields))
    yield from _within("The cast", block_checks.field_faults(game.cast_fields))
    if (marks := game.experience.field) and not any(
        each.key == marks and each.is_number and each.max > 0 for each in game.fields
    ):
        yield f"The game marks experience in “{marks}”, which is not a number on every sheet."
    for block in game.blocks:
        yield from _within(
            f"The block {block.key}", [*block_checks.block_faults(game, block), *_option_faults(game, block.fields)]
        )
    yield from _within("A fight", _unknown_moves(game, (phase.move for each in game.fights for phase in each.phases)))


def _module_faults(game: Game, module: Module) -> Iterator[str]:
    yield from (f"needs the module “{key}”" for key in module.needs if key not in game.modules)
    yield from (f"needs the stat “{key}”" for key in module.stats if key not in game.stat_keys)
    yield from (f"needs the move “{key}”" for key in module.moves if game.move(key) is None)
    yield from (f"needs the wording of the prompt “{key}”" for key in module.prompts if key not in game.prompts)


def move_faults(game: Game, move: Move) -> Iterator[str]:
    """Each is the end of a sentence about the move."""
    yield from _unknown("stat", [move.stat] if move.rolls == "stat" else [], game.stat_keys)
    yield from _unknown("stat", filter(None, [move.stat_against_pc]), [*game.stat_keys, standing.HX])
    yield from _unknown("tier", move.outcomes, [ALWAYS, *(tier.key for tier in game.tiers)])
    yield from _unknown("advanced tier", move.advanced, [tier.key for tier in game.tiers if tier.advanced])
    yield from _lacking("rolls", [move.rolls, move.stat_against_pc], game.lacks.rolls)
    yield from _rule_faults(game, move.rules)
    yield from _unknown("section", move.opens, [each.section for each in game.moves])
    for effect in move.every_effect():
        yield from _effect_faults(game, effect)
        if isinstance(effect, fx.Choose):
            yield from _unknown("options", effect.only, [each.key for each in effect.options or move.options])
            if effect.count > len(move.choices(effect)):
                yield f"chooses {effect.count} from a shorter list"
        elif isinstance(effect, fx.Hold):
            yield from _unknown("options", effect.only, [each.key for each in move.hold.options])


def _circles(game: Game) -> Iterator[str]:
    played = {
        move.key: [each.move for each in move.every_effect() if isinstance(each, fx.Play) and each.tier]
        for move in game.moves
    }
    try:
        TopologicalSorter(played).prepare()
    except CycleError as error:
        yield from (f"The move {key} leads to its own outcome, without end." for key in sorted(set(error.args[1])))


def _effect_faults(game: Game, effect: fx.Effect) -> Iterator[str]:
    yield from _lacking("has the effect", [effect.do], game.lacks.effects)
    match effect:
        case fx.Run() if not any(effect.function in module.functions for module in game.active_modules):
            yield f"runs the function “{effect.function}”, which none of the game’s modules offers"
        case fx.Ask() if effect.prompt in game.lacks.prompts:
            yield from _lacking("asks", [effect.prompt], game.lacks.prompts)
        case fx.Ask() if effect.prompt not in game.prompts:
            yield f"asks the unknown prompt “{effect.prompt}”"
        case fx.Ask():
            yield from _unknown("options", effect.only, [each.key for each in game.prompts[effect.prompt].options])
        case fx.Choose() | fx.Pick():
            yield from _unknown("prompt", [effect.prompt], game.prompts)
        case fx.Play() | fx.Learn():
            yield from _unknown_moves(game, [effect.move])
        case fx.GainBlock():
            yield from _unknown("block", [effect.block], [block.key for block in game.blocks])
            yield from block_checks.start_faults(game, effect)
        case fx.GainGear():
            yield from _unknown("item", [effect.item], [item.key for item in game.gear])
        case fx.Temporary():
            yield from _rule_faults(game, [effect.rule])


def _sheet_faults(game: Game, fields: Sequence[Field]) -> Iterator[str]:
    yield from _unknown_moves(game, (field.move for field in fields if field.move))
    for field in (each for each in fields if each.place == "stats"):
        if field.type != "ticks" or not {option.key for option in field.options} <= set(game.stat_keys):
            yield f"has a field, {field.key}, that is placed on the stats, but is not a list of them"


def _option_faults(game: Game, fields: Iterable[Field]) -> Iterator[str]:
    changes = (each for field in fields for option in field.options for each in (option, *option.cases))
    return _rule_faults(game, (rule for each in changes for rule in each.rules))


def _rule_faults(game: Game, rules: Iterable[standing.Rule]) -> Iterator[str]:
    for rule in rules:
        if isinstance(rule, standing.Swap | standing.Bonus | standing.CountsAsGang | standing.Source | standing.Perk):
            yield from _unknown_moves(game, rule.moves)
        if isinstance(rule, standing.Swap):
            yield from _unknown("stat", [rule.stat], [*game.stat_keys, standing.HX])
        elif isinstance(rule, standing.Bonus):
            yield from _unknown("stat", rule.stats, game.stat_keys)
        elif isinstance(rule, standing.Perk):
            yield from _lacking("has the perk", [rule.perk], game.lacks.perks)
            yield from _unknown("tier", rule.amounts, [tier.key for tier in game.tiers])
            yield from _unknown("stat", rule.of if rule.perk == "lend" else (), game.stat_keys)


def _playbook_faults(game: Game, playbook: Playbook) -> Iterator[str]:
    if any(len(line) != len(game.stats) for line in playbook.stat_lines):
        yield "has a stat line of the wrong length"
    if playbook.fields:
        yield from block_checks.field_faults(game.fields_for(playbook.key))
        yield from (*_sheet_faults(game, playbook.fields), *_option_faults(game, playbook.fields))
    yield from _unknown("move", (key for each in playbook.move_lists for key in each.moves), playbook.moves)
    if playbook.picks > len(playbook.moves) - len(playbook.given):
        yield "picks more moves than it has"
    yield from _unknown_moves(game, [*playbook.moves, *filter(None, [playbook.special])])
    yield from _unknown("move", playbook.given, playbook.moves)
    yield from _unknown("item", (key for each in playbook.gear for key in each.options), [i.key for i in game.gear])
    for effect in fx.with_nested(playbook.gains):
        yield from _effect_faults(game, effect)
    yield from _line_faults(game, [*playbook.improvements, *game.improvements])


def _line_faults(game: Game, lines: Sequence[Improvement]) -> Iterator[str]:
    keys = [line.key for line in lines]
    yield from (f"has two improvements with the key “{key}”" for key, count in Counter(keys).items() if count > 1)
    yield from (f"has an improvement with the reserved key “{key}”" for key in keys if key in (MOVE, OTHER))
    yield from _unknown("stat", (line.stat for line in lines if line.stat), game.stat_keys)
    yield from _unknown("improvement", (line.needs for line in lines if line.needs), keys)
    for effect in fx.with_nested(each for line in lines for each in line.effects):
        yield from _effect_faults(game, effect)


def _unknown_moves(game: Game, keys: Iterable[str]) -> Iterator[str]:
    return (f"names the unknown move “{key}”" for key in keys if game.move(key) is None)


def _unknown(noun: str, named: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (f"names the unknown {noun} “{key}”" for key in named if key not in known)


def _lacking(verb: str, named: Iterable[str], lacked: Collection[str]) -> Iterator[str]:
    return (f"{verb} “{key}”, which needs a module that the game doesn’t list" for key in named if key in lacked)


def _within(place: str, found: Iterable[str]) -> Iterator[str]:
    return (f"{place} {fault}." for fault in found)
