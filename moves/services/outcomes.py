"""Playing out a roll's outcome, and taking it back."""

from typing import Any

from campaigns.rules.change import load_changes
from campaigns.services import undo
from campaigns.services.action import Action
from characters.services.effects import Scene
from games.format.effects import Gain
from games.format.game import Game
from moves.models import Roll


def apply_outcome(action: Action, roll: Roll) -> list[dict[str, Any]]:
    """Return the changes made, as `Roll.gave` stores them."""
    outcome = roll.move.outcome(roll.tier)
    scene = Scene(action, roll.move, {name: value for name, value in roll.context.items() if name not in Roll.WORDS})
    with action.outcome() as given:
        scene.play(outcome.effects if outcome else ())
        if action.game.experience.on_miss and roll.character_id and _is_a_miss(action.game, roll):
            scene.play([Gain(do="experience")])
    for name in Roll.WORDS:
        action.set(roll, f"context.{name}", scene.context.get(name))
    return [each.dump() for each in given]


def _is_a_miss(game: Game, roll: Roll) -> bool:
    is_bad = roll.tier == game.tiers[0].key or (bool(roll.tier) and game.tier(roll.tier).tone == "bad")
    return is_bad and not roll.move.adverse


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
