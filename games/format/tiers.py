"""A game's dice, and the tiers that their totals fall in."""

import re
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from games.format.base import Data

TIER_LENGTH = 8
MOST_DICE = 6
MOST_SIDES = 100
USUAL_DICE = (6, 6)
# The key of the one outcome of a move that rolls no dice.
ALWAYS = "always"

# A range of totals as people write it: `6-`, `7-9`, `12` or `10+`.
RANGE = r"^-?[0-9]{1,3}(\+|-|-[0-9]{1,3})?$"
TierKey = Annotated[str, StringConstraints(pattern=RANGE, max_length=TIER_LENGTH)]
# How many sides each die has.
Dice = Annotated[tuple[Annotated[int, Field(ge=2, le=MOST_SIDES)], ...], Field(min_length=1, max_length=MOST_DICE)]
Tone = Literal["bad", "mixed", "good", "calm"]


class Tier(Data):
    """It runs from the start of its range to the start of the next tier's, so no total is left out."""

    key: TierKey
    # As a label and in a sentence: "Miss" and "a miss". Without them it goes by its range.
    name: str = ""
    phrase: str = ""
    # Where high is bad, its usual name would mislead.
    adverse_name: str = ""
    tone: Tone = "calm"
    # What it means for a move that doesn't say. It may name `{master}`.
    result: str = ""
    # Only a move with an outcome for it has this tier. For any other, the total stays in the tier below.
    optional: bool = False
    # Only an advanced move has it, and a search for the tier below finds it too.
    advanced: bool = False

    def __str__(self) -> str:
        return self.phrase or self.label

    @property
    def label(self) -> str:
        return self.name or self.range

    @property
    def short_label(self) -> str:
        """For where there is room for only a few letters."""
        return self.label if len(self.label) <= len("10–11") else self.range

    @property
    def range(self) -> str:
        return re.sub(r"(?<=[0-9])-", "–", self.key)

    @property
    def start(self) -> int:
        """The first number of its range. The lowest tier also takes every total below that."""
        return int(re.split(r"(?<=[0-9])[+-]", self.key)[0])

    @property
    def is_for_every_move(self) -> bool:
        return not (self.optional or self.advanced)

    @property
    def adverse_tone(self) -> Tone:
        opposites: dict[Tone, Tone] = {"good": "bad", "bad": "calm"}
        return opposites.get(self.tone, self.tone)
