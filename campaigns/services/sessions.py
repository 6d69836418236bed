from collections.abc import Mapping

from django.db.models import Max
from django.utils import timezone

from campaigns.models import Member, Session
from campaigns.selectors.access import require_mc
from campaigns.services import hooks, notes, prompts, showing
from campaigns.services.action import Action, act
from common.errors import Conflict


def start_session(*, actor: Member, title: str = "") -> Session:
    with act(actor) as action:
        require_mc(action.actor)
        if running := action.find(Session, action.campaign.session_id):
            raise Conflict(f"{running} is still going. End it first.")
        return _start(action, title)


def ensure_session(action: Action) -> str:
    """Start the next session if none is going, and return its id. Undoing the action leaves it running."""
    action.filed_under = None
    if action.campaign.session_id:
        return action.campaign.session_id
    with action.apart(signed=False):
        return _start(action, "").pk


def latest_session(action: Action) -> Session:
    """The session that is going, or else the last one, under which the action is filed. Only a first one is started."""
    last = Session.objects.filter(campaign=action.campaign).order_by("number").values_list("pk", flat=True)
    action.filed_under = action.campaign.session_id or last.last() or ensure_session(action)
    return action.get(Session, action.filed_under)


def end_session(*, actor: Member, session: Session) -> Session:
    with act(actor) as action:
        require_mc(action.actor)
        session = action.fresh(session)
        if session.ended_at:
            raise Conflict(f"{session} has already ended.")
        action.filed_under = session.pk
        action.set(session, "ended_at", timezone.now())
        action.set(action.campaign, "session_id", None)
        prompts.withdraw(
            action, prompts.waiting(action, *(name for name, kind in prompts.kinds.items() if kind.lapses))
        )
        for hook in hooks.session_ended:
            hook(action)
        action.log("session-end", f"{session} ends.", data={"number": session.number})
    return session


def edit_session(
    *,
    actor: Member,
    session: Session,
    mc_notes: str | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: str,
) -> Session:
    with act(actor) as action:
        require_mc(action.actor)
        session = action.fresh(session)
        action.filed_under = session.pk
        showing.set_fields(action, session, fields, previous or {})
        action.log_if_changed("edit", f"{action.actor} writes up {session}.", about=[session.pk])
        notes.edit_mc_notes(action, session, mc_notes, previous or {})
    return session


def _start(action: Action, title: str) -> Session:
    last = Session.objects.filter(campaign=action.campaign).aggregate(last=Max("number"))["last"]
    session = action.add(Session(number=(last or 0) + 1, title=title))
    action.set(action.campaign, "session_id", session.pk)
    for hook in hooks.session_started:
        hook(action)
    action.log("session-start", f"{session} begins.", data={"number": session.number})
    for hook in hooks.session_under_way:
        hook(action)
    return session
