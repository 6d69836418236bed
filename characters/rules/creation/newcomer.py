"""A character who is being made: the steps that they take, and what the answers come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.rules.creation import steps
from characters.rules.creation.belongings import Belonging, belonging
from characters.rules.creation.questions import Answers, Question, Step
from games.format.effects import Effect
from games.format.game import Game
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules import blocks, building


@dataclass(frozen=True)
class Newcomer:
    game: Game
    playbooks: Sequence[Playbook]
    # The table's moves, by key.
    moves: Mapping[str, Move]
    # By each playbook's key, a few words on each person who has taken it.
    taken: Mapping[str, Sequence[str]]
    answers: Answers

    @cached_property
    def playbook(self) -> Playbook | None:
        return next((each for each in self.playbooks if each.key in self.answers.get("playbook", ())), None)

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

    @property
    def stats(self) -> dict[str, int]:
        """Those that have been picked, before any bonus."""
        picked = [(question, entry) for question in self.questions_of("stats") for entry in question.picked]
        from_a_line = {stat: value for _, entry in picked for stat, value in (entry.stats or {}).items()}
        return from_a_line or {asked.label: int(entry.key) for asked, entry in picked if asked.key != "stats"}

    @cached_property
    def known(self) -> list[Move]:
        if not self.playbook:
            return []
        [picked] = self._parts["moves"].questions
        return [self.moves[key] for key in building.starting_moves(self.playbook, picked.answer)]

    @property
    def special(self) -> Move | None:
        return self.moves.get(self.playbook.special) if self.playbook else None

    @property
    def gear_choices(self) -> dict[str, list[str]]:
        lists = self.playbook.gear if self.playbook else ()
        return {each.key: asked.answer for each, asked in zip(lists, self.questions_of("gear"), strict=False)}

    @property
    def gains(self) -> list[Effect]:
        """In the order in which they are given."""
        sources: list[Playbook | Move] = [self.playbook, *self.known] if self.playbook else []
        return [effect for source in sources for effect in source.gains]

    @cached_property
    def belongings(self) -> list[Belonging]:
        return [belonging(owned, self.answers) for owned in blocks.gained(self.game, self.gains)]

    @property
    def request(self) -> dict[str, Any]:
        """The body of the POST that makes them."""
        return {
            "name": self.name,
            "playbook": self.playbook.key if self.playbook else "",
            "look": self.look,
            "stats": self.stats,
            "moves": [move.key for move in self.known],
            "gear_choices": self.gear_choices,
            "values": {key: value for each in self.belongings for key, value in each.values.items()},
        }

    @cached_property
    def _parts(self) -> dict[str, Step]:
        found = [steps.playbook_step(self.playbooks, self.taken, self.answers)]
        if playbook := self.playbook:
            found += [
                steps.name_step(playbook, self.answers),
                steps.stats_step(self.game, playbook, self.answers),
                steps.moves_step(playbook, self.moves, self.answers),
                steps.gear_step(self.game, playbook, self.answers),
            ]
        return {step.key: step for step in found}
