"""The shape of a move. Built-in moves are read into it from TOML, and custom moves compile to it."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import model_validator

from games.format.base import Data
from games.format.effects import Choice, Choose, Effect, with_nested
from games.format.standing import Rule
from games.format.tiers import ALWAYS, Dice

Group = Literal["basic", "extra", "learned", "special"]
Rolls = Literal["stat", "any-stat", "hx", "armor", "counter", "field", "number", "dice", "formula", "nothing"]
Moment = Literal["", "session-start"]


class Outcome(Data):
    text: str
    effects: tuple[Effect, ...] = ()


class Target(Data):
    label: str
    kinds: tuple[Literal["character", "self", "cast", "machine", "vehicle", "name", "roll"], ...]
    required: bool = False
    # The page insists on one, since the outcome makes no sense without. A program may still leave it out.
    expected: bool = False
    # What the form calls having none. With this, only what the roller's player controls can be named.
    otherwise: str = ""
    # Joins the move to its target in the log: "Go Aggro on Bish".
    joint: str = "on"
    # The least and the most segments of harm that a player's character must have to be its target.
    harm: tuple[int, int] | None = None

    @property
    def is_asked_for(self) -> bool:
        return self.required or self.expected


class Subject(Data):
    label: str
    required: bool = False


class HoldRules(Data):
    options: tuple[Choice, ...] = ()
    # Each spend is a question put to the subject's player.
    asks_subject: bool = False
    # The subject's player may pay it off, with any option that has no effects.
    subject_may_spend: bool = False
    lapses: bool = False


class Cost(Data):
    """Spent from a number on the sheet. Between `least` and `most`, the player says how much."""

    field: str
    least: int
    most: int


class Weapon(Data):
    amount: int
    ap: bool = False


class Driving(Data):
    """What the roller's vehicle, and the one that they are up against, add to a roll."""

    own: Literal["", "speed", "handling", "massive"] = ""
    # It is taken off.
    theirs: Literal["", "speed", "handling", "massive"] = ""
    # The difference between the two counts against the roller, whichever has more.
    is_gap: bool = False
    # What a tag on their own vehicle adds.
    tags: dict[str, int] = {}


class Move(Data):
    key: str
    name: str
    short_name: str = ""
    summary: str = ""
    text: str = ""
    # Everyone has the basic moves and, a tap further away, the extra ones. The rest must be learned, or come with
    # a block. A special is its playbook's.
    group: Group = "basic"
    # The heading that an extra move is folded under, or that a learned one is listed under.
    section: str = ""
    # The sections whose moves this one leads to.
    opens: tuple[str, ...] = ()
    # A move with a cost that rolls a `number` rolls what was spent.
    # With `dice` it adds nothing of the sheet's, and a `formula` is the dice that are written in its `field`.
    rolls: Rolls = "nothing"
    # Its own dice, in place of the game's.
    dice: Dice | None = None
    # Without tiers a roll has only a total, as for damage, and takes no forward, ongoing or help.
    tiered: bool = True
    stat: str = ""
    # What it rolls instead when its target is a player's character: another stat, or `hx`.
    stat_against_pc: str = ""
    counter: str = ""
    field: str = ""
    # Added to every roll of this move.
    modifier: int = 0
    cost: Cost | None = None
    target: Target | None = None
    subject: Subject | None = None
    # The player names a weapon, unless the move is its own.
    weapon: bool = False
    own_weapon: Weapon | None = None
    # Their gang can be the weapon.
    with_gang: bool = False
    # The player names a vehicle.
    driving: Driving | None = None
    severity: bool = False
    # High is bad, and nothing but the harm itself is added: no forward, ongoing or help.
    adverse: bool = False
    # A move that is not listed is only ever rolled in answer to a prompt.
    listed: bool = True
    # When its player is asked to make it.
    moment: Moment = ""
    # As a special, it keeps the partner's from happening.
    cancels_special: bool = False
    locked_by: Literal["", "patch-up-lock", "command-lock"] = ""
    hold: HoldRules = HoldRules()
    # The list that its outcomes choose from.
    options: tuple[Choice, ...] = ()
    gains: tuple[Effect, ...] = ()
    rules: tuple[Rule, ...] = ()
    # By the key of one of the game's tiers, or `always` for a move without dice.
    outcomes: dict[str, Outcome] = {}
    # The outcomes that it also has for a character who has advanced it.
    advanced: dict[str, Outcome] = {}

    @model_validator(mode="before")
    @classmethod
    def _without_swap(cls, given: Any) -> Any:
        """Older rolls keep a copy of their move with a `swap`, which has no bearing on the roll itself."""
        return {name: value for name, value in given.items() if name != "swap"} if isinstance(given, dict) else given

    @property
    def title(self) -> str:
        return self.short_name or self.name

    @property
    def takes_help(self) -> bool:
        """Whether forward, ongoing and other people have a bearing on it."""
        return self.tiered and not self.adverse

    @property
    def steps_in(self) -> bool:
        """Whether it can be aimed at someone else's roll."""
        return self.target is not None and "roll" in self.target.kinds

    @property
    def is_passive(self) -> bool:
        """Whether there is nothing to do but have it."""
        return (
            self.rolls == "nothing" and not self.outcomes and bool(self.group == "learned" or self.rules or self.gains)
        )

    def outcome(self, tier: str | None) -> Outcome | None:
        return self.outcomes.get(tier or ALWAYS)

    def as_advanced(self) -> Self:
        return self.model_copy(update={"outcomes": self.outcomes | self.advanced}) if self.advanced else self

    def choices(self, effect: Choose) -> list[Choice]:
        return [each for each in effect.options or self.options if each.key in (effect.only or [each.key])]

    def every_effect(self) -> Iterator[Effect]:
        holders: list[Outcome | Choice] = [*self.as_advanced().outcomes.values(), *self.options, *self.hold.options]
        unchosen = (effect for choice in self.options for effect in choice.unless_chosen)
        return with_nested([*self.gains, *unchosen, *(effect for holder in holders for effect in holder.effects)])
