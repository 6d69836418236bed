from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import Character, Hx
from characters.rules import sheet
from characters.services import effects, experience
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Invalid
from common.words import signed
from games.format.effects import ShiftHx


def other_character(action: Action, character: Character, other_id: str, field: str) -> Character:
    other = action.get(Character, other_id, field=field)
    if other == character:
        raise Invalid(field, "A character has no Hx with themselves.")
    return other


def set_hx(action: Action, character: Character, other: Character, value: int, *, by_reset: bool = False) -> None:
    row = _row(action, character, other)
    shown = Shown(f"Hx with {other}", signed(row.value), signed(value), character.name)
    if by_reset:
        shown = shown._replace(new=f"{shown.new}, by a reset", taken_back="and the reset is taken back")
    action.set(row, "value", value, shown)


def shift(action: Action, character: Character, other: Character, amount: int) -> None:
    """Change how well `character` knows `other`. Each reset marks experience for `character`."""
    value, resets = sheet.shift_hx(_row(action, character, other).value, amount)
    set_hx(action, character, other, value, by_reset=resets > 0)
    experience.mark(action, character, resets)


@effects.apply.register
def _shift(effect: ShiftHx, scene: Scene) -> None:
    character, other = scene.character(effect.who), scene.character("target" if effect.who == "roller" else "roller")
    if not (character and other) or character == other:
        return
    if effect.to is None:
        shift(scene.action, character, other, effect.amount)
    else:
        set_hx(scene.action, character, other, sheet.HX.clamp(effect.to))


def shift_hx(*, actor: Member, character: Character, other: str, amount: int) -> Character:
    with act(actor) as action:
        action.game.require("hx")
        character = take_control(action, character)
        known = other_character(action, character, other, "other")
        shift(action, character, known, amount)
        text = f"{character} takes {signed(amount)} Hx with {known}."
        action.log_if_changed("hx", text, about=[character.pk, known.pk])
    return character


def _row(action: Action, character: Character, other: Character) -> Hx:
    row = action.first(Hx.objects.filter(character=character, other=other))
    return row or action.store(Hx(character=character, other=other))
