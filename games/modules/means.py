"""Modules for what a character has to spend or to use."""

from games.format.module import Module

BARTER = Module(
    key="barter",
    name="barter",
    summary="Characters keep barter, and pay for their lifestyle as a session starts.",
    prompts=("cover-lifestyle", "lifestyle"),
    entries=("gig",),
    fields=("barter",),
    counters=("Barter",),
    slots=("in_hand", "new_numbers", "print_in_hand", "settings_options", "table_actions"),
    hooks={"session_started": "characters.services.barter.ask_for_lifestyle"},
)

WANTS = Module(
    key="wants",
    name="wants",
    summary="What a character rules or leads pays a surplus in good times, and has wants in bad ones.",
    is_feature=False,
    needs=("barter",),
    prompts=("want",),
    functions=("every-want", "surplus"),
)

ASSETS = Module(
    key="assets",
    name="assets",
    summary="Each piece of gear has a class.",
    prompts=("upgrade",),
    perks=("upgrade",),
    slots=("gear_rating",),
    hooks={"session_ended": "moves.services.upgrades.lapse"},
)

SHIPS = Module(
    key="ships",
    name="ship sheet",
    summary="The crew shares a ship, which has sections that break and a hold for cargo.",
    is_feature=False,
    needs=("injuries",),
    parts=("ship_sections",),
    slots=("campaign_links", "card_actions"),
)

DATA_POINTS = Module(
    key="data-points",
    name="data points",
    summary="What a character has found out can be spent after a roll, for +1.",
    prompts=("share", "spend-data-point"),
    effects=("data-point",),
    functions=("spend-data-point",),
    perks=("data-points", "share"),
    fields=("data_points",),
    sections=("data_points",),
    slots=("print_sections",),
)
