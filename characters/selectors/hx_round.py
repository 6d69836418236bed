"""Who has yet to play the Hx round, and how far they have got."""

from collections.abc import Iterable
from typing import NamedTuple

from characters.models import Character, Hx
from characters.selectors.rulebook import Rulebook
from games.format.playbook import HxQuestion, HxRound


class Question(NamedTuple):
    question: HxQuestion
    is_asked: bool
    # The ids of the characters who have offered to be its answer.
    volunteers: list[str]


def round_of(rulebook: Rulebook, character: Character) -> HxRound | None:
    playbook = rulebook.playbook(character.playbook)
    return playbook.hx if playbook and "hx" not in rulebook.game.lacks.fields else None


def is_due(rulebook: Rulebook, character: Character, rows: Iterable[Hx]) -> bool:
    """Setting Hx by hand takes the round's place. `rows` may be the whole party's."""
    if not character.built or character.hx_round_played or round_of(rulebook, character) is None:
        return False
    return not any(row.value for row in rows if row.character_id == character.pk)


def questions(hx: HxRound, character: Character) -> list[Question]:
    asked = character.hx_volunteers
    return [
        Question(question, str(number) in asked, asked.get(str(number), []))
        for number, question in enumerate(hx.questions)
    ]
