from django.db.models import Q, QuerySet

from campaigns.models import Boundary, Member, NotePage
from campaigns.selectors.access import any_row, guarded
from common.errors import Forbidden, NotFound


def pages(viewer: Member) -> QuerySet[NotePage]:
    found = NotePage.objects.filter(campaign_id=viewer.campaign_id)
    return found if viewer.is_mc else found.filter(Q(shown=True) | Q(readers__contains=viewer.pk))


def require_reader(member: Member, page: NotePage) -> None:
    if not (member.is_mc or page.shown or member.pk in page.reader_ids):
        raise NotFound


def require_editor(member: Member, page: NotePage) -> None:
    require_reader(member, page)
    if page.read_only and not member.is_mc:
        raise Forbidden(f"{page} is a handout, so only the {member.campaign.game.master} can change it.")


seen_page = guarded(any_row(NotePage), require_reader)
editable_page = guarded(any_row(NotePage), require_editor)


def boundaries(viewer: Member) -> QuerySet[Boundary]:
    """In alphabetical order, since the order of adding could say who added what."""
    return Boundary.objects.filter(campaign_id=viewer.campaign_id).order_by("kind", "text")
