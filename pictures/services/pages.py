"""Maps and handouts in pages of notes. Whoever may edit a page may add their own, and take any off."""

from campaigns.models import Member, NotePage
from campaigns.rules.change import Shown
from campaigns.selectors.notebook import require_editor
from campaigns.services import showing
from campaigns.services.action import Action, act
from common.errors import Code, Conflict, NotFound
from pictures.rules.limits import MOST_ON_A_PAGE
from pictures.selectors.images import stored
from pictures.services import images


def attach(*, actor: Member, page: NotePage, image: str) -> NotePage:
    with act(actor) as action:
        page, present = _take_page(action, page)
        if images.take(action, image, "image").pk not in present:
            if len(present) >= MOST_ON_A_PAGE:
                raise Conflict(f"A page holds at most {MOST_ON_A_PAGE} pictures.", code=Code.LIMIT_REACHED)
            _set(action, page, present, [*present, image])
    return page


def detach(*, actor: Member, page: NotePage, image: str) -> None:
    with act(actor) as action:
        page, present = _take_page(action, page)
        if image not in present:
            raise NotFound
        _set(action, page, present, [each for each in present if each != image])


def _take_page(action: Action, page: NotePage) -> tuple[NotePage, list[str]]:
    """With the ids of its pictures. Undo can have put back one that has been deleted."""
    page = action.fresh(page)
    require_editor(action.actor, page)
    existing = set(stored(action.campaign.pk).filter(pk__in=page.images).values_list("pk", flat=True))
    return page, [each for each in page.images if each in existing]


def _set(action: Action, page: NotePage, old: list[str], new: list[str]) -> None:
    with showing.editing(action, page, None, kind="page"):
        action.set(page, "images", new, Shown("Pictures", str(len(old)), str(len(new))))
