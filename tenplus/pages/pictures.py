"""The picture that is on every screen, the faces for the log, and the pages of pictures."""

from collections import defaultdict
from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from characters.models import CastMember
from pictures.models import Image
from pictures.rules import limits
from pictures.selectors import images, pins
from tenplus.pages import reading
from tenplus.pages import topics as t

# What decides who may see a picture and its pins. A character's portrait has no topic, and so makes everything stale.
_SIGHT = {t.CAST, t.PICTURES, t.PREP}


@region("faces", "pictures/faces.html", Audience.TABLE, depends_on={t.CAST})
def faces(reads: Reads, viewer: Member) -> dict[str, Any]:
    """Log entries are drawn once and a portrait can change, so the page copies each entry's from here."""
    portrayed = [each for each in reading.rows(reads).of(CastMember) if each.portrait]
    return {"people": [*reading.party(reads), *portrayed]}


@region("shown-banner", "pictures/shown_banner.html", Audience.ROLE, depends_on={t.PICTURES})
def shown_banner(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"image": next(iter(reading.rows(reads).of(Image)), None)}


@region("shown-picture", "pictures/shown_picture.html", Audience.ROLE, depends_on=_SIGHT)
def shown_picture(reads: Reads, viewer: Member) -> dict[str, Any]:
    image = shown_banner(reads, viewer)["image"]
    return {"image": image, "pins": pins.pins_on(viewer, image) if image else []}


@region("picture", "pictures/picture.html", depends_on=_SIGHT)
def picture(reads: Reads, viewer: Member, image_id: str) -> dict[str, Any]:
    image = images.visible(viewer).filter(pk=image_id).first()
    if image is None:
        return {"image": None}
    targets = pins.targets(viewer)
    return {
        "image": image,
        "pins": pins.pins_among(image, targets),
        "unpinned": [target for pk, target in targets.items() if pk not in image.pins],
        "uses": [use.name for use in images.uses(viewer) if use.image_id == image.pk],
        "may_use": images.may_use(viewer, image) and not reads.campaign.archived,
    }


@region("pictures", "pictures/library.html", depends_on=_SIGHT)
def library(reads: Reads, viewer: Member) -> dict[str, Any]:
    uses = defaultdict(list)
    for use in images.uses(viewer):
        uses[use.image_id].append(use.name)
    found = list(images.visible(viewer).reverse())
    return {
        "pictures": [(image, uses[image.pk]) for image in found],
        "unused": [image for image in found if not (uses[image.pk] or image.shown)],
        "megabytes": sum(image.size for image in found) / 1_000_000,
        "quota": limits.CAMPAIGN_MEGABYTES,
    }
