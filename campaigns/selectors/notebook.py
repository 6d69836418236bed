from django.db.models import QuerySet

from campaigns.models import Boundary, Member, NotePage
from campaigns.selectors.access import any_row, guarded, require_shown, shown_to

seen_page = guarded(any_row(NotePage), require_shown)


def pages(viewer: Member) -> QuerySet[NotePage]:
    return shown_to(viewer, NotePage)


def boundaries(viewer: Member) -> QuerySet[Boundary]:
    """In alphabetical order, since the order of adding could say who added what."""
    return Boundary.objects.filter(campaign_id=viewer.campaign_id).order_by("kind", "text")
