"""The lists that help the MC run a game. All of it is words: nothing here changes a rule."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from common.lengths import LINE_LENGTH, NAME_LENGTH
from common.words import is_blank
from games.format.base import Data, Key

MOST_MOVES = 30


def _one_line(text: str) -> str:
    if is_blank(text):
        raise ValueError("it can’t be empty")
    return " ".join(text.split())


Name = Annotated[str, StringConstraints(max_length=NAME_LENGTH), AfterValidator(_one_line)]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH), AfterValidator(_one_line)]
Moves = Annotated[tuple[Line, ...], Field(max_length=MOST_MOVES)]


class ThreatType(Data):
    name: Name
    impulse: Line


class ThreatLists(Data):
    """What a threat of one kind chooses from."""

    types: Annotated[tuple[ThreatType, ...], Field(max_length=30)] = ()
    moves: Moves = ()


class FirstThreat(Data):
    """Something that a first session should leave behind."""

    text: Line
    # A threat of any of these kinds will do. The first is the one that is offered.
    kinds: Annotated[tuple[Key, ...], Field(min_length=1, max_length=10)]
    # One is wanted for each card of this kind that the characters own. The text may call the card `{name}`.
    for_each: Literal["", "gang", "vehicle", "ship"] = ""


class Desk(Data):
    # What the MC can do on a miss.
    moves: Moves = ()
    # For NPCs who are needed at once.
    names: tuple[Name, ...] = ()
    # By kind.
    threats: Annotated[dict[Key, ThreatLists], Field(max_length=30)] = {}
    first_session: Annotated[tuple[FirstThreat, ...], Field(max_length=20)] = ()
