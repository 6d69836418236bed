"""The shape of a move. Built-in moves are read into it from TOML, and custom moves compile to it."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Tier(StrEnum):
    MISS = "6-"
    PARTIAL = "7-9"
    FULL = "10+"
    BEYOND = "13+"


# The key of the one outcome of a move that rolls no dice.
ALWAYS = "always"


class Option(Data):
    key: str
    label: str
    # The log's sentence when this is chosen.
    says: str = ""
    # An option such as "something else" means nothing without the answer's text.
    needs_text: bool = False
    # The page asks for the text, or answers through the form for a new move. A program need do neither.
    leads_to: Literal["", "text", "move-form"] = ""


class Ask(Data):
    """Raise a prompt. A target that is not a player's character is answered for by the MC."""

    do: Literal["ask"] = "ask"
    prompt: str
    of: Literal["roller", "target", "mc"]
    only: tuple[str, ...] = ()
    count: int | None = None
    context: dict[str, str | bool | list[str]] = {}


class Choose(Data):
    """Have the roller pick from a list that belongs to the move."""

    do: Literal["choose"] = "choose"
    count: int
    options: tuple[Option, ...]


class Gain(Data):
    do: Literal["hold", "forward", "experience", "data-point", "help"]
    amount: int = 1


class Mark(Data):
    """List something about the subject on the MC's desk, until they clear it."""

    do: Literal["mark"] = "mark"
    kind: Literal["patch-up-lock", "command-lock", "open-system"]


class Run(Data):
    """Call a named Python function, for what is particular to one move."""

    do: Literal["run"] = "run"
    function: str
    amount: int = 0


def _respelled(effect: Any) -> Any:
    """Older rolls keep a copy of their move in which "help" is spelled "sway"."""
    return {**effect, "do": "help"} if isinstance(effect, dict) and effect.get("do") == "sway" else effect


Effect = Annotated[Ask | Choose | Gain | Mark | Run, Field(discriminator="do"), BeforeValidator(_respelled)]


class Outcome(Data):
    text: str
    effects: tuple[Effect, ...] = ()


class Target(Data):
    label: str
    kinds: tuple[Literal["character", "self", "cast", "machine", "name", "roll"], ...]
    required: bool = False
    # The page insists on one, since the outcome makes no sense without. A program may still leave it out.
    expected: bool = False
    # Joins the move to its target in the log: "Go Aggro on Bish".
    joint: str = "on"

    @property
    def is_asked_for(self) -> bool:
        return self.required or self.expected


class Subject(Data):
    label: str
    required: bool = False


class HoldRules(Data):
    options: tuple[Option, ...] = ()
    # Each spend is a question put to the subject's player.
    asks_subject: bool = False
    lapses: bool = False


class Swap(Data):
    """The owner may roll `stat` for `move` in place of its usual one."""

    move: str
    stat: str


class Move(Data):
    key: str
    name: str
    short_name: str = ""
    summary: str = ""
    text: str = ""
    rolls: Literal["stat", "any-stat", "hx", "armor", "counter", "number", "nothing"]
    stat: str = ""
    counter: str = ""
    # Added to every roll of this move.
    modifier: int = 0
    target: Target | None = None
    subject: Subject | None = None
    weapon: bool = False
    severity: bool = False
    # High is bad, and nothing but the harm itself is added: no forward, ongoing or help.
    adverse: bool = False
    # A move that is not listed is only ever rolled in answer to a prompt.
    listed: bool = True
    locked_by: Literal["", "patch-up-lock", "command-lock"] = ""
    hold: HoldRules = HoldRules()
    swap: Swap | None = None
    outcomes: dict[Literal["6-", "7-9", "10+", "13+", "always"], Outcome] = {}

    @property
    def title(self) -> str:
        return self.short_name or self.name

    @property
    def has_beyond(self) -> bool:
        return Tier.BEYOND in self.outcomes

    def outcome(self, tier: str | None) -> Outcome | None:
        return next((outcome for key, outcome in self.outcomes.items() if key == (tier or ALWAYS)), None)
