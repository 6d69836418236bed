"""Putting the cast, threats, pages and gear in order."""

from collections.abc import Sequence

from campaigns.models import CampaignRow, Member, Order
from campaigns.selectors.access import require_mc
from campaigns.selectors.order import by_ids
from campaigns.services.action import Action, act
from characters.models import Character
from characters.selectors.order import NOUNS, gear_in_order, rows_in_order
from characters.services.steps import take_control
from common.errors import Invalid
from common.words import possessive


def order_list(*, actor: Member, of: str, ids: Sequence[str]) -> list[str]:
    """It is logged for the MCs alone, since it may be only hidden things that move."""
    with act(actor) as action:
        require_mc(action.actor)
        ids = _rearrange(action, of, rows_in_order(action.actor, of), ids)
        action.log_if_changed("edit", f"{action.actor} puts {NOUNS[of]} in order.", secret=True)
    return ids


def order_gear(*, actor: Member, character: Character, ids: Sequence[str]) -> list[str]:
    with act(actor) as action:
        character = take_control(action, character)
        ids = _rearrange(action, character.gear_list, gear_in_order(action.actor, character), ids)
        text = f"{action.actor} puts {possessive(character)} {action.game.words.gear} in order."
        action.log_if_changed("edit", text, about=[character.pk])
    return ids


def _rearrange(action: Action, of: str, rows: Sequence[CampaignRow], ids: Sequence[str]) -> list[str]:
    """A row may come or go while someone is sorting, so `ids` need not be exactly those of the list."""
    before, after = [row.pk for row in rows], [row.pk for row in by_ids(ids, rows)]
    if set(ids).isdisjoint(before):
        raise Invalid("ids", "None of those is in this list.")
    if after != before:
        order = action.first(Order.objects.filter(of=of)) or action.store(Order(of=of))
        action.set(order, "ids", after)
    return after
