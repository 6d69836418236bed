"""Hold, and the questions and answers that reading a person or a sitch leads to."""

from campaigns.models import Member
from campaigns.rules.answer import check_choices
from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.watching import changes_to
from characters.models import Character, Hold, Insight
from characters.rules import sheet
from characters.selectors import rulebook
from characters.services.steps import names, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import ending, folded, sentences
from games.format.base import Option
from games.format.move import Move


def give(action: Action, character: Character, move: Move, amount: int, subject: str, subject_id: str) -> None:
    """Add to the hold on this move and subject. `subject_id` is that of a player's character, if it is one."""
    held = Hold.objects.filter(character=character, move=move.key, subject_character=subject_id, amount__gt=0)
    hold = next((each for each in action.all(held) if folded(each.subject) == folded(subject)), None)
    hold = hold or action.store(
        Hold(
            character=character,
            move=move.key,
            move_name=move.title,
            subject=subject,
            subject_character=subject_id,
            terms=move.hold.model_dump(mode="json"),
        )
    )
    _set_amount(action, hold, sheet.TALLY.clamp(hold.amount + amount))


def spend(*, actor: Member, hold: Hold, choice: str = "", text: str = "") -> Hold:
    with act(actor) as action:
        character = take_control(action, hold.character)
        hold = action.fresh(hold)
        if not hold.amount:
            raise Conflict(f"{character} has none of that hold left.")
        bought = "".join(option.label for option in _chosen(hold, choice, text))
        _set_amount(action, hold, hold.amount - 1)
        if hold.rules.asks_subject:
            question = sentences(bought, text)
            answerer = action.find(Character, hold.subject_character)
            _ask_question(action, character, question, answerer, subject=hold.subject)
            said = f"{character} asks{_regarding(hold.subject)}{ending(question)}"
        else:
            said = f"{character} spends 1 hold from {hold.move_name}{ending(sentences(bought, text))}"
        data = {"hold": hold.pk, "move": hold.move, "choice": choice or None}
        action.log("hold", said, about=[character.pk, hold.subject_character], data=data)
    return hold


def set_hold(*, actor: Member, hold: Hold, amount: int) -> Hold:
    """Correct the amount, or at 0 let it lapse because the exchange is over."""
    with act(actor) as action:
        character = take_control(action, hold.character)
        hold = action.fresh(hold)
        _set_amount(action, hold, amount)
        action.log_edit(character)
    return hold


def follow_moves(action: Action) -> None:
    """Hold goes by its move's present name and options. That is not recorded, so it follows an undo too."""
    edited = changes_to(action, "characters.custommove", "characters.rewording")
    # A revised roll gives hold from the move as it was when rolled.
    is_revision = any(entry.kind == "revision" for entry in action.entries)
    if not (edited or (is_revision and changes_to(action, "characters.hold"))):
        return
    moves = [*rulebook.built_in_moves(action.campaign), *(row.move for row in rulebook.custom_moves(action.campaign))]
    present = {move.key: (move.title, move.hold.model_dump(mode="json")) for move in moves}
    for hold in action.all(Hold.objects.all()):
        if hold.move in present and present[hold.move] != (hold.move_name, hold.terms):
            hold.move_name, hold.terms = present[hold.move]
            hold.save(update_fields=["move_name", "terms"])


def lapse_all(action: Action) -> None:
    for hold in action.all(Hold.objects.filter(amount__gt=0)):
        if hold.rules.lapses:
            _set_amount(action, hold, 0)


def _set_amount(action: Action, hold: Hold, amount: int) -> None:
    holder = action.get(Character, hold.character_id)
    action.set(hold, "amount", amount, Shown(str(hold), str(hold.amount), str(amount), holder.name))


def _chosen(hold: Hold, choice: str, text: str) -> list[Option]:
    count = min(1, len(hold.rules.options))
    try:
        return check_choices([choice] if choice else [], hold.rules.options, count, count, text)
    except Invalid as error:
        raise Invalid("choice" if error.field == "choices" else error.field, error.message) from None


def _regarding(subject: str) -> str:
    return f" about {subject}" if subject else ""


def _ask_question(
    action: Action,
    asker: Character,
    question: str,
    answerer: Character | None,
    *,
    subject: str = "",
    insight_in: str = "",
) -> None:
    context = {
        **names(asker),
        "asker": asker.name,
        "question": question,
        "regarding": _regarding(subject),
        "answerer": f"{answerer}’s player" if answerer else f"The {action.game.master}",
        # The session in which acting on the answer is worth +1, if any.
        "insight_in": insight_in,
    }
    prompts.ask(action, "answer-question", of=answerer.pk if answerer else None, context=context)


def _put_questions(answer: prompts.Answer) -> None:
    asker = subject_of(answer.action, answer.prompt)
    for question in answer.chosen:
        _ask_question(answer.action, asker, question.label, None, insight_in=answer.context["session"])


def _record_answer(answer: prompts.Answer) -> None:
    session_id = answer.action.campaign.session_id
    if answer.context["insight_in"] == session_id:
        asker, question = subject_of(answer.action, answer.prompt), answer.context["question"]
        insight = Insight(character=asker, session_id=session_id, question=question, answer=answer.text)
        answer.action.add(insight, Shown("+1 when acting on it", who=asker.name))


PROMPTS = {"answer-question": prompts.Kind(_record_answer), "read-a-sitch": prompts.Kind(_put_questions)}
