"""Who may see a picture: whoever may see something that it is attached to now, besides its uploader and the MCs."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum

from campaigns.models import Member
from campaigns.selectors import notebook
from campaigns.selectors.access import any_row, guarded, require_mc
from characters.models import Character
from characters.selectors.cast import visible_cast
from common.errors import Forbidden, NotFound
from pictures.models import Image, ImageFiles


class Use(NamedTuple):
    image_id: str
    # The character, the cast member or the page.
    name: str


def stored(campaign_id: str) -> QuerySet[Image]:
    return Image.objects.filter(campaign_id=campaign_id, removed=False)


def uses(viewer: Member) -> Iterator[Use]:
    """The portraits and pages that the viewer may see. Each table is read only when it is reached."""
    for people in (Character.objects.filter(campaign_id=viewer.campaign_id), visible_cast(viewer)):
        yield from map(Use._make, people.exclude(portrait="").values_list("portrait", "name"))
    # No screen that is drawn for an onlooker has the pages.
    if not viewer.is_onlooker:
        for image_ids, title in notebook.pages(viewer).values_list("images", "title"):
            yield from (Use(image_id, title) for image_id in image_ids)


def used_ids(viewer: Member) -> set[str]:
    return {use.image_id for use in uses(viewer)}


def visible(viewer: Member) -> QuerySet[Image]:
    images = stored(viewer.campaign_id)
    if viewer.is_mc:
        return images
    return images.filter(Q(uploader_id=viewer.pk) | Q(shown=True) | Q(pk__in=used_ids(viewer)))


def may_see(viewer: Member, image: Image) -> bool:
    """`visible`, for a picture that is already in hand."""
    if image.removed or image.campaign_id != viewer.campaign_id:
        return False
    return may_use(viewer, image) or image.shown or any(use.image_id == image.pk for use in uses(viewer))


def may_use(member: Member, image: Image) -> bool:
    """Seeing one is not enough, or a player could keep in view, or pass on, what the MC shows for a moment."""
    return member.is_mc or image.uploader_id == member.pk


def usable(member: Member) -> QuerySet[Image]:
    images = stored(member.campaign_id)
    return images if member.is_mc else images.filter(uploader=member)


def require_seen(member: Member, image: Image) -> None:
    if not may_see(member, image):
        raise NotFound


def require_own(member: Member, image: Image) -> None:
    require_seen(member, image)
    if not may_use(member, image):
        raise Forbidden(f"Only the {member.campaign.game.master} or whoever uploaded it can do that.")


def bytes_used(campaign_id: str) -> int:
    return stored(campaign_id).aggregate(total=Sum("size"))["total"] or 0


def file_of(image_id: str, size: str) -> bytes:
    found = ImageFiles.objects.filter(image_id=image_id).values_list(size, flat=True).first()
    if found is None:
        raise NotFound
    return bytes(found)


seen_image = guarded(any_row(Image), require_seen)
own_image = guarded(any_row(Image), require_own)
image_as_mc = guarded(seen_image, require_mc)
