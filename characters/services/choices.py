"""The effects that ask somebody something, and what their answers do."""

from collections.abc import Sequence

from campaigns.services import prompts
from characters.services import effects, questions
from characters.services.effects import Scene
from common.words import filled, sentences
from games.format.base import Option
from games.format.effects import Ask, Choice, Choose


@effects.apply.register
def _ask(effect: Ask, scene: Scene) -> None:
    asked = scene.character(effect.of)
    prompts.ask(
        scene.action,
        effect.prompt,
        of=asked.pk if asked else None,
        context={**scene.context, **effect.context},
        only=effect.only or None,
        count=effect.count,
    )


@effects.apply.register
def _choose(effect: Choose, scene: Scene) -> None:
    choices = [each for each in scene.move.choices(effect) if _is_on_offer(each, scene)]
    chooser, count = scene.character(effect.of), min(effect.count, len(choices))
    context = {
        **scene.context,
        "chooser": chooser.name if chooser else f"The {scene.action.game.master}",
        "question": filled(effect.text, scene.context) or f"choose {count}.",
        # Kept whole, so that the answer does what was offered even if the move has been edited since.
        "choose": effect.model_copy(update={"options": tuple(choices)}).model_dump(mode="json"),
        "chosen_for": scene.move.key,
    }
    options = [
        Option(key=each.key, label=each.label, says=filled(each.says, context), needs_text=each.needs_text)
        for each in choices
    ]
    prompts.ask(
        scene.action, "choose", of=chooser.pk if chooser else None, context=context, options=options, count=count
    )


def _is_on_offer(choice: Choice, scene: Scene) -> bool:
    return choice.against in ("", scene.against) and scene.context.get("spent", 0) >= choice.least_spent


def _carry_out(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    # A prompt from before choices had effects has nothing to carry out.
    if "choose" not in context:
        return
    effect = Choose.model_validate(context.pop("choose"))
    scene = Scene(action, effects.move_named(action, context["chosen_for"], context["move"]), context)
    for choice in effect.options:
        if choice.key in answer.choices:
            scene.play(choice.effects)
    if effect.answered_by:
        _put_questions(scene, answer.chosen, effect.answered_by)
    passed_over = (filled(each.otherwise, context) for each in effect.options if each.key not in answer.choices)
    answer.log(also=sentences(*passed_over))


def _put_questions(scene: Scene, chosen: Sequence[Option], answered_by: str) -> None:
    about = scene.context["target_name"] or scene.context["subject"]
    for question in chosen:
        questions.ask(scene.action, scene.roller, question.label, scene.character(answered_by), subject=about)


PROMPTS = {"choose": prompts.Kind(_carry_out)}
