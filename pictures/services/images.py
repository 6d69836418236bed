"""Uploading, captioning and deleting pictures."""

from collections.abc import Mapping

from campaigns.models import Campaign, Member, Role
from campaigns.rules.change import Change, Shown
from campaigns.services import notes
from campaigns.services.action import Action, act, notify_unlogged, require_room
from characters.models import CastMember
from common.concurrency import ConcurrencyLimit
from common.errors import Code, Conflict, Invalid
from pictures import decoder
from pictures.models import Image, ImageFiles
from pictures.rules import encoding, limits
from pictures.rules.encoding import Encoded
from pictures.selectors import images

# Decoding one can take hundreds of megabytes, and a core for some seconds.
_at_once = ConcurrencyLimit("pictures", most=2, timeout=5, retry_after=5)


def read_upload(campaign: Campaign, content: bytes) -> Encoded:
    """This is slow, so call it with no lock held."""
    _require_space(campaign, 1)
    with _at_once.place():
        return decoder.read_picture(content)


def cut_square(image: Image, *, x: float, y: float, zoom: float) -> Encoded:
    """This is slow, so call it with no lock held."""
    _require_space(image.campaign, 1)
    with _at_once.place():
        return encoding.square(images.file_of(image.pk, "full"), x=x, y=y, zoom=zoom)


def add_image(*, actor: Member, encoded: Encoded, caption: str = "") -> Image:
    with act(actor) as action:
        _require_space(action.campaign, encoded.size)
        image = store(Image(campaign=action.campaign, uploader=action.actor, caption=caption), encoded)
        notify_unlogged(action.campaign.pk)
    return image


def store(image: Image, encoded: Encoded) -> Image:
    image.width, image.height, image.size = encoded.width, encoded.height, encoded.size
    image.save(force_insert=True)
    ImageFiles.objects.create(image=image, **encoded.files)
    return image


def _require_space(campaign: Campaign, size: int) -> None:
    require_room(Image, campaign)
    if images.bytes_used(campaign.pk) + size > limits.CAMPAIGN_BYTES:
        raise Conflict(
            f"A campaign holds at most {limits.CAMPAIGN_MEGABYTES} MB of pictures, and this one won’t fit. "
            f"The {campaign.game.master} can delete unused ones on the Pictures page.",
            code=Code.LIMIT_REACHED,
        )


def edit_image(
    *, actor: Member, image: Image, caption: str | None = None, previous: Mapping[str, str] | None = None
) -> Image:
    with act(actor) as action:
        image = action.fresh(image)
        images.require_own(action.actor, image)
        if caption is not None:
            notes.check_unchanged("caption", image.caption, caption, previous or {})
            action.set(image, "caption", caption, Shown("Caption", image.caption, caption))
        readers = [] if action.actor.is_mc else [action.actor.pk]
        action.log_if_changed("picture", f"{action.actor} captions a picture.", secret=True, readers=readers)
    return image


def delete_image(*, actor: Member, image: Image) -> None:
    with act(actor) as action:
        image = action.fresh(image)
        images.require_own(action.actor, image)
        if not _delete_unused(action, [image]):
            raise Conflict("That picture is in use. Take it off its portraits and pages, and stop showing it, first.")


def delete_unused(*, actor: Member) -> None:
    """All of the campaign's for an MC, and otherwise the actor's own."""
    with act(actor) as action:
        _delete_unused(action, action.all(images.usable(action.actor)))


def _delete_unused(action: Action, candidates: list[Image]) -> list[str]:
    used = images.used_ids(Member.objects.filter(campaign=action.campaign, role=Role.MC, removed=False)[0])
    ids = [image.pk for image in candidates if image.pk not in used and not image.shown]
    if ids:
        ImageFiles.objects.filter(image__in=ids).delete()
        Image.objects.filter(pk__in=ids).update(removed=True)
        # Those who have left the cast can be brought back by undo.
        CastMember.objects.filter(campaign=action.campaign, portrait__in=ids).update(portrait="")
        notify_unlogged(action.campaign.pk)
    return ids


def take(action: Action, image_id: str, field: str) -> Image:
    """A picture that the actor may attach. The refusal is the same whether or not it exists."""
    image = action.first(images.usable(action.actor).filter(pk=image_id))
    if image is None:
        whose = "This campaign has" if action.actor.is_mc else "You have uploaded"
        raise Invalid(field, f"{whose} no such picture.")
    return image


def require_portrait(action: Action, image_id: str) -> None:
    take(action, image_id, "portrait")


def copy_portrait(action: Action, card: CastMember) -> None:
    """A picture belongs to one campaign, so a copied card needs its own."""
    if card.portrait:
        original = Image.objects.get(pk=card.portrait)
        _require_space(action.campaign, original.size)
        files = {size: images.file_of(original.pk, size) for size in limits.SIDES}
        copy = Image(campaign=action.campaign, uploader=action.actor)
        card.portrait = store(copy, Encoded(original.width, original.height, files)).pk


def require_not_deleted(action: Action) -> None:
    """Refuse an undo that would bring back a portrait, or show again a picture, whose files are gone."""
    changes = (change for entry in action.entries if entry.kind == "undo" for change in entry.recorded)
    if Image.objects.filter(pk__in=[*filter(None, map(_brought_back, changes))], removed=True).exists():
        raise Conflict("That can’t be undone, because its picture has been deleted.")


def _brought_back(change: Change) -> str:
    if change.field == "portrait":
        return str(change.new)
    return change.row if change.model == Image._meta.label_lower and change.reveals else ""
