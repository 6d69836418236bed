"""Standing rules: what a move, a block or a piece of gear changes for as long as a character has it."""

from typing import Annotated, Literal

from pydantic import Field

from games.format.base import Against, Data

# What a swap names in place of a stat, to roll the Hx with the move's target.
HX = "hx"


class BaseRule(Data):
    # The rule's *if*, as words that follow "if": "tending people, not fighting". Such a rule is a tick box.
    when: str = ""
    # The tick box's key, where one source has several. Otherwise it is the source's own.
    key: str = ""


class Swap(BaseRule):
    """`moves` may roll `stat` in place of what they usually do."""

    rule: Literal["swap"] = "swap"
    moves: tuple[str, ...]
    stat: str
    against: Against = ""
    # It is rolled unless the player picks another, even where it is the worse one.
    preferred: bool = False


class Bonus(BaseRule):
    """Adds to a sum, as a term named for its source.

    `harm` is what the character inflicts, and `answer` the bonus for acting on an answer. The two `v-harm` sums are
    the rolls that they make another driver take, and those that they take. `choice` is how many they pick
    from a move's list, and `harm-dealt` and `harm-suffered` count only where harm is worked out for the MC to confirm.
    """

    rule: Literal["bonus"] = "bonus"
    to: Literal[
        "roll",
        "armor",
        "harm",
        "hold",
        "answer",
        "v-harm-caused",
        "v-harm-suffered",
        "choice",
        "harm-dealt",
        "harm-suffered",
    ]
    amount: int
    # Only for these moves, for rolls of these stats, or for a weapon with one of these tags.
    moves: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    weapon_tags: tuple[str, ...] = ()
    # It also covers a gang or a convoy that the character leads.
    shared: bool = False


class NaturalArmor(BaseRule):
    """Armor for someone who wears none. Of several, the best counts."""

    rule: Literal["natural-armor"] = "natural-armor"
    amount: int


class CountsAsGang(BaseRule):
    rule: Literal["gang"] = "gang"
    size: Literal["small", "medium", "large"]
    # It holds for these moves. Without any, it holds in a battle.
    moves: tuple[str, ...] = ()


class Source(BaseRule):
    """The character has what these moves need, so they are listed with the character's own."""

    rule: Literal["source"] = "source"
    moves: tuple[str, ...]


class NoLifestyle(BaseRule):
    rule: Literal["no-lifestyle"] = "no-lifestyle"
    # The key of a tick on the sheet that suspends it.
    unless: str = ""


class Perk(BaseRule):
    """Changes how a move, or a module's own rule, is played. Without `moves` it holds for all.

    - `answer`: the player answers the prompts in `of`, in place of the MC.
    - `one-die`: one die is rolled with nothing added, and its upper half is a full success.
    - `lend`: another character may roll this one's stats in `of`.
    - `no-armor`: armor adds nothing to a roll, except that of a machine with one of the tags in `of`.
    - `data-points`: each tier in `amounts` gives that many.
    - `share`: those who were there get each Data Point too.
    - `treat`, `mend`: injuries, or breakages, of the severities in `of` can be cleared.
    - `upgrade`: a treatment can be one more upgrade for an asset.
    - `no-debt`: a favor or a refusal adds none.
    """

    rule: Literal["perk"] = "perk"
    perk: Literal[
        "answer", "one-die", "lend", "no-armor", "data-points", "share", "treat", "mend", "upgrade", "no-debt"
    ]
    moves: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
    amounts: dict[str, Annotated[int, Field(ge=1, le=10)]] = {}
    # What it does, in two or three words for its tick box.
    does: str = ""


Rule = Annotated[Swap | Bonus | NaturalArmor | CountsAsGang | Source | NoLifestyle | Perk, Field(discriminator="rule")]
