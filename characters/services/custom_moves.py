"""Writing, copying, editing and removing custom moves and skills."""

from typing import Any

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services import modules
from campaigns.services.action import Action, act
from characters.models import Character, CustomMove, Playbook
from characters.rules.house.authority import check_for_player
from characters.rules.house.checks import named_moves
from characters.rules.injuries import TOUGHNESS
from characters.rules.recipe import Recipe, inheritance
from characters.selectors.access import require_author
from characters.selectors.rulebook import Rulebook
from characters.services import experience, known_moves
from characters.services.steps import change
from common.errors import Conflict, Invalid
from common.words import folded
from games.format.move import Move


def add_move(
    *,
    actor: Member,
    character: str = "",
    playbook: str = "",
    copy: str = "",
    replace: bool = False,
    buy: bool = False,
    prompt: str = "",
    **fields: Any,
) -> CustomMove:
    """Without a character, the move is the table's. `buy` pays in experience, `prompt` with an improvement."""
    with act(actor) as action:
        owner = action.get(Character, character, field="character") if character else None
        move, book = CustomMove(character=owner), Rulebook.read(action.campaign, owner)
        require_author(action.actor, move)
        if not action.actor.is_mc:
            book.require_shown(copy, "copy")
        start = book.recipe_to_copy(copy) if copy else None
        if not (start or "name" in fields):
            raise Invalid("name", "This field is required.")
        if replace:
            move.replaces = _place_to_take(action, book, copy, owner)
        move.playbook = _playbook_for(action, move, playbook)
        move.definition = _definition(action, book, move, fields, start)
        if move.is_secret and (buy or prompt):
            raise Invalid("secret", "What experience buys is on the sheet for everyone to read, so it can’t be secret.")
        if buy:
            experience.pay_for_skill(action, owner)
        action.add(move)
        if prompt:
            experience.improve_with_move(action, move, prompt)
        with action.in_secret(move.secret_of):
            if owner and (move.move.group == "learned" if replace else move.move.gains):
                known_moves.learn(action, owner, move.move)
            modules.run("own_move_renamed", action, move, "", str(move))
            verb = "buys" if buy else "improves, with" if prompt else "gains"
            action.log("move", _announcement(action, move, verb), about=[character], data={"move": move.pk})
    return move


def edit_move(*, actor: Member, move: CustomMove, playbook: str | None = None, **fields: Any) -> CustomMove:
    with act(actor) as action:
        move = action.fresh(move)
        require_author(action.actor, move)
        before, was_secret, book = move.move, move.is_secret, Rulebook.read(action.campaign, move.character)
        if playbook not in (None, move.playbook):
            action.set(move, "playbook", _playbook_for(action, move, playbook))
        action.set(move, "definition", _definition(action, book, move, fields, move.recipe))
        text = f"{action.actor} rewrites the {_noun(action, move)} {move}."
        if was_secret and not move.is_secret:
            text = f"{action.actor} shows the table {move.character}’s {_noun(action, move)} {move}."
        with action.in_secret(move.secret_of):
            _follow_edit(action, move, before)
            modules.run("own_move_renamed", action, move, before.name, str(move))
            action.log_if_changed("move", text, about=[move.character_id], data={"move": move.pk})
    return move


def remove_move(*, actor: Member, move: CustomMove) -> None:
    """If it took a built-in move's place, whoever knew it has that move again."""
    with act(actor) as action:
        move = action.fresh(move)
        require_author(action.actor, move)
        _take_from_all(action, move.pk, move.move)
        action.remove(move)
        modules.run("own_move_renamed", action, move, str(move), "")
        text = f"{action.actor} removes the {_noun(action, move)} {move}."
        with action.in_secret(move.secret_of):
            action.log("move", text, about=[move.character_id], data={"move": move.pk})


def _place_to_take(action: Action, book: Rulebook, key: str, owner: Character | None) -> str:
    require_mc(action.actor)
    original = action.game.move(key)
    if original is None:
        raise Invalid("replace", "Only a copy of a built-in move can take its place. Edit any other.")
    book.require_shown(key, "replace")
    taken = book.replacements.get(key)
    if taken and taken.character == owner:
        raise Conflict(f"{taken} has already taken the place of {original.name}. Edit that, or remove it.")
    return key


def _playbook_for(action: Action, move: CustomMove, named: str | None) -> str:
    if not named:
        return ""
    if move.character_id or move.replaces:
        raise Invalid(
            "playbook", "A move that is one character’s, or takes another’s place, can’t be a playbook’s too."
        )
    if action.game.playbook(named):
        return named
    for row in action.all(Playbook.objects.all()):
        if named in (row.pk, row.name):
            action.rely_on(row)
            return row.pk
    raise Invalid("playbook", f"This table has no playbook “{named}”.")


def _definition(
    action: Action, book: Rulebook, move: CustomMove, fields: dict[str, Any], before: Recipe | None
) -> dict[str, Any]:
    game = action.game
    rest = dict(before) if before else {"rolls": "stat" if fields.get("stat") else "nothing"}
    if before and fields.get("name", before.name) != before.name:
        rest["short_name"] = ""
    recipe = _in_its_place(action, move, Recipe(**{**rest, **fields}))
    if recipe.secret and not move.character_id:
        raise Invalid("secret", "Only a move that is written for one character can be secret.")
    # It may go on naming a move that has been removed since.
    written = {row.pk for row in book.custom} | (named_moves(before.as_written()) if before else set())
    recipe.check(game, replaces=bool(move.replaces), written=written)
    if not action.actor.is_mc:
        check_for_player(game, recipe.as_written(), before.as_written() if before else None)
    return recipe.model_dump(mode="json")


def _in_its_place(action: Action, move: CustomMove, recipe: Recipe) -> Recipe:
    """With the group that its place gives it. Refuse one that could never be played there."""
    if original := action.game.move(move.replaces):
        recipe = recipe.model_copy(update={"group": original.group, "based_on": original.key})
    elif move.character_id if recipe.group == "special" else move.playbook:
        recipe = recipe.model_copy(update={"group": "learned"})
    recipe = recipe.model_copy(update={"inherited": inheritance(action.game.move(recipe.based_on))})
    if "listed" in recipe.inherited and not move.replaces:
        raise Invalid("replace", f"Only the game itself rolls {recipe.name}, so a copy has to take its place.")
    if recipe.gains and recipe.group != "learned" and not (move.character_id and not move.replaces):
        raise Invalid("gains", "Nobody gains this move, so gaining it can do nothing. Make it one that is learned.")
    return recipe


def _follow_edit(action: Action, move: CustomMove, before: Move) -> None:
    """A character's own move gives what it now says. Those who have learned one of the table's keep what it gave."""
    now = move.move
    if move.character_id is None:
        if now.group != "learned":
            _take_from_all(action, move.pk, before)
    elif now.gains != before.gains:
        owner = action.get(Character, move.character_id)
        was_known = before.key in owner.known
        if was_known:
            known_moves.forget(action, owner, before)
        if was_known or not move.replaces:
            known_moves.learn(action, owner, now)


def _take_from_all(action: Action, key: str, move: Move) -> None:
    for character in action.all(Character.objects.filter(known__has_key=key)):
        known_moves.forget(action, character, move)


def _announcement(action: Action, move: CustomMove, verb: str) -> str:
    if original := action.game.move(move.replaces):
        for_whom = f", for {move.character}" if move.character else ""
        put = "the table’s own" if str(move) == original.name else str(move)
        return f"{action.actor} puts {put} in the place of {original.name}{for_whom}."
    if move.is_secret:
        return f"{move.character} gets the {_noun(action, move)} {move}."
    if move.character or move.move.group in ("basic", "extra"):
        return f"{move.character or 'Everyone'} {verb} the {_noun(action, move)} {move}."
    return f"{action.actor} adds the move {move} to the rulebook."


def note_toughness(action: Action, move: CustomMove, old_name: str, new_name: str) -> None:
    """The skill of that name gives two of each injury slot."""
    was_tough, is_tough = folded(old_name) == TOUGHNESS, folded(new_name) == TOUGHNESS
    if move.character_id and not move.is_secret and was_tough != is_tough:
        change(action, action.get(Character, move.character_id), "toughness", is_tough)


def _noun(action: Action, move: CustomMove) -> str:
    if move.is_secret:
        return "love letter"
    return action.game.words.own_move if move.character_id else "move"
