"""Which rows go into a player's export. A table that is not listed here gives them none."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from battles.models import Battle, Combatant, Round, Spender
from campaigns.models import Boundary, CampaignRow, Event, Member, NotePage, Order, Prompt, Session
from campaigns.selectors import log, notebook, prompts
from characters import models as sheets
from characters.selectors import rulebook, threats
from characters.selectors.access import played_by
from characters.selectors.cast import visible_cast
from moves.models import Help, Marker, Roll
from pictures.models import Image
from pictures.selectors import images

Rows = QuerySet[Any]
# Takes the player and all of the campaign's rows.
Filter = Callable[[Member, Rows], Rows]


def visible(viewer: Member, model: type[CampaignRow]) -> Rows:
    rows = model._default_manager.filter(campaign_id=viewer.campaign_id)
    if model is Prompt:
        return prompts.answerable(viewer)
    if model is Image:
        return images.visible(viewer)
    if viewer.is_mc:
        return rows
    return FOR_PLAYERS[model](viewer, rows) if model in FOR_PLAYERS else rows.none()


def ordered_ids(viewer: Member) -> set[str]:
    """Of all that an order can name, what the viewer may see."""
    models = (sheets.CastMember, sheets.Threat, NotePage, sheets.Gear)
    return {pk for model in models for pk in visible(viewer, model).values_list("pk", flat=True)}


def _ordering_something_seen(viewer: Member, rows: Rows) -> Rows:
    seen = ordered_ids(viewer)
    return rows.filter(pk__in=[order.pk for order in rows if len(seen.intersection(order.ids)) > 1])


def _all(viewer: Member, rows: Rows) -> Rows:
    return rows


def _shown(viewer: Member, rows: Rows) -> Rows:
    return rows.filter(shown=True)


def _on_something_seen(viewer: Member, rows: Rows) -> Rows:
    return rows.filter(Q(machine=None) | Q(machine__in=visible_cast(viewer)))


def _not_others_secrets(viewer: Member, rows: Rows) -> Rows:
    return rows.filter(secret_of__in=["", *played_by(viewer)])


FOR_PLAYERS: dict[type[CampaignRow], Filter] = {
    **dict.fromkeys([Session, Boundary, Battle, Combatant, Round, Spender], _all),
    **dict.fromkeys([sheets.Character, sheets.Faction, sheets.Hx, sheets.Debt, sheets.Gear, sheets.Counter], _all),
    **dict.fromkeys([sheets.DataPoint, sheets.Hold, sheets.Improvement, sheets.Rewording, sheets.Playbook], _all),
    **dict.fromkeys([sheets.Threat, sheets.Clock], _shown),
    **dict.fromkeys([sheets.Injury, sheets.Debility, sheets.Cargo], _on_something_seen),
    **dict.fromkeys([Roll, sheets.Insight], _not_others_secrets),
    Event: lambda viewer, rows: log.visible(viewer),
    NotePage: lambda viewer, rows: notebook.pages(viewer),
    sheets.CastMember: lambda viewer, rows: visible_cast(viewer),
    sheets.CustomMove: lambda viewer, rows: rows.filter(pk__in=[row.pk for row in rulebook.custom_moves(viewer)]),
    sheets.ThreatLink: lambda viewer, rows: threats.visible_links(viewer),
    sheets.ThreatMember: lambda viewer, rows: threats.visible_members(viewer),
    Order: _ordering_something_seen,
    Help: lambda viewer, rows: rows.filter(Q(roll=None) | Q(roll__in=visible(viewer, Roll))),
    Marker: lambda viewer, rows: rows.filter(pk__in=[marker.pk for marker in rows if not marker.is_secret]),
}
