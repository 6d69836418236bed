"""The shape of a module: a rule too particular for data, which a game switches on by listing it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Literal

# Each is called with the action, and then with what is given here.
Hook = Literal[
    "session_started",  # a character who is in play
    "session_ended",  # a character who is in play
    "came_into_play",  # a character who is new, or back
    "hx_round_played",  # the character
    "sheet_edited",  # the fields that are about to be written, which it may refuse
    "experience_marked",  # a character and how many marks; without this hook they are added to a tally
    "own_move_renamed",  # the move, its old name and its new one; a name is empty where there is no move
]
# The places that pages leave for modules, with `{% slot "name" %}`.
Slot = Literal[
    "campaign_links",
    "card_actions",
    "card_fields",
    "cast_factions",
    "cast_page",
    "details_actions",
    "details_fields",
    "experience_mark",
    "gear_fields",
    "gear_rating",
    "harm_button",
    "harm_gauge",
    "in_hand",
    "new_concept",
    "new_numbers",
    "new_sections",
    "new_texts",
    "party_line",
    "party_tags",
    "print_experience",
    "print_harm",
    "print_in_hand",
    "print_sections",
    "print_stat",
    "print_texts",
    "settings_options",
    "sheet_texts",
    "stat_name",
    "table_actions",
    "vitals_line",
    "vitals_tags",
]


@dataclass(frozen=True, eq=False, kw_only=True)
class Module:
    key: str
    # As in "This game has no ...".
    name: str
    summary: str
    # Whether the API's `features` lists it.
    is_feature: bool = True

    # What a game must have in order to list it: other modules, stats, moves, and the wording of its own prompts.
    needs: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()

    # The lists in a game's file that mean nothing without it.
    parts: tuple[str, ...] = ()
    # What moves can use only with it: kinds of effect, functions to run, things to roll, and perks.
    effects: tuple[str, ...] = ()
    functions: tuple[str, ...] = ()
    rolls: tuple[str, ...] = ()
    perks: tuple[str, ...] = ()
    # Its fields of a character, as the API names them, and those that a move can roll as if they were counters.
    fields: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    # Its kinds of log entry.
    entries: tuple[str, ...] = ()

    # How many moves of their own a character has before the next must be bought with experience.
    free_moves: int | None = None
    # Whether it makes the campaign's clocks countdowns.
    counts_down: bool = False

    # Its sections of the sheet.
    sections: tuple[str, ...] = ()
    # Each is filled by `templates/modules/KEY/SLOT.html`.
    slots: tuple[Slot, ...] = ()
    # Dotted paths, since the functions are in the apps, which this package can't import.
    hooks: Mapping[Hook, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lacks:
    """What a game goes without, because it belongs to modules that the game doesn't list."""

    effects: frozenset[str]
    entries: frozenset[str]
    fields: frozenset[str]
    parts: frozenset[str]
    perks: frozenset[str]
    prompts: frozenset[str]
    rolls: frozenset[str]
    sections: frozenset[str]

    @classmethod
    def of(cls, every: Collection[Module], listed: Collection[Module]) -> "Lacks":
        """What two modules share, either of them brings."""

        def brought(modules: Collection[Module], part: str) -> frozenset[str]:
            return frozenset(name for module in modules for name in getattr(module, part))

        return cls(**{part.name: brought(every, part.name) - brought(listed, part.name) for part in fields(cls)})
