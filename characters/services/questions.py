"""Questions that a move puts to another player or to the MC, and their answers."""

from dataclasses import replace

from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character, Insight
from characters.services.steps import names, subject_of
from common.errors import Invalid
from games.format.base import Option
from games.format.effects import OWN_QUESTION
from games.format.prompt import Input


def regarding(subject: str) -> str:
    return f" about {subject}" if subject else ""


def ask(
    action: Action,
    asker: Character,
    question: str,
    answerer: Character | None,
    *,
    subject: str = "",
    insight_in: str = "",
    by_mc: bool = False,
) -> None:
    context = {
        **names(asker),
        "asker": f"The {action.game.master}" if by_mc else asker.name,
        "question": question,
        "regarding": regarding(subject),
        "answerer": f"{answerer}’s player" if answerer else f"The {action.game.master}",
        # The session in which acting on the answer is worth +1, if any.
        "insight_in": insight_in,
    }
    prompts.ask(action, "answer-question", of=answerer.pk if answerer else None, context=context)


def own_questions(count: int) -> dict[Option, Input]:
    """Options for questions in the asker's own words, each with the box that it is typed in."""
    found = {}
    for number in range(1, count + 1):
        key, label = f"{OWN_QUESTION.key}-{number}", f"Your own question {number}"
        found[Option(key=key, label=label)] = Input(key=key, label=label, type="text", default="", option=key)
    return found


def _put_questions(answer: prompts.Answer) -> None:
    asker = subject_of(answer.action, answer.prompt)
    asked = [each.model_copy(update={"label": answer.values.get(each.key, each.label)}) for each in answer.chosen]
    for question in asked:
        if not question.label:
            raise Invalid(f"values.{question.key}", "Type the question.")
        ask(answer.action, asker, question.label, None, insight_in=answer.context["session"])
    replace(answer, chosen=asked).log()


def _question_roller(answer: prompts.Answer) -> None:
    roller, asked = subject_of(answer.action, answer.prompt), [each for each in answer.values.values() if each]
    if not asked:
        raise Invalid("values", "Type at least one question.")
    for question in asked:
        ask(answer.action, roller, question, roller, by_mc=True)


def _record_answer(answer: prompts.Answer) -> None:
    session_id = answer.action.campaign.session_id
    if answer.context["insight_in"] == session_id:
        asker, question = subject_of(answer.action, answer.prompt), answer.context["question"]
        insight = Insight(character=asker, session_id=session_id, question=question, answer=answer.text)
        answer.action.add(insight, Shown("+1 when acting on it", who=asker.name))


PROMPTS = {
    "answer-question": prompts.Kind(_record_answer),
    "question-roller": prompts.Kind(_question_roller),
    "read-a-sitch": prompts.Kind(_put_questions),
}
