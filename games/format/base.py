from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from common.lengths import KEY_LENGTH

# No game's stats go further from 0.
WIDEST_STAT = 20

Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=KEY_LENGTH)]
# What a sheet's field can hold.
Value = bool | int | str | list[str]
# Whether a move's target is a player's character. Left empty, it doesn't matter.
Against = Literal["", "pc", "npc"]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Option(Data):
    key: str
    label: str
    # The log's sentence when this is chosen.
    says: str = ""
    # An option such as "something else" means nothing without the answer's text.
    needs_text: bool = False
    # The page asks for the text, or answers through one of its forms. A program need do neither.
    leads_to: Literal["", "text", "move-form", "improvement-form", "block-form", "character-form"] = ""
