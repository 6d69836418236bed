"""The effects that ask somebody something, and what their answers do."""

from collections.abc import Sequence

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.selectors.access import Owner
from characters.selectors.values import label_of, number_of
from characters.services import effects, questions, temporary
from characters.services.effects import Scene
from common.words import filled, sentences
from games.format.base import Option
from games.format.effects import Ask, Choice, Choose, Pick
from games.rules.standing import total


@effects.apply.register
def _ask(effect: Ask, scene: Scene) -> None:
    if effect.against not in ("", scene.against):
        return
    asked, without = scene.character(effect.of), scene.context.get("without", ())
    offered = [each for each in scene.action.game.options_of(scene.move, effect) if each.key not in without]
    own = questions.own_questions(effect.count or 1) if effect.own_questions else {}
    if without and not offered:
        # All that it offered is ruled out, so the prompt's first option stands in.
        offered = list(scene.action.game.prompts[effect.prompt].options[:1])
    prompts.ask(
        scene.action,
        effect.prompt,
        of=asked.pk if asked else None,
        context={**scene.context, **effect.context, "labels": {effect.prompt: effect.labels}},
        options=[*offered, *own] if own else (),
        only=() if own else [each.key for each in offered],
        fields=list(own.values()),
        count=effect.count,
    )


@effects.apply.register
def _choose(effect: Choose, scene: Scene) -> None:
    choices = [each for each in scene.move.choices(effect) if _is_on_offer(each, scene)]
    chooser, count = scene.character(effect.of), min(effect.count, len(choices))
    if effect.of == "roller" and not effect.options and count < len(choices):
        more = total(temporary.draw_on(scene.action, scene.roller, "choice", scene.move.key))
        count = max(1, min(count + more, len(choices)))
    context = {
        **scene.context,
        **_who_chooses(scene, chooser),
        "question": filled(effect.text, scene.context) or f"choose {count}.",
        # Kept whole, so that the answer does what was offered even if the move has been edited since.
        "choose": effect.model_copy(update={"options": tuple(choices)}).model_dump(mode="json"),
    }
    options = [
        Option(key=each.key, label=each.label, says=filled(each.says, context), needs_text=each.needs_text)
        for each in choices
    ]
    of = chooser.pk if chooser else None
    prompts.ask(scene.action, effect.prompt, of=of, context=context, options=options, count=count, handled_as="choose")


def _who_chooses(scene: Scene, chooser: Character | None) -> dict[str, str]:
    return {"chooser": chooser.name if chooser else f"The {scene.action.game.master}", "chosen_for": scene.move.key}


def _is_on_offer(choice: Choice, scene: Scene) -> bool:
    return choice.against in ("", scene.against) and scene.context.get("spent", 0) >= choice.least_spent


def _carry_out(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    # A prompt from before choices had effects has nothing to carry out.
    if "choose" not in context:
        return
    effect = Choose.model_validate(context.pop("choose"))
    scene = Scene(action, effects.move_named(action, context["chosen_for"], context["move"]), context)
    if effect.is_shortlist:
        left = tuple(each for each in effect.options if each.key in answer.choices)
        roller_picks_one = {"options": left, "only": (), "count": 1, "of": "roller", "text": "", "is_shortlist": False}
        scene.play([effect.model_copy(update=roller_picks_one)])
        return
    for choice in effect.options:
        scene.play(choice.effects if choice.key in answer.choices else choice.unless_chosen)
    scene.play(effect.then)
    if effect.answered_by:
        _put_questions(scene, answer.chosen, effect.answered_by)
    passed_over = (filled(each.otherwise, context) for each in effect.options if each.key not in answer.choices)
    answer.log(also=sentences(*passed_over))


def _why_not(action: Action, prompt: Prompt, key: str) -> str:
    choice = _choice_of(prompt, key)
    if not (choice and choice.target_needs):
        return ""
    target = action.find(Character, prompt.context["target_character"])
    if target is None or (number_of(target, choice.target_needs) or 0) > 0:
        return ""
    return f"{target} has no {label_of(target, choice.target_needs)}."


def _play_if_dismissed(action: Action, prompt: Prompt) -> None:
    context = dict(prompt.context)
    if choice := _choice_of(prompt, context.pop("choose", {}).get("if_dismissed", "")):
        Scene(action, effects.move_named(action, context["chosen_for"], context["move"]), context).play(choice.effects)


def _choice_of(prompt: Prompt, key: str) -> Choice | None:
    offered = prompt.context.get("choose", {}).get("options", ())
    return next((Choice.model_validate(each) for each in offered if each["key"] == key), None)


def _put_questions(scene: Scene, chosen: Sequence[Option], answered_by: str) -> None:
    about = scene.context["target_name"] or scene.context["subject"]
    for question in chosen:
        questions.ask(scene.action, scene.roller, question.label, scene.character(answered_by), subject=about)


@effects.apply.register
def _pick(effect: Pick, scene: Scene) -> None:
    action = scene.action
    others: list[Owner] = [
        each for each in action.all(Character.objects.all()) if each.is_active and each != scene.roller
    ]
    if effect.with_cast:
        others += action.all(
            CastMember.objects.filter(kind__in=("npc", "gang"), shown=True, finished=False, removed=False)
        )
    if not others:
        return
    question, whole = filled(effect.text, scene.context), effect.model_dump(mode="json")
    chooser = scene.character(effect.of)
    prompts.ask(
        action,
        effect.prompt,
        of=chooser.pk if chooser else None,
        context={**scene.context, **_who_chooses(scene, chooser), "question": question, "pick": whole},
        options=[Option(key=each.pk, label=each.name) for each in others],
        count=len(others) if effect.several else 1,
        least=0 if effect.several else 1,
        handled_as="pick",
    )


def _play_for_each(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    effect = Pick.model_validate(context.pop("pick"))
    move = effects.move_named(action, context["chosen_for"], context["move"])
    for key in answer.choices:
        picked = action.find(Character, key) or action.get(CastMember, key)
        aimed = Scene.of(action, move, action.get(Character, context["character_id"]), picked)
        about_target = {name: value for name, value in aimed.context.items() if name.lower().startswith("target")}
        Scene(action, move, context | about_target).play(effect.then)
    answer.log(also="" if answer.choices else "Nobody.")


PROMPTS = {
    "choose": prompts.Kind(_carry_out, dismissed=_play_if_dismissed, why_not=_why_not),
    "pick": prompts.Kind(_play_for_each),
}
