"""Questions that a move puts to another player or to the MC, and their answers."""

from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character, Insight
from characters.services.steps import names, subject_of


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


def _put_questions(answer: prompts.Answer) -> None:
    asker = subject_of(answer.action, answer.prompt)
    for question in answer.chosen:
        ask(answer.action, asker, question.label, None, insight_in=answer.context["session"])


def _record_answer(answer: prompts.Answer) -> None:
    session_id = answer.action.campaign.session_id
    if answer.context["insight_in"] == session_id:
        asker, question = subject_of(answer.action, answer.prompt), answer.context["question"]
        insight = Insight(character=asker, session_id=session_id, question=question, answer=answer.text)
        answer.action.add(insight, Shown("+1 when acting on it", who=asker.name))


PROMPTS = {"answer-question": prompts.Kind(_record_answer), "read-a-sitch": prompts.Kind(_put_questions)}
