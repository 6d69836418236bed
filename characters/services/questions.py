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
) -> None:
    context = {
        **names(asker),
        "asker": asker.name,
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


def _record_answer(answer: prompts.Answer) -> None:
    session_id = answer.action.campaign.session_id
    if answer.context["insight_in"] == session_id:
        asker, question = subject_of(answer.action, answer.prompt), answer.context["question"]
        insight = Insight(character=asker, session_id=session_id, question=question, answer=answer.text)
        answer.action.add(insight, Shown("+1 when acting on it", who=asker.name))


PROMPTS = {"answer-question": prompts.Kind(_record_answer), "read-a-sitch": prompts.Kind(_put_questions)}
