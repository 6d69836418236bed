"""What the answers to a playbook's Hx questions come to."""

from collections.abc import Iterator, Mapping, Sequence

from common.errors import Invalid
from common.words import counted, listed
from games.format.playbook import HxRound

# For each question, in order, the ids of the characters who are its answer.
Answers = Sequence[Sequence[str]]


def values(
    hx: HxRound, answers: Answers, rest: Mapping[str, int], others: Mapping[str, str], *, override: bool = False
) -> dict[str, int]:
    """The asker's Hx with each of the `others`, which are names by id. Being named counts for more than `rest`."""
    named = [other for answer in answers for other in answer]
    if len(answers) != len(hx.questions):
        questions = counted(len(hx.questions), "Hx question")
        raise Invalid("answers", f"This playbook has {questions}. Give a list for each, even if it is empty.")
    for field, ids in (("answers", named), ("rest", list(rest))):
        if not set(ids) <= others.keys():
            raise Invalid(field, "Name only the other characters who are in play.")
    if twice := next((other for other in others if named.count(other) > 1), None):
        raise Invalid("answers", f"{others[twice]} is named twice. A character can be the answer to only one question.")
    if not override and (broken := next(_broken_rules(hx, answers, rest, others), None)):
        raise Invalid("answers", broken)
    answered = {other: each.value for each, answer in zip(hx.questions, answers, strict=True) for other in answer}
    return dict.fromkeys(others, hx.rest[0]) | dict(rest) | answered


def _broken_rules(hx: HxRound, answers: Answers, rest: Mapping[str, int], others: Mapping[str, str]) -> Iterator[str]:
    for question, answer in zip(hx.questions, answers, strict=True):
        if len(answer) > 1 and not question.several:
            yield f"Only one character can be the answer to “{question.text}”"
    accounted_for = {*rest, *(other for answer in answers for other in answer)}
    if hx.everyone and (left_out := [name for other, name in others.items() if other not in accounted_for]):
        yield f"This playbook needs an answer from everyone, and has none from {listed(left_out)}."
    if others and not any(answers):
        yield "Ask at least one of the playbook’s questions, and name its answer."
