"""Answering at random."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from characters.rules.creation.newcomer import Newcomer
from characters.rules.creation.questions import Entry, Question

Shuffled = Callable[[Sequence[Entry]], list[Entry]]

# Two picks can rule each other out, so a step may take a few tries.
_TRIES = 40


def for_step(newcomer: Newcomer, key: str, shuffled: Shuffled) -> Newcomer:
    """New answers to all of a step's lists."""
    lists = [each for each in newcomer.questions_of(key) if each.entries]
    dropped = {name for each in lists for name in (each.key, each.typed_key)}
    blank = replace(newcomer, answers={name: each for name, each in newcomer.answers.items() if name not in dropped})
    return _legally(blank, key, shuffled)


def for_the_rest(newcomer: Newcomer, shuffled: Shuffled) -> Newcomer:
    """What has been answered stays."""
    position = 0
    # Each step can bring more of them.
    while position < len(newcomer.steps):
        newcomer = _legally(newcomer, newcomer.steps[position].key, shuffled)
        position += 1
    return newcomer


def _legally(newcomer: Newcomer, key: str, shuffled: Shuffled) -> Newcomer:
    """A step that breaks a rule already is left for its player to put right."""
    if not newcomer.faults_of(key):
        for _ in range(_TRIES):
            if not (tried := _filled_in(newcomer, key, shuffled)).faults_of(key):
                return tried
    return newcomer


def _filled_in(newcomer: Newcomer, key: str, shuffled: Shuffled) -> Newcomer:
    """One question at a time, since each can change those after it."""
    asked: set[str] = set()
    while question := next((each for each in newcomer.questions_of(key) if each.key not in asked), None):
        asked.add(question.key)
        if question.entries:
            picks = _topped_up(question, shuffled, _names_in_use(newcomer))
            newcomer = replace(newcomer, answers={**newcomer.answers, question.key: picks})
    return newcomer


def _names_in_use(newcomer: Newcomer) -> set[str]:
    """So that two vehicles don't get one name, and the best regular is not also the worst."""
    single = (each for step in newcomer.steps for each in step.questions if each.style == "chips" and each.most == 1)
    return {key for question in single for key in question.answer}


def _topped_up(question: Question, shuffled: Shuffled, in_use: set[str]) -> list[str]:
    keys, room = [each.key for each in question.picked], max(question.least, 1) - question.count
    for entry in sorted(shuffled(question.entries), key=lambda each: (not each.by_chance, each.key in in_use)):
        if not entry.is_picked and entry.counts_as <= room:
            keys.append(entry.key)
            room -= entry.counts_as
    return keys
