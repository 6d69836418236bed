"""Adding, editing and removing what is listed on a sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from campaigns.errors import Conflict
from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.rules.game import Feature
from campaigns.rules.words import displayed
from campaigns.services.action import Action, act
from characters.models import CastMember, Character, DataPoint, Debility, Gear, Injury, Item
from characters.rules import injuries
from characters.selectors.access import Owner, owner_of, require_control
from characters.services.steps import change

I = TypeVar("I", bound=Item)  # noqa: E741

_NEEDS: dict[type[Item], Feature] = {DataPoint: "data-points", Debility: "injuries", Injury: "injuries"}


def add_item(*, actor: Member, owner: Owner, item: I) -> I:
    with _editing(actor, owner) as (action, owner):
        if feature := _NEEDS.get(type(item)):
            action.game.require(feature)
        if isinstance(owner, CastMember) and not owner.is_machine:
            raise Conflict(f"{owner} is not a ship or a machine.")
        if isinstance(item, Injury):
            slot = free_slot(action, owner, item.severity)
            if slot is None:
                raise Conflict(f"{owner} has no free slot at {item.severity} or above.")
            item.severity = slot
        put(action, owner, item)
    return item


def edit_item(*, actor: Member, item: I, **fields: Any) -> I:
    with _editing(actor, owner_of(item)) as (action, owner):
        item = action.fresh(item)
        for name, value in fields.items():
            set_field(action, owner, item, name, value)
    return item


def remove_item(*, actor: Member, item: Item) -> None:
    with _editing(actor, owner_of(item)) as (action, owner):
        take(action, owner, action.fresh(item))


def put(action: Action, owner: Owner, item: I) -> I:
    setattr(item, _link(owner), owner)
    item.campaign = action.campaign
    return action.add(item, Shown(_title(item), new=str(item), who=owner.name))


def take(action: Action, owner: Owner, item: Item) -> None:
    action.remove(item, Shown(_title(item), old=str(item), who=owner.name))


def set_field(action: Action, owner: Owner, item: Item, name: str, value: Any) -> None:
    action.set(item, name, value, Shown(item.label(name), displayed(getattr(item, name)), displayed(value), owner.name))


def items_of(action: Action, owner: Owner, model: type[I]) -> list[I]:
    return action.all(model._default_manager.filter(**{_link(owner): owner}))


def free_slot(action: Action, owner: Owner, severity: str) -> str | None:
    held = items_of(action, owner, Injury)
    tough = isinstance(owner, Character) and owner.toughness
    slot = injuries.free_slot(severity, [injury.severity for injury in held], tough)
    if slot != severity:
        for injury in held:
            action.rely_on(injury)
    if tough:
        action.rely_on(owner, "toughness")
    return slot


@contextmanager
def _editing(actor: Member, owner: Owner) -> Iterator[tuple[Action, Owner]]:
    with act(actor) as action:
        owner = action.fresh(owner)
        require_control(action.actor, owner)
        worn = _worn_armor(action, owner)
        yield action, owner
        if (now_worn := _worn_armor(action, owner)) != worn:
            change(action, owner, "armor", now_worn or 0)
        action.log_edit(owner, secret=isinstance(owner, CastMember) and not owner.shown)


def _worn_armor(action: Action, owner: Owner) -> int | None:
    """The best armor among what is worn. Armor doesn't add up."""
    gear = items_of(action, owner, Gear) if isinstance(owner, Character) else []
    return max((each.armor for each in gear if each.worn and each.armor is not None), default=None)


def _link(owner: Owner) -> str:
    return "character" if isinstance(owner, Character) else "machine"


def _title(item: Item) -> str:
    return item.noun[0].upper() + item.noun[1:]
