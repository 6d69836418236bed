"""Modules for what a character has to spend or to use."""

from games.format.module import Module

BARTER = Module(
    key="barter",
    name="barter",
    summary="Characters keep barter, and pay for their lifestyle as a session starts.",
    prompts=("lifestyle",),
    fields=("barter",),
    counters=("Barter",),
    slots=("in_hand", "new_numbers", "print_in_hand", "settings_options"),
    hooks={"session_started": "characters.services.sessions.ask_for_lifestyle"},
)

ASSETS = Module(
    key="assets",
    name="assets",
    summary="Each piece of gear has a class.",
    slots=("gear_rating",),
)

DATA_POINTS = Module(
    key="data-points",
    name="data points",
    summary="What a character has found out can be spent after a roll, for +1.",
    effects=("data-point",),
    fields=("data_points",),
    sections=("data_points",),
    slots=("print_sections",),
)
