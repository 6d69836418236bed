"""Modules that say who a character is."""

from games.format.module import Module

PLAYBOOKS = Module(
    key="playbooks",
    name="playbooks",
    summary="Each character has a playbook, and the table can add its own.",
    parts=("playbooks",),
    fields=("playbook",),
    slots=("details_fields", "new_concept"),
)

CAREERS = Module(
    key="careers",
    name="careers",
    summary="Each character has two careers, an origin and a workspace.",
    parts=("careers", "origins", "start"),
    fields=("careers", "origin", "workspace"),
    slots=("details_fields", "new_concept", "sheet_texts"),
)
