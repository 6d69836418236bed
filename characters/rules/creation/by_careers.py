"""Making a character from two careers and an origin."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from characters.rules.creation import steps
from characters.rules.creation.newcomer import Newcomer
from characters.rules.creation.questions import Entry, Fact, Question, Step
from common.lengths import LINE_LENGTH
from common.words import capitalized, signed
from games.format.career import Origin
from games.format.effects import Effect
from games.format.move import Move
from games.rules.careers import CAREERS, Background


class ByCareers(Newcomer):
    first_pick = "your careers"

    @cached_property
    def background(self) -> Background:
        return Background.of(self.game, self.answers.get("careers", ()), "".join(self.answers.get("origin", ())[:1]))

    @property
    def concept(self) -> str:
        return self.background.name if self.background.careers else ""

    @property
    def identity(self) -> dict[str, Any]:
        texts = {key: "".join(each.answer) for key in ("workspace", "trigger") for each in self.questions_of(key)}
        return {
            "careers": [each.name for each in self.background.careers[:CAREERS]],
            "origin": "".join(each.name for each in self.background.origins),
            **texts,
        }

    @property
    def stats(self) -> dict[str, int]:
        placed = {key: value for value, asked in self._placings for key in asked.answer}
        return {key: placed.get(key, 0) for key in self.game.stat_keys} if placed else {}

    @property
    def known(self) -> list[Move]:
        return [self.moves[key] for each in self._skills.questions for key in each.answer]

    @property
    def gear_choices(self) -> dict[str, list[str]]:
        pairs = zip(self.background.start.assets, self._assets.questions, strict=True)
        return {choice.key: asked.answer[:1] for choice, asked in pairs if asked.answer}

    @property
    def gains(self) -> list[Effect]:
        given = self.background.gains(self.gear_choices) if self.concept else []
        return [*given, *(effect for move in self.known for effect in move.gains)]

    @cached_property
    def _parts(self) -> dict[str, Step]:
        found = [self._careers]
        if self.concept:
            parts = [*self.background.origins, *self.background.careers]
            names, looks = (
                [name for each in parts for name in each.names],
                [look for each in parts for look in each.looks],
            )
            found += [self._origin, steps.name_step(names, looks, self.answers), self._stats, self._skills]
            found += [self._workspace, self._trigger, self._assets]
        return {step.key: step for step in found}

    @property
    def _careers(self) -> Step:
        question = self._asked("careers", "Careers", self._cards(self.game.careers), CAREERS)
        faults = [] if question.missing else list(self.background.career_faults())
        return Step("careers", "Careers", "What have you done with your life? Pick two.", [question], faults)

    @property
    def _origin(self) -> Step:
        question = self._asked("origin", "Origin", self._cards(self.game.origins))
        return Step("origin", "Origin", "Where did you start out?", [question])

    @cached_property
    def _placings(self) -> list[tuple[int, Question]]:
        """A question for each number of the array but 0, which offers the stats that are left."""
        left, found = self.game.stat_keys, []
        for value, count in Counter(filter(None, self.game.stat_array)).items():
            entries = [Entry(key, capitalized(self.game.stat_name(key))) for key in left]
            worth = signed(value)
            question = Question(f"stats{value}", f"At {worth}", entries, least=count, most=count, worth=worth)
            found.append((value, question := question.answered(self.answers)))
            left = [key for key in left if key not in question.answer]
        return found

    @property
    def _stats(self) -> Step:
        array = ", ".join(map(signed, self.game.stat_array))
        questions = [question for _, question in self._placings]
        faults = [f"A new character places {array}."] if any(each.count > each.most for each in questions) else []
        glossary = [Fact(stat.title, stat.summary) for stat in self.game.stats]
        text = "A move adds one of these to your dice. Any that you leave out is 0."
        return Step("stats", "Stats", text, questions, faults, glossary=glossary)

    @cached_property
    def _skills(self) -> Step:
        background, start, noun = self.background, self.background.start, self.game.words.moves
        first = self._asked("moves", "From your careers", self._moves(background.career_moves), start.career_moves)
        rest = self._moves(key for key in background.origin_moves if key not in first.answer)
        questions = [first, self._asked("origin-moves", "From your origin", rest, start.origin_moves)]
        chosen = [self.moves[key] for each in questions for key in each.answer]
        faults = list(background.move_faults(chosen)) if any(each.count > each.most for each in questions) else []
        text = f"Pick {start.career_moves} {noun} from your careers, and {start.origin_moves} from your origin."
        return Step("moves", capitalized(noun), text, questions, faults)

    @property
    def _workspace(self) -> Step:
        careers = self.background.careers
        entries = [Entry(str(each), each.name, each.text, [one.name]) for one in careers for each in one.workspaces]
        text = "The part of the crew’s ship that is yours."
        return Step("workspace", "Workspace", text, [self._asked("workspace", "Workspace", entries)])

    @property
    def _trigger(self) -> Step:
        careers = [] if "trigger" in self.game.lacks.fields else self.background.careers
        entries = [Entry(each, each, tags=[one.name]) for one in careers for each in one.triggers]
        own = "A trigger of your own" if entries else ""
        question = Question("trigger", "Trigger", entries, "cards", placeholder=own, longest=LINE_LENGTH)
        text = "When this happens in play, the whole crew gains experience, once a session."
        return Step("trigger", "Trigger", text, [question.answered(self.answers)])

    @cached_property
    def _assets(self) -> Step:
        blocks, choices = {block.key: block for block in self.game.blocks}, self.background.start.assets
        questions = [
            Question(f"gear-{each.key}", each.label, [Entry(key, blocks[key].name) for key in each.options])
            for each in choices
        ]
        kinds = dict.fromkeys(key for each in choices for key in each.options)
        return Step(
            "gear",
            capitalized(self.game.words.gear),
            "Pick the kind of each. An asset has as many upgrades as its class, which you choose next.",
            [each.answered(self.answers) for each in questions],
            glossary=[Fact(blocks[key].name, blocks[key].text) for key in kinds],
        )

    def _asked(self, key: str, label: str, entries: Sequence[Entry], count: int = 1) -> Question:
        return Question(key, label, entries, "cards", count, count).answered(self.answers)

    def _cards(self, parts: Iterable[Origin]) -> list[Entry]:
        return [
            Entry(each.key, each.name, each.summary, [move.label for move in self._moves(each.moves)], each.text)
            for each in parts
        ]

    def _moves(self, keys: Iterable[str]) -> list[Entry]:
        """Less any that the table has hidden."""
        return [Entry(key, self.moves[key].name, move=self.moves[key]) for key in keys if key in self.moves]
