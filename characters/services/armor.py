"""Keeping `Character.armor` worked out. Gear's effect on it is not recorded, so an undo can't leave it wrong."""

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import Character, Gear
from characters.rules import armor
from characters.services.steps import change

_OVERRIDE = ("armor_by_hand", "armor_worn_then")


def set_by_hand(action: Action, character: Character, value: int) -> None:
    if value != character.armor:
        _set(action, character, value, _worn(character))


def recalculate(action: Action, character: Character) -> None:
    if character.armor_by_hand is not None:
        worn = _worn(character)
        _set(action, character, worn, worn)


def keep_imported(action: Action) -> None:
    """An older campaign file has each character's Armor, but not whether it was set by hand."""
    for character in action.all(Character.objects.filter(armor_by_hand=None)):
        _keep_as_it_is(character)


def follow_gear(action: Action) -> None:
    def concerned(*watched: str) -> set[str | None]:
        return {each.subject for each in changes_to(action, *watched)}

    geared = concerned("characters.gear.armor", "characters.gear.worn")
    overridden = concerned(*(f"characters.character.{column}" for column in _OVERRIDE))
    written = concerned("characters.character.armor")
    created = {each.row for each in changes_to(action, "characters.character") if not each.field}
    for character in filter(None, (action.find(Character, each) for each in geared | overridden | written)):
        worn = _worn(character)
        # Entries from before Armor was worked out record the number alone, and undoing one writes it back.
        is_restored = character.pk in written - overridden and (character.pk not in geared or character.armor > worn)
        if character.pk in created or is_restored:
            _keep_as_it_is(character)
        else:
            character.armor = armor.total(worn, armor.Override(character.armor_by_hand, character.armor_worn_then))
            character.save(update_fields=["armor"])


def _keep_as_it_is(character: Character) -> None:
    """Take the stored number as meant."""
    character.armor_by_hand, character.armor_worn_then = armor.override(character.armor, _worn(character))
    character.save(update_fields=_OVERRIDE)


def _set(action: Action, character: Character, value: int, worn: int) -> None:
    by_hand = armor.override(value, worn)
    # Where the number stays as it is, the log still has to say what was done.
    shown = Shown("Armor follows what is worn", who=character.name) if value == character.armor else None
    change(action, character, "armor", value)
    action.set(character, "armor_by_hand", by_hand.value, shown)
    action.set(character, "armor_worn_then", by_hand.worn_then)


def _worn(character: Character) -> int:
    pieces = Gear.objects.filter(character=character, worn=True).values_list("armor", flat=True)
    return armor.from_gear(piece or 0 for piece in pieces)
