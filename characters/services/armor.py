"""Keeping `Character.armor` worked out. An undo never plays it back, so it can't leave it wrong."""

from campaigns.rules.change import Change, Shown
from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import Character
from characters.rules import armor, sheet
from characters.selectors.repertoire import repertoire
from characters.services.steps import change
from games.rules.standing import total

_OVERRIDE = ("armor_by_hand", "armor_worn_then")
_COLUMNS = ("armor", *_OVERRIDE)
_SOURCES = (
    "characters.gear.armor",
    "characters.gear.worn",
    "characters.custommove",
    "characters.rewording.hidden",
    "characters.character.known",
    "characters.character.blocks",
    "characters.character.temporary",
)
# Many rolls change a value, so these are watched only in a game where they can matter.
_OPTIONS = ("characters.character.values", "characters.character.playbook")


def set_by_hand(action: Action, character: Character, value: int) -> None:
    if value != character.armor:
        _set(action, character, value, _worked_out(character))


def recalculate(action: Action, character: Character) -> None:
    if character.armor_by_hand is not None:
        worn = _worked_out(character)
        _set(action, character, worn, worn)


def keep_imported(action: Action) -> None:
    """An older campaign file has each character's Armor, but not whether it was set by hand."""
    for character in action.all(Character.objects.filter(armor_by_hand=None)):
        _keep_as_it_is(character)


def work_out(action: Action, character: Character) -> None:
    by_hand = armor.Override(character.armor_by_hand, character.armor_worn_then)
    with action.derived():
        change(action, character, "armor", armor.total(_worked_out(character), by_hand))


def follow_sources(action: Action) -> None:
    """After whatever else changes gear, moves or Armor, such as an undo or an import."""
    sources = (*_SOURCES, *_OPTIONS) if action.game.options_give_armor else _SOURCES
    changes = changes_to(action, *sources, *(f"characters.character.{column}" for column in _COLUMNS))
    subjects = {each.subject for each in changes}
    # A move that belongs to nobody may be anybody's.
    affected = (
        action.all(Character.objects.all()) if None in subjects else [action.find(Character, each) for each in subjects]
    )
    for character in filter(None, affected):
        if _is_given_outright(character, [each for each in changes if each.subject == character.pk]):
            _keep_as_it_is(character)
        else:
            work_out(action, character)
    action.add_to_last_entry()


def _is_given_outright(character: Character, changes: list[Change]) -> bool:
    """Whether the number came with a new character, or from undoing an entry made before Armor was worked out."""
    columns = {each.field for each in changes if each.row == character.pk and not each.derived}
    if "" in columns:
        return not character.built
    # Such an entry recorded the number along with its gear, and then only a higher one was set by hand.
    came_with_gear = any(each.row != character.pk for each in changes)
    return "armor" in columns and (not came_with_gear or character.armor > _worked_out(character))


def _keep_as_it_is(character: Character) -> None:
    """Take the stored number as meant."""
    character.armor_by_hand, character.armor_worn_then = armor.override(character.armor, _worked_out(character))
    character.save(update_fields=_OVERRIDE)


def _set(action: Action, character: Character, value: int, worn: int) -> None:
    by_hand = armor.override(value, worn)
    # Where the number stays as it is, the log still has to say what was done.
    shown = Shown("Armor follows what is worn", who=character.name) if value == character.armor else None
    action.set(character, "armor_by_hand", by_hand.value, shown)
    action.set(character, "armor_worn_then", by_hand.worn_then)
    work_out(action, character)
    for column in _COLUMNS:
        action.rely_on(character, column)


def _worked_out(character: Character) -> int:
    has = repertoire(character)
    return sheet.ARMOR.clamp(total(has.standing.armor(has.worn)))
