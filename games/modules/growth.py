"""Modules for earning experience, and for spending it."""

from games.format.module import Module

HIGHLIGHTS = Module(
    key="highlights",
    name="highlights",
    summary="Two stats are highlighted, and rolling either marks experience.",
    prompts=("highlight", "highlight-picker"),
    fields=("highlights",),
    slots=("details_actions", "print_stat", "stat_name"),
    hooks={
        "session_started": "characters.services.highlights.ask_at_session_start",
        "hx_round_played": "characters.services.highlights.ask_for_missing",
        "came_into_play": "characters.services.highlights.ask_of_newcomer",
        "sheet_edited": "characters.services.highlights.check_edit",
    },
)

EXPERIENCE_TRACK = Module(
    key="experience-track",
    name="experience track",
    summary="A full track of experience earns an improvement.",
    prompts=("block-options", "improvement", "improvement-detail", "second-character"),
    functions=("new-playbook",),
    fields=("advanced", "improvements", "ticks"),
    sections=("experience",),
    slots=("details_fields", "experience_mark", "print_experience", "print_texts"),
    hooks={
        "experience_marked": "characters.services.experience.mark_track",
        "sheet_edited": "characters.services.experience.check_edit",
    },
)

TRIGGERS = Module(
    key="triggers",
    name="triggers",
    summary="Each character has a trigger, which gives everyone experience once a session.",
    fields=("trigger",),
    sections=("advancement",),
    slots=("new_texts", "party_line", "print_experience"),
)

SKILLS = Module(
    key="skills",
    name="skills",
    summary="A character’s own moves are skills, and those after the fourth cost experience.",
    free_moves=4,
)
