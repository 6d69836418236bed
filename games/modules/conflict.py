"""Modules for danger, and for what it does to people."""

from games.format.module import Module

HARM_CLOCK = Module(
    key="harm-clock",
    name="harm clock",
    summary="Weapons do harm, armor takes some off, and the rest fills a clock.",
    stats=("hard", "weird"),
    moves=("harm-roll",),
    prompts=("harm-effect", "harm-roll", "inflict-harm", "untenable"),
    effects=("harm", "heal"),
    functions=("offer-harm",),
    fields=("armor", "harm", "stabilized"),
    entries=("harm", "heal"),
    sections=("harm",),
    slots=(
        "card_actions",
        "card_fields",
        "gear_fields",
        "gear_rating",
        "harm_button",
        "harm_gauge",
        "print_harm",
        "vitals_line",
    ),
)

INJURIES = Module(
    key="injuries",
    name="injuries",
    summary="Injuries fill slots by severity, and can leave debilities.",
    moves=("brace",),
    prompts=("brace", "brace-miss", "consequences", "fatal", "patch-up"),
    functions=("ask-what-else", "injure", "offer-treatment"),
    perks=("mend", "treat"),
    fields=("armor", "debilities", "injuries", "toughness"),
    sections=("injuries",),
    slots=("details_fields", "harm_button", "party_tags", "print_harm", "vitals_tags"),
    hooks={"own_move_renamed": "characters.services.custom_moves.note_toughness"},
)

BATTLES = Module(
    key="battles",
    name="battles",
    summary="Fights in rounds, where each side spends its points in secret.",
    needs=("harm-clock",),
    moves=("under-fire",),
    prompts=(
        "battle-decision",
        "battle-defy",
        "battle-offer",
        "boarding-miss",
        "fight-back",
        "go-aggro",
        "personal-action",
        "pursuit",
        "terrain-danger",
        "v-harm",
        "v-harm-roll",
    ),
    parts=("fights", "terrain"),
    functions=("battle-points", "board", "v-harm"),
    entries=("battle", "reveal"),
    slots=("settings_options",),
)

BATTLE_MOVES = Module(
    key="battle-moves",
    name="battle moves",
    summary="A single move settles a fight or a chase, and harm is exchanged in it.",
    is_feature=False,
    needs=("battles",),
    prompts=("exchange-harm",),
    effects=("exchange",),
    functions=("offer-battle", "shoulder", "strain"),
)

THREATS = Module(
    key="threats",
    name="threats",
    summary="Threats are prepared in secret and placed on a map, and their clocks count down to midnight.",
    parts=("threat_kinds",),
    counts_down=True,
)
