"""A playbook's list of improvements: which lines are open, and what each offers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from common.words import counted, how_often, signed
from games.format.effects import Add, GainBlock, Set
from games.format.move import Move
from games.format.playbook import BORROW, OWN, Improvement, Playbook

# Besides the lines' own keys, a player can choose a move, which ticks `own` or `borrow`, or something off the list.
MOVE, OTHER = "move", "other"


class Line(NamedTuple):
    improvement: Improvement
    ticked: int


class Choice(NamedTuple):
    """`line` is None for a move or something else. Closed, it has the rule that closes it."""

    key: str
    label: str
    line: Improvement | None = None
    why_closed: str = ""

    @property
    def does(self) -> str:
        return self.line.does if self.line else self.key


class MovesOnOffer(NamedTuple):
    playbook: Playbook
    moves: list[Move]
    line: str


def lines_of(playbook: Playbook, shared: Sequence[Improvement], ticks: Mapping[str, int]) -> list[Line]:
    return [Line(each, min(each.times, ticks.get(each.key, 0))) for each in (*playbook.improvements, *shared)]


@dataclass(frozen=True)
class Progress:
    """How far one character has come through their playbook's list."""

    playbook: Playbook
    # What the table plays with: the lines that every playbook has, the playbooks and the moves.
    shared: Sequence[Improvement]
    playbooks: Sequence[Playbook]
    moves: Sequence[Move]

    ticks: Mapping[str, int]
    # How many improvements the sheet has on record, which a change of playbook doesn't clear.
    on_record: int
    stats: Mapping[str, int]
    known: Collection[str] = ()
    advanced: Collection[str] = ()
    # The keys of the fields that the sheet has.
    fields: Collection[str] = ()

    @property
    def taken(self) -> int:
        return count_taken(self.on_record, self.ticks)

    @property
    def lines(self) -> list[Improvement]:
        return [*self.playbook.improvements, *self.shared]

    def line(self, key: str) -> Improvement | None:
        return next((line for line in self.lines if line.key == key), None)

    @property
    def choices(self) -> list[Choice]:
        """Open or closed: the stats, a move, the other lines, and something else."""
        found = [Choice(line.key, line.title, line, self.why_closed(line)) for line in self.lines]
        stats = [each for each in found if each.line and each.line.stat]
        rest = [each for each in found if each not in stats and each.key not in (OWN, BORROW)]
        no_move = "" if self.moves_on_offer() else f"The {self.playbook.noun}’s list has no new move left."
        return [*stats, Choice(MOVE, "A new move", None, no_move), *rest, Choice(OTHER, "Something else")]

    def choice(self, key: str) -> Choice | None:
        return next((each for each in self.choices if each.key == key), None)

    def why_closed(self, line: Improvement) -> str:
        if self.ticks.get(line.key, 0) >= line.times:
            return f"“{line.title}” can be taken only {how_often(line.times)}, and it has been."
        if self.taken < line.after:
            return f"“{line.title}” joins the list after {counted(line.after, 'improvement')}."
        if (first := self.line(line.needs)) and not self.ticks.get(first.key):
            return f"“{first.title}” comes before “{line.title}”."
        if line.stat and self.stats[line.stat] >= line.most:
            return f"The {self.playbook.noun}’s “{line.title}” stops at {signed(line.most)}."
        if line.does == "any-stat" and not self.stats_below(line.most):
            return f"“{line.title}” stops at {signed(line.most)}."
        if line.does == "advance" and not self.advanceable:
            return "No basic move is left to advance."
        return "" if self._can_apply(line) else f"“{line.title}” is for something that isn’t on the sheet."

    def stats_below(self, most: int) -> list[str]:
        return [stat for stat, value in self.stats.items() if value < most]

    @property
    def advanceable(self) -> list[Move]:
        return [move for move in self.moves if move.advanced and move.key not in self.advanced]

    @property
    def other_playbooks(self) -> list[Playbook]:
        return [each for each in self.playbooks if each.key != self.playbook.key]

    def unknown_moves(self, playbook: Playbook) -> list[Move]:
        by_key = {move.key: move for move in self.moves}
        return [by_key[key] for key in playbook.moves if key in by_key and key not in self.known]

    def line_for(self, move: str) -> str:
        return OWN if move in self.playbook.moves else BORROW

    def moves_on_offer(self, *, even_if_closed: bool = False) -> list[MovesOnOffer]:
        """By playbook, their own first. A move that several playbooks have is under the first."""
        found, listed_before = [], set[str]()
        for playbook in (self.playbook, *self.other_playbooks):
            key = OWN if playbook is self.playbook else BORROW
            line = self.line(key)
            moves = [move for move in self.unknown_moves(playbook) if move.key not in listed_before]
            listed_before.update(playbook.moves)
            if moves and (even_if_closed or (line and not self.why_closed(line))):
                found.append(MovesOnOffer(playbook, moves, key))
        return found

    def why_not_move(self, move: Move) -> str:
        line = self.line(self.line_for(move.key))
        if not any(move.key in playbook.moves for playbook in self.playbooks):
            return f"{move.name} is not one of any playbook’s moves."
        if line is None:
            return f"The {self.playbook.noun}’s list has no line for {move.name}."
        return self.why_closed(line)

    def first_moves(self, playbook: Playbook) -> tuple[list[Move], int]:
        """What someone who changes to this playbook picks from, and how many."""
        moves = [move for move in self.unknown_moves(playbook) if move.key not in playbook.given]
        return moves, min(playbook.picks, len(moves))

    def _can_apply(self, line: Improvement) -> bool:
        changed = (each.field for each in line.effects if isinstance(each, Add | Set))
        brings_its_own = any(isinstance(each, GainBlock) for each in line.effects)
        return brings_its_own or all(key.partition(".")[0] in self.fields for key in changed)


def count_taken(on_record: int, ticks: Mapping[str, int]) -> int:
    """Ticks that were set by hand count too, so that a character from paper carries on where they were."""
    return max(on_record, sum(ticks.values()))
