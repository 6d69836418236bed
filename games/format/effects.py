"""Effects: the closed set of things that an outcome, a choice or the gaining of a move can do.

`who` is the one it happens to. The roller is whoever makes the move, or gains it. An effect on a target who has no
sheet for it does nothing, so the outcome's text must say all that happens.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from games.format.base import Against, Data, Option, Value
from games.format.standing import Rule

Who = Literal["roller", "target"]
# The MC answers for a target that is not a player's character, and for the `owner` of a card that has none.
Addressee = Literal["roller", "target", "owner", "mc"]


class Choice(Option):
    """An option that does something. `says` may name `{roller}`, `{target}` and `{Target}`."""

    effects: tuple[Effect, ...] = ()
    # What happens when it is left unchosen, and the log's sentence then.
    unless_chosen: tuple[Effect, ...] = ()
    otherwise: str = ""
    against: Against = ""
    # It is offered only if the move's cost came to this much.
    least_spent: int = 0
    # A number on the target's sheet, such as `barter`, that must be above 0 for it to be chosen.
    target_needs: str = ""
    # For hold: choosing it uses up all that is left.
    spends_all: bool = False


class Ask(Data):
    """Raise one of the game's prompts."""

    do: Literal["ask"] = "ask"
    prompt: str
    of: Addressee
    only: tuple[str, ...] = ()
    count: int | None = None
    context: dict[str, str | bool | list[str]] = {}
    # Other words for its options, by key.
    labels: dict[str, str] = {}
    against: Against = ""
    # Its options are questions, and any of those asked may be in the asker's own words.
    own_questions: bool = False


class Choose(Data):
    """Have someone pick from a list that belongs to the move."""

    do: Literal["choose"] = "choose"
    count: int
    # Left empty, it is the move's own `options`, or `only` some of them.
    options: tuple[Choice, ...] = ()
    only: tuple[str, ...] = ()
    of: Addressee = "roller"
    # Words for the prompt, in place of "choose 2". They may name `{roller}` and `{target}`.
    text: str = ""
    # Each option is a question, which goes on to be answered by this person.
    answered_by: Literal["", "roller", "target", "mc"] = ""
    # Those chosen are only offered to the roller, who takes one of them.
    is_shortlist: bool = False
    # The kind of prompt, which the game must word.
    prompt: str = "choose"
    # The option whose effects are played if the prompt is dismissed.
    if_dismissed: str = ""
    # What happens after the choices' own effects.
    then: tuple[Effect, ...] = ()


class Pick(Data):
    """Have someone pick another player's character, or any number of them. `then` is played with each as target."""

    do: Literal["pick"] = "pick"
    text: str = "pick a character."
    several: bool = False
    of: Literal["roller", "mc"] = "roller"
    # The NPCs and gangs that the table knows of can be picked too.
    with_cast: bool = False
    prompt: str = "pick"
    then: tuple[Effect, ...]


class Gain(Data):
    do: Literal["forward", "experience", "data-point"]
    amount: int = 1
    who: Who = "roller"


class Assist(Data):
    """Help or, with a negative amount, interference. Of several, only the best and the worst count."""

    do: Literal["help"] = "help"
    amount: int


class Hold(Data):
    """Hold that the MC or an NPC has is kept on the roller's sheet, for the MC to spend."""

    do: Literal["hold"] = "hold"
    amount: int = 1
    who: Addressee = "roller"
    # The move's hold options that it can buy, if not all of them.
    only: tuple[str, ...] = ()
    # It can also buy a question in the holder's own words.
    own_questions: bool = False


class Add(Data):
    """Add to a number on a sheet: `barter`, `stats.weird` or a field such as `kit-stock`."""

    do: Literal["add"] = "add"
    field: str
    amount: int = 0
    # One of the roller's fields, whose value is added too unless it is below 0.
    plus: str = ""
    # It raises the number no higher than this.
    most: int | None = None
    who: Who = "roller"


class Set(Data):
    do: Literal["set"] = "set"
    field: str
    value: Value
    who: Who = "roller"


class Harm(Data):
    """Harm, less armor unless it is `ap`. What the roller does to a target takes their standing rules."""

    do: Literal["harm"] = "harm"
    amount: int
    ap: bool = False
    who: Who = "target"
    # It doesn't land at once: the MC is given the sum to confirm.
    confirm: bool = False


class Stakes(Data):
    """Leave a named term for the harm that the roller goes on to deal or suffer in this move."""

    do: Literal["stakes"] = "stakes"
    label: str
    dealt: int = 0
    suffered: int = 0


class Exchange(Data):
    """Each side suffers the other's weapon. The MC is given both sums to confirm, and `then` follows."""

    do: Literal["exchange"] = "exchange"
    then: tuple[Effect, ...] = ()


class Heal(Data):
    do: Literal["heal"] = "heal"
    # This many segments, or else all of them down to `to`.
    amount: int = 0
    to: int = 0
    who: Who = "target"


class ShiftHx(Data):
    """Change the Hx that `who` has with the other of the two: by `amount`, with its resets, or `to` a value."""

    do: Literal["hx"] = "hx"
    amount: int = 0
    to: int | None = None
    who: Who = "roller"


class Temporary(Data):
    """Put a standing rule on a sheet for a while. It goes by the move's name and key, and can be lifted by hand."""

    do: Literal["temporary"] = "temporary"
    rule: Rule
    until: Literal["used", "battle-end", "session-end", "lifted"] = "lifted"
    who: Who = "roller"
    # What lifts it, in words.
    note: str = ""
    # What happens the first time that it counts in a roll. The roller is then still the one who gave it.
    first_use: tuple[Effect, ...] = ()
    # Ways to end it by hand, besides just lifting it.
    endings: tuple[Choice, ...] = ()


class AdjustRoll(Data):
    """Add to someone's open roll, or to their next one if they have none."""

    do: Literal["adjust-roll"] = "adjust-roll"
    amount: int
    who: Who = "target"


class Play(Data):
    """Play another move's outcome for this tier, with no dice. Without a tier, ask for that move to be rolled."""

    do: Literal["move"] = "move"
    move: str
    tier: str = ""
    who: Who = "roller"
    # Options that the prompts of that move leave out this time.
    without: tuple[str, ...] = ()


class Learn(Data):
    do: Literal["learn"] = "learn"
    move: str


class GainBlock(Data):
    """`values` are by the block's own field keys: `stock`, not `kit-stock`."""

    do: Literal["block"] = "block"
    block: str
    values: dict[str, Value] = {}


class GainGear(Data):
    do: Literal["gear"] = "gear"
    item: str


class GainCast(Data):
    """An NPC or a gang joins the cast, as the roller's. Its words may name `{roller}` and `{subject}`."""

    do: Literal["cast"] = "cast"
    name: str
    description: str = ""
    size: Literal["", "small", "medium", "large"] = ""
    weapon: int = 0
    armor: int = 0


class Mark(Data):
    """List something about the subject on the MC's desk, until they clear it."""

    do: Literal["mark"] = "mark"
    kind: Literal["patch-up-lock", "command-lock", "open-system"]


class Run(Data):
    """Call a function that one of the game's modules offers, for what is too particular for data."""

    do: Literal["run"] = "run"
    function: str
    amount: int = 0
    # What it works on, such as a block.
    subject: str = ""


def _respelled(effect: Any) -> Any:
    """Older rolls keep a copy of their move in which "help" is spelled "sway"."""
    return {**effect, "do": "help"} if isinstance(effect, dict) and effect.get("do") == "sway" else effect


Effect = Annotated[
    Ask
    | Choose
    | Pick
    | Gain
    | Assist
    | Hold
    | Add
    | Set
    | Harm
    | Stakes
    | Exchange
    | Heal
    | ShiftHx
    | Temporary
    | AdjustRoll
    | Play
    | Learn
    | GainBlock
    | GainGear
    | GainCast
    | Mark
    | Run,
    Field(discriminator="do"),
    BeforeValidator(_respelled),
]

for _refers_ahead in (Choice, Choose, Pick, Exchange, Temporary):
    _refers_ahead.model_rebuild()

OWN_QUESTION = Choice(key="any", label="A question of your own", needs_text=True)


def with_nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and all that their choices can lead to."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose):
            of_choices = (inner for choice in effect.options for inner in (*choice.effects, *choice.unless_chosen))
            yield from with_nested([*of_choices, *effect.then])
        elif isinstance(effect, Pick | Exchange):
            yield from with_nested(effect.then)
        elif isinstance(effect, Temporary):
            yield from with_nested([*effect.first_use, *(inner for each in effect.endings for inner in each.effects)])
