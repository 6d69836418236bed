from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils.crypto import get_random_string

from campaigns.models import Campaign, Member, Token, User
from campaigns.selectors.access import token_digest
from campaigns.services import attempts, submissions
from campaigns.services.action import notify_unlogged, writing
from common.errors import Forbidden, Invalid, NotFound
from common.lengths import NAME_LENGTH
from common.words import as_username

USERNAME_LENGTH = 40
TOKEN_PREFIX = "tenplus_"


def add_user(*, username: str, password: str | None, trusted: bool = False) -> User:
    user = User(name=username.strip()[:NAME_LENGTH], trusted=trusted)
    set_credentials(user=user, username=username, password=password)
    return user


def require_open_sign_up() -> None:
    if settings.SIGNUP == "invite":
        raise Forbidden("This server is by invite only. Ask your game master for the link to their campaign.")


def sign_up(*, address: str, username: str, password: str) -> User:
    require_open_sign_up()
    limits = attempts.on_signing_up(address)
    attempts.check(limits)
    user = add_user(username=username, password=password)
    attempts.count(limits)
    return user


def add_guest(*, name: str) -> User:
    user = User(name=name)
    user.set_unusable_password()
    with writing():
        user.save(force_insert=True)
    return user


def set_credentials(*, user: User, username: str, password: str | None) -> None:
    """With no password, the account can only be used through tokens."""
    username = as_username(username)
    if not 0 < len(username) <= USERNAME_LENGTH or not username.isprintable():
        raise Invalid("username", f"Use 1 to {USERNAME_LENGTH} printable characters.")
    if password is not None:
        try:
            validate_password(password)
        except ValidationError as error:
            raise Invalid("password", " ".join(error.messages)) from error
    before = user.username, user.password
    user.username = username
    user.set_password(password)
    try:
        with writing():
            user.save()
    except IntegrityError as error:
        user.username, user.password = before
        raise Invalid("username", "That username is taken.") from error


def change_credentials(
    *, user: User, address: str, username: str, password: str, current_password: str = "", revoke_tokens: bool = False
) -> None:
    """A wrong current password counts as one at sign-in does."""
    if user.has_usable_password():
        limits = attempts.on_signing_in(address, user.username or "")
        attempts.check(limits)
        if not user.check_password(current_password):
            attempts.count(limits)
            raise Invalid("current_password", "That isn’t your current password.")
    set_credentials(user=user, username=username, password=password)
    if revoke_tokens:
        with writing():
            Token.objects.filter(user=user).delete()


def new_secret() -> str:
    return get_random_string(43)


def create_token(
    *, user: User, name: str, read_only: bool = False, campaign: Campaign | None = None, secret: str = ""
) -> str:
    """Return the token itself, which is stored only as a hash."""
    token = TOKEN_PREFIX + (secret or new_secret())
    with writing():
        Token.objects.create(user=user, name=name, digest=token_digest(token), read_only=read_only, campaign=campaign)
    return token


def revoke_token(*, user: User, token_id: str) -> None:
    with writing():
        deleted, _ = Token.objects.filter(user=user, pk=token_id).delete()
        if not deleted:
            raise NotFound
        _end_revoked_streams(user)


def after_signing_out(user: User) -> None:
    """Leave nothing of the browser sessions that have just ended: no open stream, and no form that signs back in."""
    submissions.forget_sign_ins(user)
    _end_revoked_streams(user)


def _end_revoked_streams(user: User) -> None:
    """Once notified, each stream checks that its token or browser session still exists."""
    with writing():
        for campaign_id in sorted(
            Member.objects.filter(user=user, removed=False).values_list("campaign_id", flat=True)
        ):
            notify_unlogged(campaign_id)
