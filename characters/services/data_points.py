"""A move that costs a Data Point. Once one is spent, the roller chooses from the move's list."""

from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import DataPoint
from characters.services import effects, items
from characters.services.effects import Scene
from characters.services.steps import subject_of
from common.errors import Conflict
from common.words import ending, folded
from games.format.base import Option
from games.format.effects import Choose, Run


def _ask_which(scene: Scene, _: Run) -> None:
    """There is no need to ask if all are about one subject, or if the move named one."""
    points = items.items_of(scene.action, scene.roller, DataPoint)
    if not points:
        raise Conflict(f"{scene.move.name} spends a Data Point, and {scene.roller} has none.")
    points = [each for each in points if folded(each.subject) == folded(scene.context["subject"])] or points
    if len({each.subject for each in points}) == 1:
        _spend(scene.action, scene.context, points[0])
    else:
        prompts.ask(scene.action, "spend-data-point", of=scene.roller.pk, context=scene.context)


def _spend(action: Action, context: dict[str, Any], point: DataPoint) -> None:
    move = effects.move_named(action, context["move_key"], context["move"])
    scene = Scene(action, move, {**context, "subject": point.subject, "quote": ending(point.subject)})
    items.take(action, scene.roller, point)
    if move.options:
        scene.play([Choose(count=1, text="choose one for “{subject}”.")])


def _on_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    by_subject = {each.subject: each for each in items.items_of(action, subject_of(action, prompt), DataPoint)}
    return prompts.Offer([Option(key=each.pk, label=str(each)) for each in by_subject.values()])


FUNCTIONS = {"spend-data-point": _ask_which}
PROMPTS = {
    "spend-data-point": prompts.Kind(
        lambda answer: _spend(answer.action, answer.context, answer.action.get(DataPoint, answer.choice)),
        offer=_on_offer,
        is_moot=lambda action, prompt: not _on_offer(action, prompt).options,
        watches=("characters.datapoint",),
    )
}
