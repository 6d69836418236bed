"""The effects that put something on a sheet or in the cast."""

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import CastMember, Character, DataPoint, Gear
from characters.services import effects, experience, items, values
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Invalid
from common.lengths import NAME_LENGTH
from common.words import filled, shortened
from games.format.effects import Gain, GainCast, GainGear
from games.format.gear import Item


@effects.apply.register
def _gain(effect: Gain, scene: Scene) -> None:
    action, character = scene.action, scene.character(effect.who)
    if character is None:
        return
    match effect.do:
        case "forward":
            values.add(action, character, "forward", effect.amount)
        case "experience":
            experience.mark(action, character, effect.amount)
        case "data-point":
            for _ in range(effect.amount):
                items.put(action, character, DataPoint(subject=scene.context["subject"]))


@effects.apply.register
def _gain_gear(effect: GainGear, scene: Scene) -> None:
    item = scene.action.game.item(effect.item)
    assert item
    give_item(scene.action, scene.roller, item)


def add_ready_made(*, actor: Member, character: Character, item: str) -> Gear:
    with act(actor) as action:
        character = take_control(action, character)
        found = action.game.item(item)
        if found is None:
            raise Invalid("item", f"{action.game.name} has no ready-made gear “{item}”.")
        gear = give_item(action, character, found)
        action.log_edit(character)
    return gear


def give_item(action: Action, character: Character, item: Item) -> Gear:
    """Armor is put on at once."""
    gear = Gear(
        item=item.key,
        name=item.name,
        note=item.text,
        harm=item.harm,
        armor=item.armor,
        worn=item.armor is not None,
        ranges=list(item.ranges),
        tags=list(item.tags),
    )
    return items.put(action, character, gear)


@effects.apply.register
def _gain_cast(effect: GainCast, scene: Scene) -> None:
    name = shortened(filled(effect.name, scene.context), NAME_LENGTH) or scene.public_title
    fields = effect.model_dump(exclude={"do"}) | {
        "name": name,
        "description": filled(effect.description, scene.context),
    }
    member = CastMember(kind="gang" if effect.size else "npc", owner=scene.roller, shown=True, **fields)
    scene.action.add(member, Shown("Cast", new=member.name))
