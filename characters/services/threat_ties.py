"""A threat's cast, and its links to other threats. Either end may be hidden, so callers log these for the MCs alone."""

from collections.abc import Iterable, Sequence

from django.db.models import Q

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.models import CastMember, Threat, ThreatLink, ThreatMember
from characters.selectors.cast import visible_cast
from common.errors import Invalid
from common.words import folded


def set_members(action: Action, threat: Threat, ids: Sequence[str]) -> None:
    """Someone who has left the cast keeps their row, so that undoing that brings them back to the threat too."""
    wanted = {each.pk: each for each in action.all(visible_cast(action.actor).filter(pk__in=ids))}
    if wanted.keys() != set(ids):
        raise Invalid("members", "This campaign has no such cast member.")
    for row in action.all(ThreatMember.objects.filter(threat=threat, member__removed=False).select_related("member")):
        if not wanted.pop(row.member_id, None):
            action.remove(row, Shown("Cast", old=row.member.name))
    for member in wanted.values():
        join(action, threat, member)


def add_by_name(action: Action, threat: Threat, names: Iterable[str]) -> None:
    """A name that nobody in the cast has makes a hidden NPC."""
    cast = {folded(each.name): each for each in action.all(visible_cast(action.actor))}
    joined = set(ThreatMember.objects.filter(threat=threat).values_list("member", flat=True))
    for key, name in {folded(name): name for name in names}.items():
        member = cast.get(key) or action.add(CastMember(kind="npc", name=name))
        if member.pk not in joined:
            join(action, threat, member)


def join(action: Action, threat: Threat, member: CastMember) -> None:
    action.add(ThreatMember(threat=threat, member=member), Shown("Cast", new=member.name))


def set_links(action: Action, threat: Threat, ids: Sequence[str]) -> None:
    wanted = {each.pk: each for each in action.all(Threat.objects.filter(pk__in=ids))}
    if wanted.keys() != set(ids):
        raise Invalid("links", "This campaign has no such threat.")
    if threat.pk in wanted:
        raise Invalid("links", "A threat can’t be linked to itself.")
    for row in _links(action, threat):
        other = row.other if row.threat_id == threat.pk else row.threat
        if not wanted.pop(other.pk, None):
            action.remove(row, Shown("Link", old=other.name))
    for other in wanted.values():
        action.add(ThreatLink.between(threat, other), Shown("Link", new=other.name))


def untie(action: Action, threat: Threat) -> None:
    for row in (*_links(action, threat), *action.all(ThreatMember.objects.filter(threat=threat))):
        action.remove(row)


def _links(action: Action, threat: Threat) -> list[ThreatLink]:
    return action.all(ThreatLink.objects.filter(Q(threat=threat) | Q(other=threat)).select_related("threat", "other"))
