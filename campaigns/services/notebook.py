"""Pages of campaign notes."""

from collections.abc import Mapping

from campaigns.models import Member, NotePage
from campaigns.selectors.access import require_mc, require_shown
from campaigns.services import showing
from campaigns.services.action import act


def add_page(*, actor: Member, title: str, text: str = "", shown: bool | None = None) -> NotePage:
    """Unless they say otherwise, an MC's page is hidden and a player's is shared."""
    with act(actor) as action:
        if shown is False:
            require_mc(action.actor)
        page = action.add(NotePage(title=title, text=text, shown=bool(shown or not action.actor.is_mc)))
        showing.log(action, page, "page", f"{action.actor} adds {page} to the notes.")
    return page


def edit_page(
    *,
    actor: Member,
    page: NotePage,
    shown: bool | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: str,
) -> NotePage:
    with act(actor) as action:
        page = action.fresh(page)
        require_shown(action.actor, page)
        if shown is False:
            require_mc(action.actor)
        with showing.editing(action, page, shown, kind="page", title="a page of notes"):
            showing.set_fields(action, page, fields, previous or {})
    return page


def remove_page(*, actor: Member, page: NotePage) -> None:
    with act(actor) as action:
        page = action.fresh(page)
        require_shown(action.actor, page)
        action.remove(page)
        showing.log(action, page, "page", f"{action.actor} removes {page} from the notes.")
