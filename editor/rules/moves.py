"""A game's moves. They are written as a table's own moves are, and pass the same checks."""

from collections.abc import Collection
from typing import Any

from characters.rules.house.checks import is_needed
from characters.rules.recipe import Recipe
from common.errors import Conflict, Invalid, NotFound
from editor.rules.basics import read_dice
from editor.rules.edits import NOUNS, Edit, find, loaded, plain, replace, require_unused, tables
from games import builtin, files
from games.format.game import Game
from games.format.move import Move
from games.keys import Keys
from games.loader import Document


def move_of(game: Game, key: str) -> Move:
    move = game.move(key)
    if move is None:
        raise NotFound("The draft no longer has that move.")
    return move


def is_fixed(game: Game, move: Move) -> bool:
    """Whether the engine calls for it by its key."""
    return move.key in builtin.common_move_keys() or any(move.key in each.moves for each in game.active_modules)


def add(game: Game, name: str, playbook: str = "") -> Edit:
    document = files.document_of(game)
    key = Keys(move.key for move in game.moves).take(name, "move")
    move = Move(key=key, name=name, group="learned" if playbook else "basic", rolls="stat", stat=game.stat_keys[0])
    # It goes last, or before the plain stat roll if that is last.
    place = -1 if game.moves[-1].key in builtin.common_move_keys() else len(game.moves)
    document["moves"].insert(place, plain(move))
    if playbook:
        holder = find(document, "playbooks", playbook)
        for each in [holder, *holder.get("move_lists", [])[-1:]]:
            each.setdefault("moves", []).append(key)
    return Edit(loaded(document), f"Added the move {name}.", key)


def change(game: Game, key: str, section: str | None = None, dice: str | None = None, **fields: Any) -> Edit:
    before, document = move_of(game, key), files.document_of(game)
    if fields.get("name", before.name) != before.name:
        fields = {"short_name": "", **fields}
    recipe = Recipe(**{**dict(Recipe.of(before, key)), **fields, "based_on": key})
    if recipe.group != before.group:
        _check_group(game, before)
    if recipe.gains and recipe.gains != before.gains and recipe.group != "learned":
        raise Invalid("gains", "Nobody gains this move, so gaining it can do nothing. Make it one that is learned.")
    if recipe.rolls == "formula" and (before.rolls, before.field) != ("formula", recipe.field):
        raise Invalid("rolls", "Only a move that came with a field of dice can roll one.")
    recipe.check(game, written=())
    move = recipe.as_move(key)
    # A table's own move has neither of these.
    own: dict[str, Any] = {} if section is None else {"section": section}
    own |= {} if dice is None else {"dice": read_dice(dice) if dice else None}
    move = move.model_copy(update=own | _beyond_the_form(before, move))
    replace(find(document, "moves", key), move)
    return Edit(loaded(document), f"Changed the move {move.name}.", is_autosave=True)


def _beyond_the_form(before: Move, move: Move) -> dict[str, Any]:
    """The settings that saving the form would otherwise change by accident."""
    found: dict[str, Any] = {}
    # The form sends a target's kinds in its own order, which is no change.
    if before.target and move.target and set(before.target.kinds) == set(move.target.kinds):
        found["target"] = move.target.model_copy(update={"kinds": before.target.kinds})
    # A roll for only a total, as for damage, has tiers once it is given a result for one.
    if not before.tiered and move.rolls != "nothing":
        found |= {"tiered": True} if move.outcomes else {"outcomes": before.outcomes}
    return found


def remove(game: Game, key: str) -> Edit:
    move, document = move_of(game, key), files.document_of(game)
    if module := next((each for each in game.active_modules if key in each.moves), None):
        raise Conflict(f"{move.name} is needed by the module “{module.name}”. Switch that off first.")
    if is_fixed(game, move) or (is_needed(move) and game.based_on):
        raise Conflict(f"The game itself calls for {move.name}, so it can be changed but not removed.")
    document["moves"].remove(find(document, "moves", key))
    require_unused(document, move.name, lambda table: "do" in table and table.get("move") == key, NOUNS)
    forget(document, [key])
    return Edit(loaded(document), f"Removed the move {move.name}.")


def forget(document: Document, keys: Collection[str]) -> None:
    """Take moves that have gone out of every list. A rule that was only for them goes too."""
    sections = {move.get("section") for move in document["moves"]}
    for table in tables([each for name, each in document.items() if name != "prompts"]):
        if "rules" in table:
            table["rules"] = [rule for rule in table["rules"] if not _is_only_for(rule, keys)]
        for name in table.keys() & {"moves", "given"}:
            if isinstance(table[name], list):
                table[name] = [key for key in table[name] if key not in keys]
        for name in table.keys() & {"special", "move"}:
            if isinstance(table[name], str) and table[name] in keys:
                del table[name]
        if "opens" in table:
            table["opens"] = [each for each in table["opens"] if each in sections]
    for playbook in document.get("playbooks", []):
        playbook["picks"] = min(
            playbook.get("picks", 0), len(playbook.get("moves", [])) - len(playbook.get("given", []))
        )


def _is_only_for(rule: Document, keys: Collection[str]) -> bool:
    return bool(rule.get("moves")) and all(key in keys for key in rule["moves"])


def _check_group(game: Game, move: Move) -> None:
    if is_fixed(game, move) or is_needed(move):
        raise Invalid("group", f"The game itself calls for {move.name}, so who has it can’t change.")
    if playbook := next((each for each in game.playbooks if move.key in (*each.moves, each.special)), None):
        raise Invalid("group", f"Take it out of the playbook {playbook.name} first.")
