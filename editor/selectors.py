from django.db.models import QuerySet

from campaigns.models import User
from common.errors import NotFound
from editor.models import GameDraft


def drafts_of(user: User) -> QuerySet[GameDraft]:
    return GameDraft.objects.filter(maker=user).defer("document", "previous").order_by("-edited_at")


def own_draft(user: User, id: str) -> GameDraft:
    draft = GameDraft.objects.filter(maker=user, pk=id).defer("previous").first()
    if draft is None:
        raise NotFound("There is no such draft. It may have been published or discarded.")
    return draft
