"""Custom moves and skills, reworded moves, and added playbooks."""

from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import modules
from campaigns.services.action import Action, act
from characters.models import Character, CustomMove, Playbook, Rewording
from characters.rules import sheet
from characters.rules.injuries import TOUGHNESS
from characters.rules.recipe import Recipe, Words
from characters.selectors import rulebook
from characters.selectors.access import require_author
from characters.services import experience
from characters.services.steps import change
from common.errors import Conflict, Invalid, NotFound
from common.words import folded, listed
from games.rules.dice import result_keys


def add_move(
    *, actor: Member, character: str = "", buy: bool = False, prompt: str = "", strict: bool = False, **fields: Any
) -> CustomMove:
    """Without a character, the move is everyone's. `buy` pays in experience, `prompt` with an improvement."""
    with act(actor) as action:
        owner = action.get(Character, character, field="character") if character else None
        move = CustomMove(character=owner, definition=_definition(action, fields, strict=strict))
        require_author(action.actor, move)
        if buy:
            _pay_for_skill(action, owner)
        action.add(move)
        if prompt:
            experience.improve_with_move(action, move, prompt)
        modules.run("own_move_renamed", action, move, "", str(move))
        verb = "buys" if buy else "improves, with" if prompt else "gains"
        text = f"{owner or 'Everyone'} {verb} the {_noun(action, move)} {move}."
        action.log("move", text, about=[character], data={"move": move.pk})
    return move


def edit_move(*, actor: Member, move: CustomMove, strict: bool = False, **fields: Any) -> CustomMove:
    with act(actor) as action:
        move = action.fresh(move)
        require_author(action.actor, move)
        old_name = str(move)
        action.set(move, "definition", _definition(action, fields, move.recipe, strict=strict))
        modules.run("own_move_renamed", action, move, old_name, str(move))
        text = f"{action.actor} rewrites the {_noun(action, move)} {move}."
        action.log_if_changed("move", text, about=[move.character_id], data={"move": move.pk})
    return move


def remove_move(*, actor: Member, move: CustomMove) -> None:
    with act(actor) as action:
        move = action.fresh(move)
        require_author(action.actor, move)
        action.remove(move)
        modules.run("own_move_renamed", action, move, str(move), "")
        text = f"{action.actor} removes the {_noun(action, move)} {move}."
        action.log("move", text, about=[move.character_id], data={"move": move.pk})


def reword(*, actor: Member, key: str, **fields: Any) -> None:
    """Give a built-in move the table's own words, or with no fields its first words back."""
    with act(actor) as action:
        require_mc(action.actor)
        move = action.game.move(key)
        if move is None:
            raise NotFound("The game has no such move.")
        results = result_keys(action.game, move.as_advanced())
        if unknown := fields.get("results", {}).keys() - set(results):
            raise Invalid("results", f"{move.name} has no result “{min(unknown)}”, only {listed(results)}.")
        row = action.first(Rewording.objects.filter(move=key)) or action.store(Rewording(move=key))
        action.set(row, "definition", Words(**fields).model_dump(mode="json", exclude_defaults=True))
        verb = "rewords" if row.definition else "restores the words of"
        action.log_if_changed("move", f"{action.actor} {verb} {move.name}.", data={"move": key})


def add_playbook(*, actor: Member, name: str, stat_lines: list[list[int]] | None = None) -> Playbook:
    with act(actor) as action:
        require_mc(action.actor)
        action.game.require("playbooks")
        if any(folded(other.name) == folded(name) for other in rulebook.playbooks(action.campaign)):
            raise Invalid("name", "There is already a playbook of that name.")
        if any(len(line) != len(action.game.stats) for line in stat_lines or []):
            raise Invalid("stat_lines", f"Each line needs one number each for {listed(action.game.stat_keys)}.")
        playbook = action.add(Playbook(name=name, stat_lines=stat_lines or []), Shown("Playbook", new=name))
        action.log("campaign", f"{action.actor} adds a playbook.")
    return playbook


def remove_playbook(*, actor: Member, playbook: Playbook) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        action.remove(action.fresh(playbook), Shown("Playbook", old=playbook.name))
        action.log("campaign", f"{action.actor} removes a playbook.")


def _definition(
    action: Action, fields: dict[str, Any], before: Recipe | None = None, *, strict: bool
) -> dict[str, Any]:
    rest = before.model_dump() if before else {"rolls": "stat" if fields.get("stat") else "nothing"}
    recipe = Recipe(**{**rest, **fields})
    recipe.check(action.game)
    # A move that already has such a list, from a file perhaps, can still be edited.
    unused = [tier for tier in recipe.unused_lists if not (before and tier in before.unused_lists)]
    if strict and unused:
        raise Invalid("results", f"The {unused[0]} result has a list, but chooses none from it. Say how many.")
    return recipe.model_dump(mode="json")


def _pay_for_skill(action: Action, character: Character | None) -> None:
    action.game.require("skills")
    if character is None:
        raise Invalid("character", "Name the character who buys the skill.")
    cost = sheet.skill_cost(CustomMove.objects.filter(character=character).count())
    if cost > character.experience:
        raise Conflict(f"A new skill costs {character} {cost} experience, and they have {character.experience}.")
    change(action, character, "experience", character.experience - cost)


def note_toughness(action: Action, move: CustomMove, old_name: str, new_name: str) -> None:
    """The skill of that name gives two of each injury slot."""
    was_tough, is_tough = folded(old_name) == TOUGHNESS, folded(new_name) == TOUGHNESS
    if move.character_id and was_tough != is_tough:
        change(action, action.get(Character, move.character_id), "toughness", is_tough)


def _noun(action: Action, move: CustomMove) -> str:
    return action.game.words.own_move if move.character_id else "move"
