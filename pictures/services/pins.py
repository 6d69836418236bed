"""Pins of the cast and threats on a map. Players see a pin move, and only the MCs' log tells of it."""

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from common.errors import Code, Conflict, Invalid, NotFound
from pictures.models import Image
from pictures.rules.limits import MOST_PINS
from pictures.selectors import images, pins


def place(*, actor: Member, image: Image, target: str, x: float, y: float) -> Image:
    with act(actor) as action:
        image = _take_map(action, image)
        pinned = pins.targets(action.actor, [*image.pins, target])
        if target not in pinned:
            raise Invalid("target", "This campaign has no such cast member or threat.")
        if len(pinned) > MOST_PINS and target not in image.pins:
            raise Conflict(f"A picture holds at most {MOST_PINS} pins.", code=Code.LIMIT_REACHED)
        verb = "moves" if target in image.pins else "pins"
        action.set(image, f"pins.{target}", [round(x, 4), round(y, 4)])
        action.log_if_changed("picture", f"{action.actor} {verb} {pinned[target]} on {image}.", secret=True)
    return image


def remove(*, actor: Member, image: Image, target: str) -> None:
    with act(actor) as action:
        image = _take_map(action, image)
        pinned = pins.targets(action.actor, image.pins)
        if target not in pinned:
            raise NotFound
        action.set(image, f"pins.{target}", None)
        action.log("picture", f"{action.actor} takes {pinned[target]} off {image}.", secret=True)


def _take_map(action: Action, image: Image) -> Image:
    require_mc(action.actor)
    image = action.fresh(image)
    images.require_seen(action.actor, image)
    return image
