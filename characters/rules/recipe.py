"""A custom move as it is stored, and how that becomes a `Move` like any built-in one.

Most of it is in the game format's own terms. The rest is shorthand for what is most often wanted.
"""

from collections.abc import Collection, Sequence
from typing import Any, Self

from pydantic import Field

from characters.rules.house import checks, limits
from common.errors import Invalid
from common.lengths import NAME_LENGTH
from common.words import counted, listed
from games.format.base import Data
from games.format.effects import Choice, Choose, Effect, Gain, Hold
from games.format.game import Game
from games.format.move import Cost, Group, HoldRules, Moment, Move, Outcome, Rolls, Subject, Target
from games.format.standing import Rule, Swap
from games.format.tiers import ALWAYS

ROLLS = {
    "stat": "a stat",
    "any-stat": "a stat that the player picks",
    "hx": "Hx with someone",
    "armor": "armor",
    "field": "a number on the sheet",
    "counter": "a counter",
    "number": "a number, asked for each time",
    "nothing": "no dice",
}
ON_WHOM = Target(label="On whom", kinds=("character", "cast", "machine", "name"))
WITH_WHOM = Target(label="With whom", kinds=("character",), required=True, joint="with")
# The parts that hold lists and tables of the game format.
_NESTED = {"target", "subject", "cost", "hold", "options", "gains", "rules"}


# What a secret move is called wherever it leaves something on a sheet.
SECRET_MOVE = "Secret move"


class Result(Data):
    text: str = ""
    hold: int = 0
    forward: int = 0
    experience: int = 0
    choose: int = 0
    # Left empty, it is the 10+ result's list.
    options: tuple[str, ...] = ()
    # They are played after those above.
    effects: tuple[Effect, ...] = ()


class Recipe(Data):
    name: str
    short_name: str = Field("", max_length=NAME_LENGTH)
    summary: str = ""
    text: str = ""
    group: Group = "basic"
    rolls: Rolls = "nothing"
    stat: str = ""
    stat_against_pc: str = ""
    counter: str = ""
    field: str = ""
    modifier: int = 0
    cost: Cost | None = None
    target: Target | None = ON_WHOM
    subject: Subject | None = Subject(label="Anything to add?")
    moment: Moment = ""
    results: dict[str, Result] = {}
    advanced: dict[str, Result] = {}
    options: tuple[Choice, ...] = ()
    hold: HoldRules = HoldRules()
    gains: tuple[Effect, ...] = ()
    rules: tuple[Rule, ...] = ()
    # Only its character's player and the MCs know of it, and it is rolled in secret.
    secret: bool = False

    # Shorthand: labels that take the place of `hold`'s options, and one more rule.
    hold_options: tuple[str, ...] = ()
    swap_move: str = ""
    swap_stat: str = ""

    # The built-in move that it was copied from, and those of that move's fields that no other move can be given.
    based_on: str = ""
    inherited: dict[str, Any] = {}

    @classmethod
    def of(cls, move: Move, based_on: str = "") -> Self:
        """With no shorthand."""
        same = {name: getattr(move, name) for name in _SHARED}
        written = {
            part: {tier: Result(text=each.text, effects=each.effects) for tier, each in outcomes.items()}
            for part, outcomes in (("results", move.outcomes), ("advanced", move.advanced))
        }
        return cls(**{**same, **written, "based_on": based_on, "inherited": inheritance(move)})

    def check(self, game: Game, *, replaces: bool = False, written: Collection[str] | None = None) -> None:
        """`written` are the table's own moves. Without them, any that it names may be one, since that does no harm."""
        for part, value in self.model_dump(include=_NESTED).items():
            limits.check_size(value, part)
        for part, results in (("results", self.results), ("advanced", self.advanced)):
            for result in results.values():
                limits.check_size(result.model_dump(exclude={"text"}), part)
        self._check_roll(game)
        self._check_shorthand(game)
        if self.secret and replaces:
            raise Invalid("secret", "A move that takes another’s place can’t be secret.")
        if self.secret and (self.rules or self.swap_move):
            raise Invalid(
                "secret",
                "A secret move can’t have a rule that always applies: other rolls would show it.",
            )
        origin = game.move(self.based_on)
        if self.based_on and origin is None:
            raise Invalid("based_on", f"{game.name} has no move “{self.based_on}”.")
        if self.inherited != inheritance(origin):
            raise Invalid("inherited", "It is not as the move that this was copied from has it.")
        move = self.as_written()
        written = checks.named_moves(move) if written is None else written
        checks.check(game, move, origin, replaces=replaces, written=written)

    def _check_roll(self, game: Game) -> None:
        if self.rolls == "stat" and self.stat not in game.stat_keys:
            raise Invalid("stat", f"Choose {listed(game.stat_keys, 'or')}.")
        if self.rolls in game.lacks.rolls:
            raise Invalid("rolls", f"{game.name} has no {ROLLS[self.rolls].split()[0]}.")
        if self.rolls == "counter" and not self.counter:
            raise Invalid("counter", "Name the counter that is rolled.")
        tiers = [tier.key for tier in reversed(game.tiers) if not tier.advanced]
        if not self.results.keys() <= {*tiers, ALWAYS}:
            raise Invalid("results", f"The results are {listed([*tiers, ALWAYS])}.")

    def _check_shorthand(self, game: Game) -> None:
        if self.swap_move and self.swap_move not in (move.key for move in swappable(game)):
            raise Invalid("swap_move", "That is not a move that rolls a set stat.")
        if self.swap_move and self.swap_stat not in game.stat_keys:
            raise Invalid("swap_stat", f"Choose {listed(game.stat_keys, 'or')}.")
        for tier, result in self._results.items():
            if result.choose > len(options := self._options(result)):
                has = counted(len(options), "option")
                raise Invalid("results", f"The {tier} result chooses {result.choose}, but its list has {has}.")

    def as_move(self, key: str) -> Move:
        move = self.as_written()
        return move.model_copy(update={"key": key, "rules": _with_own_ticks(move.rules, key)})

    def as_written(self) -> Move:
        """With its shorthand spelled out, but no key as yet."""
        has_dice, has_stat = self.rolls != "nothing", self.rolls == "stat"
        swap = [Swap(moves=(self.swap_move,), stat=self.swap_stat, preferred=True)] if self.swap_move else []
        needs_character = self.rolls == "hx" or self.group == "special"
        worked_out = {
            "key": "",
            "stat": self.stat if has_stat else "",
            "stat_against_pc": self.stat_against_pc if has_stat else "",
            "field": self.field if self.rolls in ("field", "formula") else "",
            "listed": self.inherited.get("listed", True) and self.group != "special",
            "target": WITH_WHOM if needs_character and self.target in (None, ON_WHOM) else self.target,
            "hold": self.hold.model_copy(update={"options": _numbered(self.hold_options) or self.hold.options}),
            "rules": (*self.rules, *swap),
            "outcomes": self._outcomes(self._results),
            "advanced": self._outcomes(self.advanced if has_dice else {}),
        }
        return Move(**{**{name: getattr(self, name) for name in _SHARED}, **self.inherited, **worked_out})

    @property
    def _results(self) -> dict[str, Result]:
        """Those that can come up: tiers for a move with dice, the one result for a move without."""
        has_dice = self.rolls != "nothing"
        return {tier: result for tier, result in self.results.items() if (tier != ALWAYS) == has_dice}

    def _options(self, result: Result) -> tuple[str, ...]:
        return result.options or self.results.get("10+", Result()).options

    def _outcomes(self, results: dict[str, Result]) -> dict[str, Outcome]:
        outcomes = {tier: Outcome(text=each.text, effects=self._effects(each)) for tier, each in results.items()}
        return {tier: outcome for tier, outcome in outcomes.items() if outcome.text or outcome.effects}

    def _effects(self, result: Result) -> tuple[Effect, ...]:
        gains: list[Hold | Gain] = [
            Hold(amount=result.hold),
            Gain(do="forward", amount=result.forward),
            Gain(do="experience", amount=result.experience),
        ]
        choice = [Choose(count=result.choose, options=_numbered(self._options(result)))] if result.choose else []
        return (*(gain for gain in gains if gain.amount), *choice, *result.effects)


_SHARED = Recipe.model_fields.keys() & Move.model_fields.keys()


def inheritance(origin: Move | None) -> dict[str, Any]:
    if origin is None:
        return {}
    # No special is listed, so that goes with the group.
    own = {*_SHARED, "key", "outcomes", *(["listed"] if origin.group == "special" else [])}
    return origin.model_dump(mode="json", exclude=own, exclude_defaults=True)


def swappable(game: Game) -> list[Move]:
    return [move for move in game.moves if move.rolls == "stat" and move.group == "basic"]


def _numbered(labels: Sequence[str]) -> tuple[Choice, ...]:
    return tuple(Choice(key=f"option-{number}", label=label) for number, label in enumerate(labels, 1))


def _with_own_ticks(rules: Sequence[Rule], key: str) -> tuple[Rule, ...]:
    """The first *if* goes by the move's key. Any other needs a tick box, and so a key, of its own."""
    ifs = list(dict.fromkeys(rule.when for rule in rules if rule.when and not rule.key))
    keys = {when: f"{key}-if-{number}" for number, when in enumerate(ifs[1:], 2)}
    return tuple(rule.model_copy(update={"key": rule.key or keys.get(rule.when, "")}) for rule in rules)
