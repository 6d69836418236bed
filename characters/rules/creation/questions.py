"""What a step is made of. The page draws any step from these, and knows nothing of what it is for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from common.lengths import NAME_LENGTH
from common.words import is_blank
from games.format.move import Move

# By each question's key, the keys of the entries picked; and by its `typed_key`, what was typed.
Answers = Mapping[str, Sequence[str]]


class Fact(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Entry:
    """One thing on a list."""

    key: str
    label: str
    text: str = ""
    tags: Sequence[str] = ()
    # Shown once it is picked.
    more: str = ""
    move: Move | None = None
    stats: Mapping[str, int] | None = None
    counts_as: int = 1
    # Whether "surprise me" may land on it.
    by_chance: bool = True
    is_picked: bool = False


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    # One that can be taken twice is listed twice.
    entries: Sequence[Entry] = ()
    style: Literal["chips", "cards", "stat-lines", "drop-down"] = "chips"
    least: int = 1
    most: int = 1
    # With this in it, there is a box for people's own words.
    placeholder: str = ""
    longest: int = NAME_LENGTH
    # What comes with the step, whatever is picked.
    given: Sequence[Entry] = ()
    typed: str = ""
    # The key of the entry that is picked until another is.
    default: str = ""
    # Shown under its label, in place of a count of what is picked.
    text: str = ""
    # Follows each pick in the summary, where the question isn't in view.
    worth: str = ""

    @property
    def typed_key(self) -> str:
        return f"{self.key}-own"

    def answered(self, answers: Answers) -> Self:
        """An answer that is not on the list, such as one to another playbook's question, doesn't count."""
        typed = "".join(answers.get(self.typed_key, ()))[: self.longest] if self.placeholder else ""
        left = Counter(() if typed.strip() and self.most == 1 else answers.get(self.key, [self.default]))
        entries = []
        for entry in self.entries:
            # Its second listing is offered only once the first is taken.
            if left[entry.key] >= 0:
                entries.append(replace(entry, is_picked=left[entry.key] > 0))
            left[entry.key] -= 1
        return replace(self, entries=entries, typed=typed)

    @property
    def picked(self) -> list[Entry]:
        return [each for each in self.entries if each.is_picked]

    @property
    def own_words(self) -> list[str]:
        parts = self.typed.split(",") if self.most > 1 else [self.typed]
        return [" ".join(part.split()) for part in parts if not is_blank(part)]

    @property
    def answer(self) -> list[str]:
        return [*(each.key for each in self.picked), *self.own_words]

    @property
    def count(self) -> int:
        return sum(each.counts_as for each in self.picked) + len(self.own_words)

    @property
    def missing(self) -> int:
        return max(0, self.least - self.count)

    @property
    def in_words(self) -> str:
        labels = (f"{each.label} {self.worth}".strip() for each in [*self.given, *self.picked])
        return ", ".join([*labels, *self.own_words])


@dataclass(frozen=True)
class Step:
    key: str
    name: str
    text: str
    questions: Sequence[Question]
    # The rules that its answers break.
    faults: Sequence[str] = ()
    # What they come to.
    facts: Sequence[Fact] = ()
    # What its terms mean.
    glossary: Sequence[Fact] = ()

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions if each.missing]

    @property
    def missing(self) -> int:
        return sum(each.missing for each in self.questions)

    @property
    def is_done(self) -> bool:
        return not self.unanswered and not self.faults

    @property
    def has_choices(self) -> bool:
        return any(each.entries for each in self.questions)

    @property
    def in_words(self) -> str:
        return " · ".join(filter(None, (each.in_words for each in self.questions)))
