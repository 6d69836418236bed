"""Making a character from a playbook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.rules.creation import steps
from characters.rules.creation.newcomer import Newcomer
from characters.rules.creation.questions import Step
from games.format.effects import Effect
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules import building


@dataclass(frozen=True)
class ByPlaybook(Newcomer):
    playbooks: Sequence[Playbook]
    # By each playbook's key, a few words on each person who has taken it.
    taken: Mapping[str, Sequence[str]]

    first_pick = "a playbook"

    @cached_property
    def playbook(self) -> Playbook | None:
        return next((each for each in self.playbooks if each.key in self.answers.get("playbook", ())), None)

    @property
    def concept(self) -> str:
        return self.playbook.name if self.playbook else ""

    @property
    def barter(self) -> int:
        return self.playbook.barter if self.playbook else 0

    @property
    def stats(self) -> dict[str, int]:
        picked = [(question, entry) for question in self.questions_of("stats") for entry in question.picked]
        from_a_line = {stat: value for _, entry in picked for stat, value in (entry.stats or {}).items()}
        return from_a_line or {
            asked.key.removeprefix(steps.STAT): int(entry.key) for asked, entry in picked if asked.key != "stats"
        }

    @cached_property
    def known(self) -> list[Move]:
        if not self.playbook:
            return []
        picked = [key for question in self._parts["moves"].questions for key in question.answer]
        return [self.moves[key] for key in building.starting_moves(self.playbook, picked)]

    @property
    def special(self) -> Move | None:
        return self.moves.get(self.playbook.special) if self.playbook else None

    @property
    def gear_choices(self) -> dict[str, list[str]]:
        lists = self.playbook.gear if self.playbook else ()
        return {each.key: asked.answer for each, asked in zip(lists, self.questions_of("gear"), strict=False)}

    @property
    def gains(self) -> list[Effect]:
        sources: list[Playbook | Move] = [self.playbook, *self.known] if self.playbook else []
        return [effect for source in sources for effect in source.gains]

    @property
    def identity(self) -> dict[str, Any]:
        return {"playbook": self.playbook.key if self.playbook else ""}

    @cached_property
    def _parts(self) -> dict[str, Step]:
        found = [steps.playbook_step(self.playbooks, self.taken, self.answers)]
        if playbook := self.playbook:
            found += [
                steps.name_step(playbook.names, playbook.looks, self.answers, with_look=not self.game.has_own_look),
                steps.stats_step(self.game, playbook, self.answers),
                steps.moves_step(playbook, self.moves, self.answers),
                steps.fields_step(self.game.fields_for(playbook.key), self.answers),
                steps.gear_step(self.game, playbook, self.answers),
            ]
        return {step.key: step for step in found}
