"""Switching a module on, with all that it needs, and off, with all that needs it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from characters.rules.house.checks import is_needed, is_own_step
from common.errors import NotFound
from common.words import capitalized, sentences
from editor.rules import moves, stats, tiers
from editor.rules.edits import NOUNS, Edit, brief_list, loaded, plain, tables
from games import builtin, files
from games.format.game import Game
from games.format.module import Module
from games.loader import Document
from games.modules import MODULES

# The modules' fields for which a playbook has a setting of the same name.
_STARTING = frozenset({"barter", "hx"})
# These parts aren't copied from a built-in game: their modules work while they are empty.
_A_GAMES_OWN = ("playbooks", "careers", "origins", "start")


def module_of(key: str) -> Module:
    if key not in MODULES:
        raise NotFound("There is no such module.")
    return MODULES[key]


def switch_on(game: Game, key: str) -> Edit:
    module, document = module_of(key), files.document_of(game)
    _add_module(game, document, module)
    after = loaded(document)
    brought = _differences(after, game, module)
    return Edit(after, sentences(f"Switched on {module.name}.", brought and f"It brought {brought}."))


def switch_off(game: Game, key: str) -> Edit:
    after = _without(game, module_of(key))
    lost = _differences(game, after, module_of(key))
    return Edit(after, sentences(f"Switched off {module_of(key).name}.", lost and f"With it went {lost}."))


def losses(game: Game, key: str) -> list[str]:
    """What would go with it, in sentences."""
    after = _without(game, module_of(key))
    found = [f"{capitalized(each)} will go." for each in _only_in(game, after, module_of(key))]
    for parts in ("moves", "playbooks", "blocks"):
        now = {each.key: plain(each) for each in getattr(after, parts)}
        if changed := [each.name for each in getattr(game, parts) if now.get(each.key) not in (None, plain(each))]:
            found.append(f"These {parts} will keep their words, but lose what relies on it: {brief_list(changed)}.")
    return found


def _differences(more: Game, less: Game, module: Module) -> str:
    return "; ".join(_only_in(more, less, module))


def _only_in(more: Game, less: Game, module: Module) -> Iterator[str]:
    """What the first game has and the second lacks, besides the module itself: a phrase for each kind of part."""
    names = {
        "module": [each.name for each in more.active_modules if each.key not in (*less.modules, module.key)],
        "stat": [each.title for each in more.stats if each.key not in less.stat_keys],
        "move": [each.name for each in more.moves if not less.move(each.key)],
        "playbook": [each.name for each in more.playbooks if not less.playbook(each.key)],
        "career": [each.name for each in more.careers if each not in less.careers],
        "origin": [each.name for each in more.origins if each not in less.origins],
        "fight": [each.name for each in more.fights if not less.fight(each.key)],
    }
    for noun, each in names.items():
        if each:
            yield f"the {noun}s {brief_list(each)}" if len(each) > 1 else f"the {noun} {brief_list(each)}"


def _uses(table: Document, module: Module) -> bool:
    """Whether an effect, a rule, a cost or a move means nothing without the module."""
    return (
        table.get("do") in module.effects
        or table.get("function") in module.functions
        or table.get("perk") in module.perks
        or table.get("prompt") in module.prompts
        or table.get("rolls") in module.rolls
        or ("rule" in table and table.get("stat") in module.rolls)
        or table.get("field") in module.fields
    )


def _add_module(game: Game, document: Document, module: Module) -> None:
    """Add a module to the document, with what it needs, copied from the first built-in game that has it."""
    if module.key in document.setdefault("modules", []):
        return
    document["modules"].append(module.key)
    for key in module.needs:
        _add_module(game, document, MODULES[key])
    source = next(each for each in builtin.all_games().values() if module.key in each.modules)
    parts = {name: plain(getattr(source, name)) for name in module.parts if name not in _A_GAMES_OWN}
    document |= parts
    place = document["sheet"].index("stats") + 1 if "stats" in document["sheet"] else 0
    document["sheet"][place:place] = [each for each in module.sections if each not in document["sheet"]]
    _add_stats(document, source, module.stats)
    for kind in module.prompts:
        document["prompts"].setdefault(kind, builtin.wording(kind))
    _add_moves(game, document, source, [*module.moves, *_named_moves(parts), *_ways_to_use(document, source, module)])


def _ways_to_use(document: Document, source: Game, module: Module) -> Iterator[str]:
    """For a module that acts only through moves, those for everyone that use it and need nothing else."""
    if module.moves or not (module.rolls or module.functions or module.effects):
        return
    others = [each for each in MODULES.values() if each.key not in document["modules"]]
    for move in (each for each in source.moves if each.group in ("basic", "extra")):
        if move.rolls != "field" and _has_use(plain(move), [module]) and not _has_use(plain(move), others):
            yield move.key


def _named_moves(value: Any) -> list[str]:
    return [table["move"] for table in tables(value) if "move" in table]


def _add_stats(document: Document, source: Game, keys: Sequence[object]) -> None:
    own = {stat["key"] for stat in document["stats"]}
    for stat in source.stats:
        if stat.key in keys and stat.key not in own:
            stats.append(document, plain(stat))


def _add_moves(game: Game, document: Document, source: Game, keys: Iterable[str]) -> None:
    for key in keys:
        if any(move["key"] == key for move in document["moves"]):
            continue
        move = plain(source.move(key))
        tiers.rekey(move, _matching_tiers(source, game))
        document["moves"].append(move)
        inner = list(tables(move))
        _add_stats(document, source, [table.get("stat") for table in inner])
        for kind in (table["prompt"] for table in inner if "prompt" in table):
            document["prompts"].setdefault(kind, plain(source.prompts[kind]))
        _add_moves(game, document, source, _named_moves(move))
        _strip(move, [each for each in MODULES.values() if each.key not in document["modules"]], ())


def _matching_tiers(source: Game, game: Game) -> dict[str, str]:
    """Match each tier that the game lacks to the game's own of the same tone. An optional one has no match."""
    own = {tier.key: tier for tier in game.tiers}
    by_tone = {tier.tone: tier.key for tier in reversed(game.tiers) if tier.is_for_every_move}
    lacked = (tier for tier in source.tiers if tier.key not in own or own[tier.key].advanced != tier.advanced)
    return {tier.key: by_tone.get(tier.tone, "") if tier.is_for_every_move else "" for tier in lacked}


def _without(game: Game, module: Module) -> Game:
    gone = list(_with_dependents(game, module))
    document = files.document_of(game)
    document["modules"] = [key for key in game.modules if MODULES[key] not in gone]
    parts = [document.pop(name, None) for each in gone for name in each.parts]
    called = {*_named_moves(parts), *(key for each in gone for key in each.moves)}
    dropped = [
        move.key
        for move in game.moves
        if any(move.rolls in each.rolls or move.field in each.fields for each in gone)
        or (is_needed(move) and (move.key in called or _has_use(plain(move), gone)))
    ]
    dropped = [key for key in dropped if not any(key in MODULES[each].moves for each in document["modules"])]
    document["moves"] = [move for move in document["moves"] if move["key"] not in dropped]
    kinds = {kind for each in gone for kind in each.prompts}
    document["prompts"] = {kind: each for kind, each in document["prompts"].items() if kind not in kinds}
    changed = {move["key"] for move in document["moves"] if _has_use(move, gone)}
    _strip([document.get(name) for name in (*NOUNS, "improvements")], gone, dropped)
    for table in tables(document["moves"]):
        # What is left of such a move may work only with its roll, which is then asked for.
        if table.get("do") == "move" and table["move"] in changed and _has_own_steps(game, table["move"], gone):
            table.pop("tier", None)
    for playbook in document.get("playbooks", []):
        for name in _STARTING.intersection(name for each in gone for name in each.fields):
            playbook.pop(name, None)
    moves.forget(document, dropped)
    return loaded(document)


def _has_use(value: Any, modules: Sequence[Module]) -> bool:
    return any(_uses(table, module) for table in tables(value) for module in modules)


def _has_own_steps(game: Game, key: str, gone: Sequence[Module]) -> bool:
    effects = moves.move_of(game, key).every_effect()
    return any(is_own_step(game, each) and not _has_use(plain(each), gone) for each in effects)


def _with_dependents(game: Game, module: Module) -> Iterator[Module]:
    yield module
    for other in game.active_modules:
        if module.key in other.needs:
            yield from _with_dependents(game, other)


def _strip(value: Any, gone: Sequence[Module], dropped: Sequence[str]) -> None:
    """Take out each effect, rule, cost and price that relies on one of the modules or of the moves."""

    def relies(part: Any) -> bool:
        if not isinstance(part, dict) or "name" in part:
            return False
        return any(_uses(part, module) for module in gone) or ("do" in part and part.get("move") in dropped)

    for table in tables(value):
        for name, inner in list(table.items()):
            if isinstance(inner, list):
                table[name] = [each for each in inner if not relies(each)]
            elif (name in ("cost", "price") and relies(inner)) or (
                name == "stat_against_pc" and any(inner in module.rolls for module in gone)
            ):
                del table[name]
