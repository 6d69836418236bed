"""Pages of campaign notes."""

from collections.abc import Collection, Mapping, Sequence

from campaigns.models import Member, NotePage
from campaigns.selectors.access import require_mc
from campaigns.selectors.notebook import require_editor
from campaigns.services import showing
from campaigns.services.action import Action, act
from common.errors import Invalid
from common.words import listed


def add_page(
    *,
    actor: Member,
    title: str,
    text: str = "",
    shown: bool | None = None,
    to: Sequence[str] = (),
    read_only: bool = False,
) -> NotePage:
    """Unless they say otherwise, an MC's page is hidden and a player's is shared."""
    with act(actor) as action:
        if shown is False or to or read_only:
            require_mc(action.actor)
        shown = bool(shown or not action.actor.is_mc)
        readers = _named(action, to, shown=shown)
        page = action.add(NotePage(title=title, text=text, shown=shown, readers=_ids(readers), read_only=read_only))
        for_whom = f", for {listed(map(str, readers))}" if readers else ""
        showing.log(action, page, "page", f"{action.actor} adds {page} to the notes{for_whom}.")
    return page


def edit_page(
    *,
    actor: Member,
    page: NotePage,
    shown: bool | None = None,
    to: Sequence[str] | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: str | bool,
) -> NotePage:
    """Those who lose a page lose it before the edit, and those who gain it gain it after."""
    with act(actor) as action:
        page = action.fresh(page)
        require_editor(action.actor, page)
        if to is None:
            to = [] if shown else page.reader_ids
        elif to and shown is None:
            shown = False
        changes_readers = set(to) != set(page.reader_ids) or shown not in (None, page.shown)
        if changes_readers or fields.get("read_only", page.read_only) != page.read_only:
            require_mc(action.actor)
        gaining = _named(action, [each for each in to if each not in page.reader_ids], shown=bool(shown))
        if not (shown or set(page.reader_ids) <= set(to)):
            _set_readers(action, page, set(page.reader_ids) & set(to), f"{action.actor} changes who can read {page}.")
        with showing.editing(action, page, shown, kind="page", title="a page of notes"):
            if fields.get("read_only") and not page.read_only:
                # This keeps a player from changing the handout by undoing their own earlier edit.
                for name in ("title", "text", "images"):
                    action.rely_on(page, name)
            showing.set_fields(action, page, fields, previous or {})
        if gaining:
            _set_readers(action, page, to, f"{action.actor} shares {page} with {listed(map(str, gaining))}.")
        elif page.shown:
            action.set(page, "readers", "")
            action.add_to_last_entry()
    return page


def remove_page(*, actor: Member, page: NotePage) -> None:
    with act(actor) as action:
        page = action.fresh(page)
        require_editor(action.actor, page)
        action.remove(page)
        showing.log(action, page, "page", f"{action.actor} removes {page} from the notes.")


def _named(action: Action, ids: Sequence[str], *, shown: bool) -> list[Member]:
    if ids and shown:
        raise Invalid("to", "A page is for everyone or for some, not both.")
    found = action.all(Member.objects.filter(pk__in=ids, removed=False))
    if len(found) != len(set(ids)):
        raise Invalid("to", "One of those is not at this table.")
    return found


def _ids(members: Sequence[Member]) -> str:
    return " ".join(member.pk for member in members)


def _set_readers(action: Action, page: NotePage, ids: Collection[str], text: str) -> None:
    showing.set_audience(action, page, "readers", " ".join(sorted(set(ids))))
    showing.log(action, page, "page", text)
