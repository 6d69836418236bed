import re
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.models import Campaign, Invite, Member, Role, SeatLink, Session, Token, Transit, User
from campaigns.selectors.access import token_digest
from campaigns.selectors.secrets import rendered_secrets, secret_texts
from common.errors import NotFound

# A little over two heartbeats, so that a phone that blinks doesn't leave the table.
PRESENCE = timedelta(seconds=40)


def members(campaign_id: str) -> list[Member]:
    return list(Member.objects.filter(campaign=campaign_id, removed=False).select_related("campaign"))


def players(viewer: Member) -> list[Member]:
    return [member for member in members(viewer.campaign_id) if not member.is_mc]


def is_here(member: Member) -> bool:
    return member.seen_at is not None and timezone.now() - member.seen_at < PRESENCE


def sessions(viewer: Member) -> list[Session]:
    return list(Session.objects.filter(campaign=viewer.campaign).order_by("number"))


def last_session(viewer: Member) -> Session | None:
    return Session.objects.filter(campaign=viewer.campaign).order_by("number").last()


def session_notes(viewer: Member, session: Session) -> str | None:
    return secret_texts([session.pk])[session.pk] if viewer.is_mc else None


def rendered_session_notes(viewer: Member, session: Session) -> str:
    return rendered_notes_by_session(viewer, [session]).get(session.pk, "")


def rendered_notes_by_session(viewer: Member, of: list[Session]) -> dict[str, str]:
    return rendered_secrets(session.pk for session in of) if viewer.is_mc else {}


def invite_code(viewer: Member) -> str | None:
    if not viewer.is_mc:
        return None
    return Invite.objects.filter(campaign_id=viewer.campaign_id).values_list("code", flat=True).first()


def read_invite_code(typed: str) -> str:
    """Take a code in either case, with spaces or dashes, or as the whole link."""
    last_part = re.split(r"[?#]", typed)[0].strip().rstrip("/").rsplit("/", 1)[-1]
    return re.sub(r"[^A-Z0-9]", "", last_part.upper())


def invited_to(typed: str) -> Campaign:
    invite = Invite.objects.select_related("campaign").filter(code=read_invite_code(typed)).first()
    if invite is None:
        raise NotFound("That invite isn’t open. Check the code, or ask for a new one.")
    return invite.campaign


def seat_link(secret: str) -> SeatLink:
    """It works only while its maker is an MC and its seat is a guest's."""
    links = SeatLink.objects.filter(digest=token_digest(secret), expires_at__gt=timezone.now())
    links = links.filter(maker__role=Role.MC, maker__removed=False, member__removed=False, member__user__username=None)
    link = links.select_related("member__campaign").first()
    if link is None:
        raise NotFound("That link has been used, replaced or has expired. Ask your game master for a new one.")
    return link


def why_not_host(user: User) -> str:
    """The reason that this user may not create a campaign, or nothing if they may."""
    if settings.SIGNUP == "invite" and not user.trusted:
        return "On this server, only accounts added by its host can create campaigns."
    if user.is_guest:
        return "Add a username and password first, so that you can't lose your campaign."
    return ""


def imports_running(user: User) -> list[Transit]:
    return list(Transit.objects.filter(importer=user).select_related("campaign"))


def tokens(user: User) -> list[Token]:
    return list(Token.objects.filter(user=user).select_related("campaign"))
