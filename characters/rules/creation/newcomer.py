"""A character who is being made: the steps that they take, and what the answers come to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from characters.rules.creation.belongings import Belonging, belonging
from characters.rules.creation.questions import Answers, Question, Step
from characters.rules.creation.steps import FIELD
from games.format.effects import Effect
from games.format.game import Game
from games.format.move import Move
from games.rules import blocks


@dataclass(frozen=True)
class Newcomer(ABC):
    game: Game
    # The table's moves, by key.
    moves: Mapping[str, Move]
    answers: Answers

    # What must be picked before there are any other steps.
    first_pick: ClassVar[str]

    @property
    @abstractmethod
    def concept(self) -> str:
        """Empty until that has been picked."""

    @property
    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """The part of the request that says who they are."""

    @property
    @abstractmethod
    def stats(self) -> dict[str, int]:
        """Those that have been picked, before any bonus."""

    @property
    @abstractmethod
    def known(self) -> list[Move]: ...

    @property
    @abstractmethod
    def gear_choices(self) -> dict[str, list[str]]: ...

    @property
    @abstractmethod
    def gains(self) -> list[Effect]:
        """In the order in which they are given."""

    @property
    @abstractmethod
    def _parts(self) -> dict[str, Step]: ...

    @property
    def barter(self) -> int:
        return 0

    @cached_property
    def steps(self) -> list[Step]:
        """Those that have anything to ask or to give."""
        every = [*self._parts.values(), *(each.step for each in self.belongings)]
        return [
            step for step in every if any(each.entries or each.given or each.placeholder for each in step.questions)
        ]

    @property
    def unfinished(self) -> list[Step]:
        return [step for step in self.steps if not step.is_done]

    def questions_of(self, key: str) -> list[Question]:
        return [question for step in self.steps if step.key == key for question in step.questions]

    def faults_of(self, key: str) -> list[str]:
        return [fault for step in self.steps if step.key == key for fault in step.faults]

    @property
    def name(self) -> str:
        return "".join(each.in_words for each in self.questions_of("name")[:1])

    @property
    def look(self) -> str:
        return ", ".join(filter(None, (each.in_words for each in self.questions_of("name")[1:])))

    @cached_property
    def belongings(self) -> list[Belonging]:
        return [belonging(owned, self.answers) for owned in blocks.gained(self.game, self.gains)]

    @property
    def request(self) -> dict[str, Any]:
        """The body of the POST that makes them."""
        return {
            "name": self.name,
            **self.identity,
            "look": self.look,
            "stats": self.stats,
            "moves": [move.key for move in self.known],
            "gear_choices": self.gear_choices,
            "values": {key: value for each in self.belongings for key, value in each.values.items()} | self._details,
        }

    @property
    def _details(self) -> dict[str, str]:
        return {each.key.removeprefix(FIELD): each.answer[0] for each in self.questions_of("fields") if each.answer}
