"""Which rows go into a player's export. A table that is not listed here gives them none."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from battles.models import Battle, Combatant, Round, Spender
from campaigns.models import Boundary, CampaignRow, Event, Member, NotePage, Prompt, Session
from campaigns.selectors import log, notebook, prompts
from characters import models as sheets
from characters.selectors import rulebook
from characters.selectors.access import played_by
from characters.selectors.cast import visible_cast
from moves.models import Help, Marker, Roll

Rows = QuerySet[Any]
# Takes the player and all of the campaign's rows.
Filter = Callable[[Member, Rows], Rows]


def visible(viewer: Member, model: type[CampaignRow]) -> Rows:
    rows = model._default_manager.filter(campaign_id=viewer.campaign_id)
    if model is Prompt:
        return prompts.answerable(viewer)
    if viewer.is_mc:
        return rows
    return FOR_PLAYERS[model](viewer, rows) if model in FOR_PLAYERS else rows.none()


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
    Help: lambda viewer, rows: rows.filter(Q(roll=None) | Q(roll__in=visible(viewer, Roll))),
    Marker: lambda viewer, rows: rows.filter(pk__in=[marker.pk for marker in rows if not marker.is_secret]),
}
