"""Locks, open systems and retaliations to come."""

from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from characters.models import Character
from moves.models import Marker
from moves.selectors.markers import marker_on

_TEXTS = {
    Marker.Kind.PATCH_UP_LOCK: "{roller} can do no more for {target}",
    Marker.Kind.COMMAND_LOCK: "No more orders for {target} until their trouble is dealt with",
    Marker.Kind.OPEN_SYSTEM: "{Target} is open to Interface moves",
}


def mark(action: Action, kind: str, roller: Character, context: dict[str, Any]) -> None:
    if existing := marker_on(kind, roller, context["target_id"], context["target_name"]):
        action.rely_on(existing)
    else:
        only_for = roller if kind == Marker.Kind.PATCH_UP_LOCK else None
        add(action, Marker(kind=kind, character=only_for, text=_TEXTS[Marker.Kind(kind)].format_map(context)), context)


def add(action: Action, marker: Marker, context: dict[str, Any]) -> None:
    marker.target_id, marker.target_name = context["target_id"], context["target_name"]
    action.add(marker, Shown(marker.get_kind_display(), new=marker.target_name))


def clear(*, actor: Member, marker: Marker) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        marker = action.fresh(marker)
        action.remove(marker)
        text = f"No longer in force: {marker.text}."
        action.log("marker", text, about=[marker.character_id, marker.target_id], secret=marker.is_secret)
