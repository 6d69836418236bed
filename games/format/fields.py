"""Sheet fields: what they hold, what can be picked in them, and what a pick does to the other fields."""

from typing import Any, Literal

from pydantic import model_validator

from games.format.base import Data, Key, Value
from games.format.standing import Rule

# What other fields of the same block must hold. A list means any one of its values.
Needs = dict[str, Value]


class Changes(Data):
    """What an option does to its block's derived fields. A number is added to, and a list is joined."""

    add: dict[str, int | list[str]] = {}
    drop: dict[str, list[str]] = {}
    set: dict[str, Value] = {}
    needs: Needs = {}
    rules: tuple[Rule, ...] = ()
    # What its rules go by in a sum, if not the option's label.
    named: str = ""


class FieldOption(Changes):
    """A bare string is an option that is only words."""

    key: str
    label: str
    text: str = ""
    # The key of the pick that it counts against, and for how many it counts.
    pick: str = ""
    counts_as: int = 1
    # How often it can be taken.
    times: int = 1
    # The key of a text field, in which people write what it stands for.
    blank: str = ""
    excludes: tuple[str, ...] = ()
    # The first of these whose `needs` hold takes the place of the option's own changes.
    cases: tuple[Changes, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, given: Any) -> Any:
        return {"key": given, "label": given} if isinstance(given, str) else given


class Pick(Data):
    """How many of a list's options are taken. One list can have several picks, each with its own options."""

    key: str = ""
    label: str = ""
    # A number, or the key of the field that holds it, so that an option or an improvement can change it.
    count: int | str
    # How many will do, if fewer than `count` will.
    least: int | None = None
    # A choice `among` this list. The option that it names is taken on top of the count.
    besides: str = ""


class Price(Data):
    """`amount` of another number on the sheet, such as barter, buys `buys` of this one."""

    field: str
    amount: int = 1
    buys: int = 1


class Field(Data):
    key: Key
    label: str
    type: Literal["number", "track", "tick", "ticks", "choice", "text"]
    text: str = ""
    default: Value | None = None
    # It is worked out from `default` and the options that are taken, unless it has been set by hand.
    derived: bool = False
    # Only the MC changes it. A hidden one is also left off the sheet.
    mc_only: bool = False
    hidden: bool = False
    # Where a sheet has it: under the stats, or as a tick on each stat that is the key of one of its options.
    place: Literal["", "top", "stats"] = ""

    min: int = 0
    max: int = 999
    # The key of a number that it can't go above.
    up_to: str = ""
    # The key of a number that is shown after it, as in “3 of 10”.
    out_of: str = ""
    signed: bool = False
    price: Price | None = None

    # For a text, these are suggestions.
    options: tuple[FieldOption, ...] = ()
    # Its options are those taken in this other list.
    among: str = ""
    # Another field, with which it can't share an option.
    unlike: str = ""
    # People may put their own words beside its options.
    open: bool = False
    picks: tuple[Pick, ...] = ()
    # A choice or a text that is still to choose while it is empty.
    required: bool = False
    # A list that changes in play, and so is ticked on the sheet itself.
    in_play: bool = False
    # A text of several lines.
    long: bool = False
    # A signed number in the label of an option that is ticked is offered on rolls.
    conditions: bool = False
    # The key of a move that rolls it, which has a button beside it.
    move: str = ""

    @property
    def needs_mc(self) -> bool:
        return self.mc_only or self.hidden

    @property
    def is_number(self) -> bool:
        return self.type in ("number", "track")

    @property
    def start(self) -> Value:
        if self.default is not None:
            return self.default
        empty: dict[str, Value] = {"tick": False, "ticks": [], "choice": "", "text": ""}
        return empty.get(self.type, max(self.min, 0))

    @property
    def parts(self) -> list[str]:
        """The keys of the fields that are drawn within it."""
        return [key for key in (self.out_of, *(option.blank for option in self.options)) if key]

    def option(self, key: str) -> FieldOption | None:
        return next((option for option in self.options if option.key == key), None)
