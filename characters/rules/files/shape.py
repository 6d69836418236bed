"""Tenplus's own character file. Nothing in it is an id, so that it means the same in any campaign."""

from typing import Final

from characters.rules.recipe import Recipe
from games.format.base import Data, Value

FORMAT: Final = "tenplus-character"
VERSION: Final = 1


class Tally(Data):
    """Hx with a character, or a counter."""

    name: str
    value: int


class Debt(Tally):
    promised: str


class Hold(Data):
    # The key of a built-in move, or empty.
    move: str
    move_name: str
    subject: str
    amount: int
    options: list[str]
    for_mc: bool = False
    # The keys of the move's options that it can buy, if not all of them.
    only: list[str] = []
    secret: bool = False


class KnownMove(Data):
    # Empty for one that a table wrote, which goes by its name.
    key: str
    name: str
    # What it gave, which the sheet already counts.
    stats: dict[str, int] = {}
    blocks: list[str] = []


class Gear(Data):
    # The key of a ready-made item, or empty.
    item: str = ""
    name: str
    harm: int | None
    armor: int | None
    worn: bool
    ranges: list[str]
    tags: list[str]
    asset_class: int | None
    note: str


class Injury(Data):
    severity: str
    note: str


class Debility(Data):
    note: str
    major: bool
    stabilized: bool


class Answer(Data):
    question: str
    answer: str


class Sheet(Data):
    """Every character has every field, empty where its game has no use for it."""

    name: str
    status: str
    playbook: str
    careers: list[str]
    origin: str
    stats: dict[str, int]
    highlights: list[str]
    suspended_highlights: list[str]
    experience: int
    trigger: str
    armor: int
    harm: int
    stabilized: bool
    toughness: bool
    forward: int
    ongoing: int
    barter: int
    workspace: str
    look: str
    notes: str
    private_notes: str | None

    hx: list[Tally]
    debts: list[Debt]
    improvements: list[str]
    moves: list[Recipe]
    holds: list[Hold]
    gear: list[Gear]
    counters: list[Tally]
    injuries: list[Injury]
    debilities: list[Debility]
    data_points: list[str]

    built: bool = False
    known_moves: list[KnownMove] = []
    blocks: dict[str, str] = {}
    # Only those that have been set. The rest are worked out again.
    values: dict[str, Value] = {}
    advanced: list[str] = []
    # How often each line of the list of improvements has been taken.
    ticks: dict[str, int] = {}

    # These belong to a campaign's cast and to one session, so an import keeps them only as notes.
    owns: list[dict[str, str | int | bool | list[str]]] = []
    answers: list[Answer] = []


class CharacterFile(Data):
    format: str = FORMAT
    version: int = VERSION
    game: str
    character: Sheet
