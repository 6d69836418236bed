"""Locks, open systems and retaliations to come."""

from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.watching import changes_to
from characters.models import Character
from common.words import ending
from moves.models import Marker
from moves.selectors.markers import marker_on

_TEXTS = {
    Marker.Kind.PATCH_UP_LOCK: "{roller} can do no more for {target}",
    Marker.Kind.COMMAND_LOCK: "No more orders for {target} until their trouble is dealt with",
    Marker.Kind.OPEN_SYSTEM: "{Target} is open to Interface moves",
}


def mark(action: Action, kind: str, roller: Character, context: dict[str, Any]) -> None:
    """Each roll makes its own, even of what is already so. Revising one roll then leaves another's standing."""
    if existing := marker_on(kind, roller, context["target_id"], context["target_name"]):
        action.rely_on(existing)
    only_for = roller if kind == Marker.Kind.PATCH_UP_LOCK else None
    add(action, Marker(kind=kind, character=only_for, text=_TEXTS[Marker.Kind(kind)].format_map(context)), context)


def add(action: Action, marker: Marker, context: dict[str, Any]) -> None:
    marker.target_id, marker.target_name = context["target_id"], context["target_name"]
    action.add(marker, Shown(marker.get_kind_display(), new=marker.target_name))


def clear(*, actor: Member, marker: Marker) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        marker = action.fresh(marker)
        for each in action.all(Marker.objects.filter(kind=marker.kind)):
            if each.repeats(marker):
                action.remove(each)
        text = f"No longer in force: {marker.text}."
        action.log("marker", text, about=[marker.character_id, marker.target_id], secret=marker.is_secret)


def follow_cast(action: Action) -> None:
    """Locks and open systems go with whatever leaves the cast. A retaliation may still come."""
    changes = changes_to(action, "characters.castmember.removed")
    if removed := [change.row for change in changes if change.field and change.new]:
        for marker in action.all(Marker.objects.filter(target_id__in=removed).exclude(kind=Marker.Kind.RETALIATION)):
            action.remove(marker)
        action.add_to_last_entry()


def _plan_retaliation(answer: prompts.Answer) -> None:
    context = answer.context
    text = f"{answer.choice.capitalize()}, for {context['roller']}’s breach of {context['target']}"
    marker = Marker(kind=Marker.Kind.RETALIATION, text=(text + ending(answer.text)).removesuffix("."))
    add(answer.action, marker, context)
    answer.log(secret=True)


PROMPTS = {"retaliation": prompts.Kind(_plan_retaliation)}
