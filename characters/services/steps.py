"""The small steps that most things that happen to a character are made of."""

from typing import Any

from campaigns.models import Prompt, values
from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character, Status
from characters.rules.harm import CLOCK
from characters.selectors.access import Owner, require_control
from common.errors import Conflict
from common.words import capitalized, displayed, signed

# What a prompt watches if it offers the others who are in play.
PARTY = ("characters.character.status", "characters.character.name")


def take_control(action: Action, character: Character) -> Character:
    """The character as they are now, if the actor may act for them and they are in play."""
    character = action.fresh(character)
    require_control(action.actor, character)
    require_active(character)
    return character


def require_active(character: Character) -> None:
    if not character.is_active:
        raise Conflict(f"{character} is {character.status}. Bring them back first.")


def active_party(action: Action) -> list[Character]:
    return action.all(Character.objects.filter(status=Status.ACTIVE))


def change(action: Action, owner: Owner, name: str, value: Any, *, why: str = "") -> None:
    """Set a field of a sheet, and show it in the log."""
    column, _, stat = name.partition(".")
    label = action.game.stat_name(stat) or str(owner._meta.get_field(column).verbose_name)  # type: ignore[union-attr]
    label = capitalized(label) + (f" ({why})" if why else "")
    shown = Shown(label, _show(owner, column, values.read(owner, name)), _show(owner, column, value), owner.name)
    action.set(owner, name, value, shown)


def _show(owner: Owner, column: str, value: Any) -> str:
    if column in ("stats", "forward", "ongoing"):
        return signed(value)
    if column in ("highlights", "suspended_highlights"):
        return displayed([owner.campaign.game.stat_name(stat) for stat in value])
    if column == "harm" and isinstance(owner, Character):
        return CLOCK[value]
    return value.replace("active", "in play") if column == "status" else displayed(value)


def names(character: Character) -> dict[str, Any]:
    """The context that any prompt about a character starts from."""
    return {"character": character.name, "character_id": character.pk}


def ask_player(action: Action, character: Character, kind: str, **context: Any) -> Prompt:
    return prompts.ask(action, kind, of=character.pk, context={**names(character), **context})


def player_of(action: Action, character_id: str) -> str | None:
    character = action.find(Character, character_id)
    return character.player_id if character else None


def subject_of(action: Action, prompt: Prompt) -> Character:
    return action.get(Character, prompt.context["character_id"])


def leave_play(action: Action, character: Character, status: Status) -> None:
    change(action, character, "status", status.value)
    for prompt in prompts.waiting(action):
        # Whoever has got involved in their last roll may yet save them.
        target = None if prompt.context.get("target_roll") else prompt.context.get("target_character")
        if character.pk in (prompt.character, prompt.subject_key, target):
            prompts.withdraw(action, [prompt])
