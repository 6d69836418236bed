"""Filling in a sheet's fields by hand, by the rules."""

from collections.abc import Iterable, Mapping

from campaigns.services import notes
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.selectors.values import block_of, blocks_of, fields_of, locate
from characters.services import values
from common.errors import Invalid
from games.format.base import Value
from games.rules import picks, typed
from games.rules.blocks import Owned, own_fields


def fill_new(action: Action, character: Character, given: Mapping[str, Value], *, override: bool = False) -> None:
    """For a new sheet. A derived value that is given is meant, even if it is the one that the block starts with."""
    fill(action, character, given, override=override and action.actor.is_mc)
    for key, value in given.items():
        owned, field = locate(character, key) or (None, None)
        if owned and field and field.derived and not field.hidden:
            values.store(action, character, owned, field, typed.read(field, value))


def fill(
    action: Action,
    character: Character,
    given: Mapping[str, Value],
    previous: Mapping[str, str] | None = None,
    *,
    override: bool = False,
) -> None:
    """A value that is sent back as it was is no change. With `override`, the rules of picking are waived."""
    if unknown := given.keys() - fields_of(character).keys():
        raise Invalid("values", f"{min(unknown)}: This sheet has no such field.")
    for owned in blocks_of(character):
        changes = _changes(owned, given)
        _check(action, owned, changes, previous or {}, override=override)
        for field in owned.filled.in_order(changes):
            values.store(action, character, block_of(character, owned.key) or owned, field, changes[field.key])


def card_changes(
    action: Action, stored: Mapping[str, Value], given: Mapping[str, Value], previous: Mapping[str, str]
) -> dict[str, Value]:
    """What is new in the values given for a card in the cast, once they are checked."""
    owned = own_fields(action.game.cast_fields, stored)
    if unknown := given.keys() - owned.filled.fields.keys():
        raise Invalid("values", f"{min(unknown)}: The cast has no such field.")
    changes = _changes(owned, given)
    _check(action, owned, changes, previous, override=action.actor.is_mc)
    return changes


def fill_card(action: Action, member: CastMember, given: Mapping[str, Value], previous: Mapping[str, str]) -> None:
    owned = own_fields(action.game.cast_fields, member.values)
    for key, value in card_changes(action, member.values, given, previous).items():
        action.set(member, f"values.{key}", value, values.shown(member.name, owned, owned.filled.fields[key], value))


def recalculate(action: Action, character: Character, keys: Iterable[str]) -> None:
    for key in keys:
        owned, field = locate(character, key) or (None, None)
        if not (owned and field and field.derived):
            raise Invalid("recalculate", f"“{key}” is not a field of this sheet that is worked out.")
        if field.mc_only:
            values.require_mc_for(action, field)
        values.store(action, character, owned, field, None)


def _changes(owned: Owned, given: Mapping[str, Value]) -> dict[str, Value]:
    filled = owned.filled
    sent = {key: typed.read(f, given[owned.flat(key)]) for key, f in filled.fields.items() if owned.flat(key) in given}
    return {key: value for key, value in sent.items() if not typed.same(filled.values[key], value)}


def _check(
    action: Action, owned: Owned, changes: dict[str, Value], previous: Mapping[str, str], *, override: bool
) -> None:
    before, after = owned.filled, owned.filled.changed(changes)
    for field in before.in_order(changes):
        key, now, value = owned.flat(field.key), before.values[field.key], changes[field.key]
        if field.needs_mc:
            values.require_mc_for(action, field)
        if mistake := after.mistake(field.key, value):
            raise Invalid("values", f"{key}: {mistake}")
        if isinstance(now, str) and isinstance(value, str):
            notes.check_unchanged(f"values.{key}", now, value, previous)
    if changes and not override and (faults := picks.new_faults(before, after)):
        raise Invalid("values", f"{owned.title}: {faults[0].message} The {action.game.master} can allow it.")
