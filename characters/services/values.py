"""Changing a sheet's fields by key, and the effects that do."""

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.models import Character
from characters.rules import sheet
from characters.selectors.values import COLUMNS, fields_of, number_of, values_of
from characters.services import effects
from characters.services.effects import Scene
from characters.services.steps import change
from common.words import displayed
from games.format.base import Value
from games.format.effects import Add, Set

_RANGES = {"barter": sheet.TALLY, "forward": sheet.MODIFIER, "ongoing": sheet.MODIFIER, "stats": sheet.STAT}


def set_value(action: Action, character: Character, key: str, value: Value) -> None:
    """A number is kept within its range. A field that the sheet lacks is passed over."""
    column = key.partition(".")[0]
    if column in (*COLUMNS, "stats"):
        is_number = column in _RANGES and isinstance(value, int)
        change(action, character, key, _RANGES[column].clamp(int(value)) if is_number else value)  # type: ignore[arg-type]
    elif field := fields_of(character).get(key):
        if field.type in ("number", "track") and isinstance(value, int):
            value = sheet.Range(field.min, field.max).clamp(value)
        shown = Shown(field.label, displayed(values_of(character)[key]), displayed(value), character.name)
        action.set(character, f"values.{key}", value, shown)


def add(action: Action, character: Character, key: str, amount: int, most: int | None = None) -> None:
    now = number_of(character, key)
    if now is not None:
        set_value(action, character, key, now + amount if most is None else max(now, min(most, now + amount)))


@effects.apply.register
def _add(effect: Add, scene: Scene) -> None:
    if character := scene.character(effect.who):
        amount = effect.amount + ((number_of(scene.roller, effect.plus) or 0) if effect.plus else 0)
        add(scene.action, character, effect.field, amount, effect.most)


@effects.apply.register
def _set(effect: Set, scene: Scene) -> None:
    if character := scene.character(effect.who):
        set_value(scene.action, character, effect.field, effect.value)
