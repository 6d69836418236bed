from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from common.lengths import KEY_LENGTH
from games.format import fields as sheet_fields
from games.format.base import Data, Key
from games.format.effects import Effect

# The keys of the lines for a move of one's own playbook, and for one of any other.
OWN, BORROW = "own", "borrow"
LineKey = Annotated[str, StringConstraints(pattern=r"^(stat:)?[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=KEY_LENGTH)]


class Look(Data):
    """One side of how someone looks, such as their eyes. The options are whole phrases: "tired eyes"."""

    label: str
    options: tuple[str, ...]


class GearChoice(Data):
    key: Key
    label: str
    # The keys of the game's gear.
    options: tuple[str, ...]
    count: int = 1
    # Fewer may be taken, or none.
    optional: bool = False


class MoveList(Data):
    """Some of a playbook's moves. How many to pick is only said, in its text."""

    label: str
    text: str = ""
    moves: tuple[str, ...]


class HxQuestion(Data):
    text: str
    value: int
    # Any number of characters can be its answer, not just one.
    several: bool = False


class HxRound(Data):
    questions: tuple[HxQuestion, ...]
    # What those not named get. With several, the player picks for each, and the first is the default.
    rest: tuple[int, ...] = Field(min_length=1)
    rest_text: str = ""
    # Each of the others has to be the answer to one question.
    everyone: bool = False


class Improvement(Data):
    """A line of a playbook's list. `stat:KEY`, `own` and `borrow` need no more than their key."""

    key: LineKey
    label: str = ""
    times: int = 1
    # How high a stat may go by it.
    most: int = 2
    effects: tuple[Effect, ...] = ()
    # What it does that no effect can, and to how many moves if it advances them.
    does: Literal["", "advance", "any-stat", "change-playbook", "retire", "second-character"] = ""
    count: int = 1
    # It joins the list after this many improvements, and once the line with this key has been taken.
    after: int = 0
    needs: str = ""

    @property
    def stat(self) -> str:
        return self.key.removeprefix("stat:") if self.key.startswith("stat:") else ""

    @property
    def title(self) -> str:
        usual = {OWN: "A move from this playbook", BORROW: "A move from another playbook"}
        return self.label or (f"+1 {self.stat}" if self.stat else usual.get(self.key, self.key))


class Playbook(Data):
    key: str
    name: str
    # What playing one is like, in a line and in a paragraph.
    summary: str = ""
    text: str = ""
    names: tuple[str, ...] = ()
    looks: tuple[Look, ...] = ()
    # Each line holds one value per stat, in the game's order.
    stat_lines: tuple[tuple[int, ...], ...] = ()
    # What may be changed in its one line.
    stats_text: str = ""
    # Those that only its sheets have, or have differently.
    fields: tuple[sheet_fields.Field, ...] = ()
    # A new character has those of `moves` that are `given`, and picks `picks` more.
    moves: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    picks: int = 0
    # With these, any number may be picked.
    move_lists: tuple[MoveList, ...] = ()
    gear: tuple[GearChoice, ...] = ()
    barter: int = 0
    # What every one of them starts with: blocks, and gear that is not a choice.
    gains: tuple[Effect, ...] = ()
    hx: HxRound | None = None
    improvements: tuple[Improvement, ...] = ()
    # The key of its special.
    special: str = ""
    gigs: tuple[str, ...] = ()

    @property
    def noun(self) -> str:
        """Its name, to follow “the” or “a”."""
        return self.name[4:] if self.name.lower().startswith("the ") else self.name
