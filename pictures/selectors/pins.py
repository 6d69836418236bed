from collections.abc import Collection, Mapping
from typing import NamedTuple

from campaigns.models import Member
from campaigns.selectors.access import shown_to
from characters.models import CastMember, Threat
from characters.selectors.cast import visible_cast
from pictures.models import Image

Target = CastMember | Threat


class Pin(NamedTuple):
    target: Target
    x: float
    y: float


def targets(viewer: Member, ids: Collection[str] | None = None) -> dict[str, Target]:
    """The cast and the threats that the viewer may see, or those of them with these ids."""
    among = {} if ids is None else {"pk__in": list(ids)}
    found: list[Target] = [*visible_cast(viewer).filter(**among), *shown_to(viewer, Threat).filter(**among)]
    return {each.pk: each for each in found}


def pins_among(image: Image, seen: Mapping[str, Target]) -> list[Pin]:
    """A pin is hidden, or gone, for as long as what it stands for is."""
    return [Pin(target, *image.pins[pk]) for pk, target in seen.items() if pk in image.pins]


def pins_on(viewer: Member, image: Image) -> list[Pin]:
    return pins_among(image, targets(viewer, image.pins))
