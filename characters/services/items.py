"""Adding, editing and removing what is listed on a sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db.models import Q

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import Cargo, CastMember, Character, Counter, CustomMove, DataPoint, Debility, Gear, Injury, Item
from characters.rules import injuries
from characters.selectors.access import Owner, owner_of, require_control
from characters.services import armor, pieces
from common.errors import Conflict
from common.words import capitalized, displayed, folded

I = TypeVar("I", bound=Item)  # noqa: E741

_NEEDS: dict[type[Item], str] = {Cargo: "ships", DataPoint: "data-points", Debility: "injuries", Injury: "injuries"}


def add_item(*, actor: Member, owner: Owner, item: I) -> I:
    with _editing(actor, owner) as (action, owner):
        if module := _NEEDS.get(type(item)):
            action.game.require(module)
        if isinstance(owner, CastMember) and not owner.is_machine:
            raise Conflict(f"{owner} is not a ship or a machine.")
        if isinstance(item, Cargo) and not (isinstance(owner, CastMember) and owner.kind == "ship" and owner.crew):
            raise Conflict(f"{owner} is not the crew’s ship, so it has no hold.")
        if isinstance(item, Injury):
            item.severity = _require_slot(action, owner, item.severity)
        put(action, owner, item)
    return item


def edit_item(*, actor: Member, item: I, **fields: Any) -> I:
    with _editing(actor, owner_of(item)) as (action, owner):
        item = action.fresh(item)
        if isinstance(item, Counter) and "name" in fields:
            _rename_in_moves(action, item, fields["name"])
        if isinstance(item, Injury):
            _move_to_slot(action, owner, item, fields.pop("severity", item.severity))
        if isinstance(item, Gear):
            if fields.get("tags") == item.present_tags:
                del fields["tags"]
            fields = pieces.pass_on(action, item, fields)
        for name, value in fields.items():
            set_field(action, owner, item, name, value)
    return item


def remove_item(*, actor: Member, item: Item) -> None:
    with _editing(actor, owner_of(item)) as (action, owner):
        item = action.fresh(item)
        if isinstance(item, Gear):
            pieces.release(action, item)
        take(action, owner, item)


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


def _require_slot(action: Action, owner: Owner, severity: str) -> str:
    slot = free_slot(action, owner, severity)
    if slot is None:
        raise Conflict(f"{owner} has no free slot at {severity} or above.")
    return slot


def _move_to_slot(action: Action, owner: Owner, injury: Injury, severity: str) -> None:
    """Recorded as leaving one slot and taking another, so that no undo can fill either twice."""
    if severity != injury.severity:
        take(action, owner, injury)
        injury.severity = _require_slot(action, owner, severity)
        put(action, owner, injury)


def _rename_in_moves(action: Action, counter: Counter, name: str) -> None:
    """Its owner's moves take the new name. Everyone's moves can't, so the counter keeps the one they know it by."""
    moves = CustomMove.objects.filter(Q(character=counter.character_id) | Q(character=None))
    for move in action.all(moves):
        if move.recipe.rolls != "counter" or folded(move.recipe.counter) != folded(counter.name):
            continue
        if move.character_id:
            action.set(move, "definition", {**move.definition, "counter": name})
        elif name != counter.name:
            action.set(counter, "rolled_as", counter.name)


@contextmanager
def _editing(actor: Member, owner: Owner) -> Iterator[tuple[Action, Owner]]:
    with act(actor) as action:
        owner = action.fresh(owner)
        require_control(action.actor, owner)
        yield action, owner
        if isinstance(owner, Character):
            armor.work_out(action, owner)
        action.log_edit(owner, secret=isinstance(owner, CastMember) and not owner.shown)


def _link(owner: Owner) -> str:
    return "character" if isinstance(owner, Character) else "machine"


def _title(item: Item) -> str:
    return capitalized(item.noun)
