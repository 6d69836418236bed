"""A custom move as its form describes it, and how that becomes a `Move` like any built-in one."""

from collections.abc import Sequence
from typing import Literal

from characters.rules.sheet import MARKS_PER_IMPROVEMENT, Range
from common.errors import Invalid
from common.words import counted, listed
from games.format.base import Data
from games.format.effects import Choice, Choose, Effect, Gain, Hold
from games.format.game import Game
from games.format.move import HoldRules, Move, Outcome, Subject, Target
from games.format.standing import Swap
from games.format.tiers import ALWAYS

ROLLS = {
    "stat": "a stat",
    "any-stat": "a stat that the player picks",
    "hx": "Hx with someone",
    "counter": "a counter",
    "number": "a number, asked for each time",
    "nothing": "no dice",
}
RESULT_KEYS = ("10+", "7-9", "6-", ALWAYS)
# What one result may give: hold or choices, and experience.
COUNT = Range(0, 10)
MARKS = Range(0, MARKS_PER_IMPROVEMENT - 1)


class Result(Data):
    text: str = ""
    hold: int = 0
    forward: int = 0
    experience: int = 0
    choose: int = 0
    # Left empty, it is the 10+ result's list.
    options: tuple[str, ...] = ()


class Recipe(Data):
    name: str
    summary: str = ""
    text: str = ""
    rolls: Literal["stat", "any-stat", "hx", "counter", "number", "nothing"] = "nothing"
    stat: str = ""
    counter: str = ""
    modifier: int = 0
    results: dict[Literal["10+", "7-9", "6-", "always"], Result] = {}
    hold_options: tuple[str, ...] = ()
    swap_move: str = ""
    swap_stat: str = ""

    def check(self, game: Game) -> None:
        stats = listed(game.stat_keys, "or")
        if self.rolls == "stat" and self.stat not in game.stat_keys:
            raise Invalid("stat", f"Choose {stats}.")
        if self.rolls in game.lacks.rolls:
            raise Invalid("rolls", f"{game.name} has no Hx.")
        if self.rolls == "counter" and not self.counter:
            raise Invalid("counter", "Name the counter that is rolled.")
        if self.swap_move and self.swap_move not in (move.key for move in swappable(game)):
            raise Invalid("swap_move", "That is not a move that rolls a set stat.")
        if self.swap_move and self.swap_stat not in game.stat_keys:
            raise Invalid("swap_stat", f"Choose {stats}.")
        for tier, result in self._results.items():
            if result.choose > len(options := self._options(result)):
                has = counted(len(options), "option")
                raise Invalid("results", f"The {tier} result chooses {result.choose}, but its list has {has}.")

    @property
    def unused_lists(self) -> list[str]:
        """The results whose list would never be offered."""
        is_borrowed = any(result.choose and not result.options for result in self._results.values())
        idle = (tier for tier, result in self._results.items() if result.options and not result.choose)
        return [tier for tier in idle if not (is_borrowed and tier == "10+")]

    def as_move(self, key: str) -> Move:
        with_whom = Target(label="With whom", kinds=("character",), required=True, joint="with")
        on_whom = Target(label="On whom", kinds=("character", "cast", "machine", "name"))
        return Move(
            key=key,
            name=self.name,
            summary=self.summary,
            text=self.text,
            rolls=self.rolls,
            stat=self.stat if self.rolls == "stat" else "",
            counter=self.counter,
            modifier=self.modifier,
            target=with_whom if self.rolls == "hx" else on_whom,
            subject=Subject(label="Anything to add?"),
            hold=HoldRules(options=_numbered(self.hold_options)),
            rules=(Swap(moves=(self.swap_move,), stat=self.swap_stat, preferred=True),) if self.swap_move else (),
            outcomes={tier: self._outcome(result) for tier, result in self._results.items()},
        )

    @property
    def _results(self) -> dict[Literal["10+", "7-9", "6-", "always"], Result]:
        """Those that can come up: tiers for a move with dice, the one result for a move without."""
        has_dice = self.rolls != "nothing"
        return {tier: result for tier, result in self.results.items() if (tier != ALWAYS) == has_dice}

    def _options(self, result: Result) -> tuple[str, ...]:
        return result.options or self.results.get("10+", Result()).options

    def _outcome(self, result: Result) -> Outcome:
        gains: list[Hold | Gain] = [
            Hold(amount=result.hold),
            Gain(do="forward", amount=result.forward),
            Gain(do="experience", amount=result.experience),
        ]
        effects: list[Effect] = [gain for gain in gains if gain.amount]
        if result.choose:
            effects.append(Choose(count=result.choose, options=_numbered(self._options(result))))
        return Outcome(text=result.text, effects=tuple(effects))


class Words(Data):
    """A table's own wording of a built-in move. What is left empty keeps the built-in words."""

    name: str = ""
    summary: str = ""
    text: str = ""
    results: dict[str, str] = {}

    def applied_to(self, move: Move) -> Move:
        renamed = {"name": self.name, "short_name": ""} if self.name not in ("", move.name) else {}
        added = {tier: Outcome(text="") for tier, text in self.results.items() if text and tier not in move.advanced}
        return move.model_copy(
            update={
                **renamed,
                "summary": self.summary or move.summary,
                "text": self.text or move.text,
                "outcomes": self._reworded(added | move.outcomes),
                "advanced": self._reworded(move.advanced),
            }
        )

    def _reworded(self, outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
        return {
            tier: outcome.model_copy(update={"text": self.results.get(tier) or outcome.text})
            for tier, outcome in outcomes.items()
        }


def swappable(game: Game) -> list[Move]:
    return [move for move in game.moves if move.rolls == "stat" and move.group == "basic"]


def _numbered(labels: Sequence[str]) -> tuple[Choice, ...]:
    return tuple(Choice(key=f"option-{number}", label=label) for number, label in enumerate(labels, 1))
