"""What the JSON columns hold. A file is other people's data, so each is checked before it is stored."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from campaigns.rules import free_dice
from campaigns.rules.names import MOST_MENTIONS
from common.lengths import NAME_LENGTH
from games.format.base import WIDEST_STAT, Data, Key
from games.format.tiers import MOST_DICE, MOST_SIDES, TierKey
from pictures.rules.limits import MOST_ON_A_PAGE, MOST_PINS

Small = Annotated[int, Field(ge=-9999, le=9999)]
Stats = dict[str, Annotated[int, Field(ge=-WIDEST_STAT, le=WIDEST_STAT)]]
Words = list[str]
Ids = Annotated[list[Key], Field(max_length=5000)]
Counts = dict[str, Small]
BySide = dict[Literal["a", "b"], str]
Die = Annotated[int, Field(ge=1, le=MOST_SIDES)]
Dice = Annotated[list[Die], Field(max_length=MOST_DICE + 1)]
# A change's words: see `campaigns.rules.change.Shown`.
Shown = Annotated[Words, Field(min_length=4, max_length=5)]
# What a prompt or a roll was worded from.
Context = dict[str, Any]
PageImages = Annotated[list[Key], Field(max_length=MOST_ON_A_PAGE)]
_Position = Annotated[list[Annotated[float, Field(ge=0, le=1)]], Field(min_length=2, max_length=2)]
Pins = Annotated[dict[Key, _Position], Field(max_length=10 * MOST_PINS)]


class Open(Data):
    """A shape that later releases may add to."""

    model_config = ConfigDict(extra="allow")


class Learned(Data):
    """What a known move gave."""

    stats: Counts
    blocks: Words


class Modifier(Data):
    label: str
    value: Small


class SourcedModifier(Modifier):
    source: str


class Car(Data):
    name: str
    speed: Small
    handling: Small
    massive: Small
    armor: Small
    harm: Small
    vehicle: str


class Crowd(Data):
    weapon: Small
    armor: Small
    harm: Small


class Sum(Data):
    key: str
    name: str
    harm: Small
    working: str


class SpendLine(Data):
    option: str
    points: Small
    target: str
    note: str


class Told(Data):
    """A change as the log shows it, which is all that is kept of one that can't be undone."""

    model: str
    field: str
    subject: str | None
    old: Any
    new: Any
    shown: Shown
    outcome: bool


class Given(Data):
    """A change that a roll's outcome made, and that revising the roll would take back."""

    model: str
    row: str
    field: str
    subject: str | None
    old: Any
    new: Any
    shown: Shown | None
    outcome: bool
    slot: str
    links: Words
    derived: bool = False


class Reading(Open):
    dice: Dice
    sides: Dice = []
    dropped: Small | None = None
    typed: bool
    modifiers: list[Modifier]
    total: Small | None
    tier: TierKey | None
    result: str


class Revision(Reading):
    replaced: bool


class EntryData(Open):
    roll: str | None = None
    prompt_kind: str = ""


class RollData(EntryData, Reading):
    character: str | None
    name: str
    move: str
    title: str
    adverse: bool


class RevisionData(EntryData, Reading):
    roll: str
    old_total: Small
    old_tier: TierKey | Literal[""]


class BattleData(EntryData):
    battle: str


class RevealData(BattleData):
    spends: list[dict[str, Any]]
    results: Words


class Speaker(Open):
    id: str | None
    name: str


class PostData(EntryData):
    speaker: Speaker = Speaker(id=None, name="")
    mentions: Words = []
    to: Words = []
    to_names: Words = []
    named: Annotated[list[Annotated[str, Field(max_length=2 * NAME_LENGTH)]], Field(max_length=MOST_MENTIONS)] = []


class FreeDiceData(PostData):
    formula: str
    dice: Annotated[list[int], Field(max_length=free_dice.MOST_DICE)]
    sides: Annotated[list[int], Field(max_length=free_dice.MOST_DICE)]
    discarded: list[int]
    total: int


# By the entry's kind.
ENTRY_DATA: dict[str, type[Data]] = {
    "battle": BattleData,
    "dice": FreeDiceData,
    "note": PostData,
    "reveal": RevealData,
    "revision": RevisionData,
    "roll": RollData,
}
