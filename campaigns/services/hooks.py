"""Where higher apps register, in `AppConfig.ready()`, what should follow from things that happen here."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaigns.models import Event, Member
    from campaigns.services.action import Action

session_started: list[Callable[[Action], None]] = []
# Called once the entry for a session's start is written, for what has entries of its own.
session_under_way: list[Callable[[Action], None]] = []
session_ended: list[Callable[[Action], None]] = []
member_removed: list[Callable[[Action, Member], None]] = []
# Called once for every action, undo included, when its own entries and its `afterwards` are done. A hook reads what
# changed from `action.entries`, and may log more, which later hooks then see. Every roll runs these, so a hook should
# make no query unless something that it follows has changed.
before_commit: list[Callable[[Action], None]] = []
# Called with the entries that a player is about to undo, to refuse if they could no longer do those things.
before_undo: list[Callable[[Action, list[Event]], None]] = []
# Given a character's id, the id of the member who plays them, if anyone does.
player_of: list[Callable[[Action, str], str | None]] = []
