"""The Hx round: questions are put to the table, others volunteer, and the asker writes the values."""

from collections.abc import Mapping

from campaigns.models import Member, Prompt
from campaigns.selectors.access import require_mc
from campaigns.services import modules, prompts
from campaigns.services.action import Action, act
from characters.models import Character, Hx
from characters.rules import sheet
from characters.selectors.hx_round import is_due, questions, round_of
from characters.selectors.rulebook import Rulebook
from characters.services import hx
from characters.services.steps import active_party, ask_player, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import listed, sentences, signed
from games.format.base import Option
from games.format.playbook import HxRound
from games.rules import hx_round


def put_question(*, actor: Member, character: Character, question: int) -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        rules = _require_round(action, character)
        offered = questions(rules, character)
        if question >= len(offered):
            raise Invalid("question", f"{character}’s questions are numbered 0 to {len(offered) - 1}.")
        if offered[question].is_asked:
            raise Conflict(f"{character} has already asked that.")
        text = offered[question].question.text
        action.set(character, f"hx_volunteers.{question}", [])
        asking = {"asker": character.name, "target_character": character.pk, "number": question, "question": text}
        for other in _others(action, character):
            ask_player(action, other, "hx-question", one_answer=rules.everyone, **asking)
        action.log("hx", f"{character} asks the table: “{text}”", about=[character.pk])
    return character


def finish(
    *,
    actor: Member,
    character: Character,
    answers: hx_round.Answers,
    rest: Mapping[str, int] | None = None,
    override: bool = False,
) -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        if override:
            require_mc(action.actor)
        rules, others = _require_round(action, character), _others(action, character)
        names = {other.pk: other.name for other in others}
        values = hx_round.values(rules, answers, rest or {}, names, override=override)
        for other in others:
            hx.set_hx(action, character, other, values[other.pk])
        action.set(character, "hx_round_played", True)
        _close_questions(action, character)
        _introduce(action, character, others)
        modules.run("hx_round_played", action, character)
        said = (
            f"“{question.text}” {listed(names[other] for other in answer)}."
            for question, answer in zip(rules.questions, answers, strict=True)
            if answer
        )
        action.log("hx", sentences(f"{character} plays the Hx round.", *said), about=[character.pk, *names])
    return character


def _require_round(action: Action, character: Character) -> HxRound:
    action.game.require("hx")
    if found := round_of(Rulebook.read(action.campaign), character):
        return found
    raise Conflict(f"{character} has no playbook with Hx questions. Set Hx on the sheet.")


def _others(action: Action, character: Character) -> list[Character]:
    return [other for other in active_party(action) if other != character]


def _close_questions(action: Action, asker: Character) -> None:
    prompts.withdraw(action, prompts.waiting(action, "hx-question", target_character=asker.pk))
    for number in list(asker.hx_volunteers):
        action.set(asker, f"hx_volunteers.{number}", None)


def _introduce(action: Action, newcomer: Character, others: list[Character]) -> None:
    """Those whose own round is behind them, and didn't include this character, are each asked for one value."""
    rulebook, rows = Rulebook.read(action.campaign), action.all(Hx.objects.all())
    covered: set[str | None] = {row.character_id for row in rows if row.other_id == newcomer.pk and row.value}
    covered |= {each.character for each in prompts.waiting(action, "hx-newcomer", target_character=newcomer.pk)}
    for other in others:
        is_past_it = other.hx_round_played or (newcomer.built and not is_due(rulebook, other, rows))
        if is_past_it and other.pk not in covered:
            ask_player(action, other, "hx-newcomer", target_character=newcomer.pk, newcomer=newcomer.name)


def _volunteer(answer: prompts.Answer) -> None:
    if answer.choice != "volunteer":
        return
    action, volunteer = answer.action, subject_of(answer.action, answer.prompt)
    asker, number = action.get(Character, answer.context["target_character"]), str(answer.context["number"])
    action.set(asker, f"hx_volunteers.{number}", [*asker.hx_volunteers.get(number, []), volunteer.pk])
    if answer.context["one_answer"]:
        others = prompts.waiting(action, "hx-question", target_character=asker.pk, character_id=volunteer.pk)
        prompts.withdraw(action, others)


def _values(action: Action, prompt: Prompt) -> prompts.Offer:
    says = f"{prompt.context['character']}’s Hx with {prompt.context['newcomer']} starts at"
    return prompts.Offer(
        [Option(key=str(value), label=signed(value), says=f"{says} {signed(value)}.") for value in sheet.HX.values]
    )


def _meet(answer: prompts.Answer) -> None:
    newcomer = answer.action.get(Character, answer.context["target_character"])
    hx.set_hx(answer.action, subject_of(answer.action, answer.prompt), newcomer, int(answer.choice))


PROMPTS = {"hx-question": prompts.Kind(_volunteer), "hx-newcomer": prompts.Kind(_meet, offer=_values)}
