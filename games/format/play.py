"""How a game rolls, and how it marks experience."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from games.format.base import WIDEST_STAT, Data

# One more die is rolled, and the lowest or the highest is dropped.
Keep = Literal["", "best", "worst"]
Modifier = Annotated[int, Field(ge=-999, le=999)]
StatRange = tuple[Annotated[int, Field(ge=-WIDEST_STAT, le=0)], Annotated[int, Field(ge=1, le=WIDEST_STAT)]]


class Rolling(Data):
    # The roll form offers advantage and disadvantage.
    advantage: bool = False
    # Added to every roll of the game's dice.
    modifier: Modifier = 0
    # All of a roll's modifiers together count for no less, and no more.
    least: Modifier | None = None
    most: Modifier | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("least is above most")
        return self

    def limited(self, total: int) -> int:
        total = total if self.least is None else max(self.least, total)
        return total if self.most is None else min(self.most, total)


class Marking(Data):
    """Experience can always be marked by hand, and the module `highlights` marks it for a highlighted stat."""

    # The key of the sheet's field that takes the marks. Without one, they are the character's `experience`.
    field: str = ""
    on_miss: bool = False
    # With the module `experience-track`, this many marks give an improvement. A field's track has its own length.
    track: Annotated[int, Field(ge=1, le=20)] = 5
