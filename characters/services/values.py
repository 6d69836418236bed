"""Changing a sheet's fields by key, and the effects that do."""

from collections import Counter

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.models import Character
from characters.rules import sheet
from characters.selectors.values import locate, number_of
from characters.services import effects
from characters.services.effects import Scene
from characters.services.steps import change
from common.errors import Forbidden
from common.words import shortened
from games.format.base import Value
from games.format.effects import Add, Set
from games.format.fields import Field
from games.rules.blocks import Owned
from games.rules.fields import added_to, as_number
from games.rules.naming import COLUMNS

_RANGES = {"barter": sheet.TALLY, "forward": sheet.MODIFIER, "ongoing": sheet.MODIFIER}


def set_value(action: Action, character: Character, key: str, value: Value) -> None:
    """A number is kept within its range. A field that the sheet lacks is passed over."""
    column, found = key.partition(".")[0], locate(character, key)
    if column in (*COLUMNS, "stats") and not found:
        limits = sheet.stat_range(action.game) if column == "stats" else _RANGES.get(column)
        change(action, character, key, limits.clamp(int(value)) if limits and isinstance(value, int) else value)
    elif found:
        owned, field = found
        if field.is_number:
            value = sheet.Range(field.min, owned.filled.most(field.key)).clamp(as_number(value))
        if not owned.filled.mistake(field.key, value):
            store(action, character, owned, field, value)


def store(action: Action, character: Character, owned: Owned, field: Field, value: Value | None) -> None:
    """None, or the value that a derived field would have anyway, leaves it to be worked out."""
    filled, key = owned.filled, field.key
    if field.derived and value == filled.workings[key].value:
        value = None
    if value == filled.values[key]:
        return
    new = filled.workings[key].value if value is None else value
    action.set(character, f"values.{owned.flat(key)}", value, shown(character.name, owned, field, new))
    for other in (each for each in filled.fields.values() if each.up_to == key):
        kept = min(as_number(filled.values[other.key]), as_number(new))
        if kept != filled.stored.get(other.key, other.start):
            action.set(character, f"values.{owned.flat(other.key)}", kept)
    if owned.key:
        action.rely_on(character, f"blocks.{owned.key}")


def require_mc_for(action: Action, field: Field) -> None:
    if not action.actor.is_mc:
        raise Forbidden(f"Only the {action.game.master} can change “{field.label}”.")


def shown(who: str, owned: Owned, field: Field, new: Value) -> Shown:
    label = f"{owned.title} · {field.label}" if owned.key else field.label
    if field.long:
        return Shown(f"{label} changed", who=who)
    old = owned.filled.values[field.key]
    if isinstance(old, list) and isinstance(new, list) and Counter(old) != Counter(new):
        # Of a list, only what goes and what comes.
        old, new = list((Counter(old) - Counter(new)).elements()), list((Counter(new) - Counter(old)).elements())
    old_words, new_words = (shortened(owned.filled.in_words(field.key, each), 200) for each in (old, new))
    if old == new:
        return Shown(label, new=f"{new_words or 'none'}, as worked out", who=who)
    return Shown(label, old_words, new_words, who)


def add(action: Action, character: Character, key: str, amount: int, most: int | None = None) -> None:
    now = number_of(character, key)
    if now is not None:
        set_value(action, character, key, added_to(now, amount, most))


@effects.apply.register
def _add(effect: Add, scene: Scene) -> None:
    if character := scene.character(effect.who):
        plus = (number_of(scene.roller, effect.plus) or 0) if effect.plus else 0
        add(scene.action, character, effect.field, effect.amount + max(0, plus), effect.most)


@effects.apply.register
def _set(effect: Set, scene: Scene) -> None:
    if character := scene.character(effect.who):
        set_value(scene.action, character, effect.field, effect.value)
