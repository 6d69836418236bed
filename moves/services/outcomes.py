"""Playing out a roll's outcome, effect by effect, and taking it back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, assert_never

from campaigns.rules.change import Shown, load_changes
from campaigns.services import prompts, undo
from campaigns.services.action import Action
from characters.models import CastMember, Character, DataPoint
from characters.rules import sheet
from characters.services import experience, holds, items
from characters.services.steps import change
from common.words import signed
from games.format.effects import Ask, Choose, Effect, Gain, Mark, Run
from moves.models import Help, Roll
from moves.services import markers


@dataclass(frozen=True)
class Scene:
    """What an effect works with. One effect can leave a detail in `context` for the next."""

    action: Action
    roll: Roll
    context: dict[str, Any]

    @property
    def roller(self) -> Character:
        return self.action.get(Character, self.roll.character_id or "")


# What `do = "run"` can name. Each gets the effect's `amount`.
functions: dict[str, Callable[[Scene, int], None]] = {}


def apply_outcome(action: Action, roll: Roll) -> list[dict[str, Any]]:
    """Return the changes made, as `Roll.gave` stores them."""
    outcome = roll.move.outcome(roll.tier)
    scene = Scene(action, roll, dict(roll.context))
    with action.outcome() as given:
        for effect in outcome.effects if outcome else ():
            _apply(scene, effect)
    return [each.dump() for each in given]


def undo_what_followed(action: Action, roll: Roll) -> None:
    """Undo all that has come of the outcome, which can be something only while Get Involved holds the roll open."""
    gave = load_changes(roll.gave)
    if all(action.is_intact(given) for given in gave):
        return
    followed = undo.consequences(action, gave, after=roll.outcome_seq)
    entries = [entry for each in followed for entry in each]
    bears_on_roll = any(change.row == roll.pk for entry in entries for change in entry.recorded)
    if not (bears_on_roll or any(entry.final for entry in entries)):
        undo.undo_all(action, followed)


def take_back_outcome(action: Action, roll: Roll) -> None:
    """Whatever is still not as the outcome left it stays as it is."""
    for given in reversed(load_changes(roll.gave)):
        if action.is_intact(given):
            action.reverse(given)


def target_of(action: Action, context: dict[str, Any]) -> Character | CastMember | None:
    """A roll's target, unless it had none or only a typed name."""
    return action.find(Character, context["target_character"]) or action.find(CastMember, context["target_id"])


def _addressee(of: str, context: dict[str, Any]) -> str | None:
    """The id of the character whose player is asked. The MC answers for a target that is nobody's character."""
    characters: dict[str, str] = {"roller": context["character_id"], "target": context["target_character"]}
    return characters.get(of) or None


def _apply(scene: Scene, effect: Effect) -> None:
    action, context = scene.action, scene.context
    match effect:
        case Ask():
            prompts.ask(
                action,
                effect.prompt,
                of=_addressee(effect.of, context),
                context={**context, **effect.context},
                only=effect.only or None,
                count=effect.count,
            )
        case Choose():
            prompts.ask(
                action, "choose", of=scene.roller.pk, context=context, options=effect.options, count=effect.count
            )
        case Gain():
            _gain(scene, effect)
        case Mark():
            markers.mark(action, effect.kind, scene.roller, context)
        case Run():
            functions[effect.function](scene, effect.amount)
        case _:
            assert_never(effect)


def _gain(scene: Scene, gain: Gain) -> None:
    action, roller, context = scene.action, scene.roller, scene.context
    match gain.do:
        case "hold":
            holds.give(
                action, roller, scene.roll.move, gain.amount, context["target_name"], context["target_character"]
            )
        case "forward":
            change(action, roller, "forward", sheet.MODIFIER.clamp(roller.forward + gain.amount))
        case "experience":
            experience.mark(action, roller, gain.amount)
        case "data-point":
            items.put(action, roller, DataPoint(subject=context["subject"]))
        case "help":
            given = Help(
                by=roller, target_id=context["target_id"], roll_id=scene.roll.target_roll_id, value=gain.amount
            )
            waits = Shown(f"{context['target']}’s next roll", new=signed(gain.amount))
            action.add(given, waits if gain.amount and not given.roll_id else None)
        case _:
            assert_never(gain.do)
