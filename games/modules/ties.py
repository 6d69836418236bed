"""Modules for what lies between people."""

from games.format.module import Module

HX = Module(
    key="hx",
    name="Hx",
    summary="How well each character knows each other, which they roll to help or interfere.",
    prompts=("hx-newcomer", "hx-question", "session-end"),
    effects=("help", "hx"),
    rolls=("hx",),
    fields=("hx",),
    entries=("hx",),
    sections=("hx",),
    slots=("cast_page", "new_sections", "print_sections"),
    hooks={"session_ended": "characters.services.sessions.ask_who_knows_them"},
)

SPECIALS = Module(
    key="specials",
    name="specials",
    summary="When two players agree that their characters are intimate, each playbook’s special applies.",
    is_feature=False,
    needs=("playbooks",),
    prompts=("special-roll",),
    entries=("special",),
    slots=("settings_options", "table_actions"),
    hooks={"session_ended": "moves.services.specials.forget"},
)

LEVERAGE = Module(
    key="leverage",
    name="leverage",
    summary="Manipulating an NPC takes a promise. A player’s character is offered a carrot or a stick.",
    is_feature=False,
    prompts=("erase-highlight", "give-promise", "leverage", "manipulated", "promise"),
    functions=(
        "leverage",
        "manipulate",
    ),
)

GETTING_INVOLVED = Module(
    key="getting-involved",
    name="getting involved",
    summary="Stepping in moves someone else’s roll up or down a tier.",
    is_feature=False,
    prompts=("get-involved",),
    functions=("offer-shift",),
)

DEBT = Module(
    key="debt",
    name="Debt",
    summary="Characters owe factions, who can call it in.",
    is_feature=False,
    prompts=("debt-called",),
    perks=("no-debt",),
    fields=("debts",),
    entries=("debt",),
    sections=("debts",),
    slots=("cast_factions", "print_sections"),
)
