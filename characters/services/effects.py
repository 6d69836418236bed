"""Playing out effects. Each kind is registered, with `@effects.apply.register`, by the module that knows how."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import singledispatch
from typing import Any

from campaigns.services.action import Action
from characters.models import CastMember, Character, CustomMove
from characters.rules.recipe import SECRET_MOVE
from characters.selectors.access import Owner
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.services.steps import names
from common.words import ending
from games.format.base import Against
from games.format.effects import Effect, Run
from games.format.move import Move
from games.rules.standing import Situation, Term


@dataclass(frozen=True)
class Scene:
    """What an effect works with. Prompts keep `context`, and one effect can leave a detail in it for the next."""

    action: Action
    move: Move
    context: dict[str, Any]

    @classmethod
    def of(cls, action: Action, move: Move, roller: Character, target: Owner | None = None, name: str = "") -> "Scene":
        """One without a roll. `name` is that of a target who has no sheet or card."""
        return cls(action, move, context_for(action, move, roller, target, name))

    @property
    def roller(self) -> Character:
        return self.action.get(Character, self.context["character_id"])

    @property
    def target(self) -> Owner | None:
        return target_of(self.action, self.context)

    @property
    def public_title(self) -> str:
        """What to call the move in anything that it leaves on a sheet."""
        row = self.action.find(CustomMove, self.move.key) if self.action.secret_of else None
        return SECRET_MOVE if row and row.is_secret else self.move.title

    @property
    def against(self) -> Against:
        return "pc" if self.context["target_character"] else "npc"

    def character(self, who: str) -> Character | None:
        """The roller or the target, if that is a player's character who is in play."""
        key = {"roller": "character_id", "target": "target_character", "owner": "target_owner"}.get(who)
        character = self.action.find(Character, self.context.get(key)) if key else None
        return character if character and character.is_active else None

    def bonuses(self, to: str) -> list[Term]:
        return bonuses(self.action, self.context, to)

    def play(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            apply(effect, self)


@singledispatch
def apply(effect: object, scene: Scene) -> None:
    raise NotImplementedError(effect)


# What `do = "run"` can name.
functions: dict[str, Callable[[Scene, Run], None]] = {}


@apply.register
def _run(effect: Run, scene: Scene) -> None:
    functions[effect.function](scene, effect)


def context_for(
    action: Action, move: Move, roller: Character, target: Owner | None = None, name: str = "", subject: str = ""
) -> dict[str, Any]:
    name = target.name if target else name
    return {
        **names(roller),
        "session": action.session_id,
        "roller": roller.name,
        "move": move.title,
        "move_key": move.key,
        "target": name or "someone",
        "Target": name or "Someone",
        "target_name": name,
        "target_id": target.pk if target else "",
        "target_character": target.pk if isinstance(target, Character) else "",
        "target_owner": target.owner_id if isinstance(target, CastMember) else None,
        "target_roll": None,
        "subject": subject,
        "quote": ending(subject),
        "amount": move.own_weapon.amount if move.own_weapon else None,
        "ap": move.own_weapon.ap if move.own_weapon else False,
    }


def target_of(action: Action, context: dict[str, Any]) -> Owner | None:
    """A move's target, unless it had none or only a typed name."""
    return action.find(Character, context["target_character"]) or action.find(CastMember, context["target_id"])


def bonuses(action: Action, context: dict[str, Any], to: str) -> list[Term]:
    """What the roller's standing rules add to a sum that their move leads to."""
    situation = Situation(
        move=context.get("move_key", ""),
        weapon_tags=context.get("weapon_tags", ()),
        ticked=context.get("conditions", ()),
    )
    return repertoire(action.get(Character, context["character_id"])).standing.terms(to, situation)


def move_named(action: Action, key: str, name: str) -> Move:
    """A move that was made earlier. If it has been removed since, only its name is left."""
    return Rulebook.read(action.campaign).move(key) or Move(key=key, name=name)
