import secrets

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from campaigns.errors import Forbidden, Invalid, NotFound
from campaigns.models import Campaign, Member, Token, User
from campaigns.rules.lengths import NAME_LENGTH
from campaigns.rules.words import folded
from campaigns.selectors.access import token_digest
from campaigns.services import attempts
from campaigns.services.action import notify_unlogged, writing

USERNAME_LENGTH = 40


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
    username = folded(username).strip()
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


def create_token(*, user: User, name: str, read_only: bool = False, campaign: Campaign | None = None) -> str:
    """Return the token itself, which is stored only as a hash."""
    secret = f"tenplus_{secrets.token_urlsafe(32)}"
    with writing():
        Token.objects.create(user=user, name=name, digest=token_digest(secret), read_only=read_only, campaign=campaign)
    return secret


def revoke_token(*, user: User, token_id: str) -> None:
    with writing():
        deleted, _ = Token.objects.filter(user=user, pk=token_id).delete()
        if not deleted:
            raise NotFound
        # Any stream that it holds open notices, and ends.
        for campaign_id in sorted(Member.objects.filter(user=user).values_list("campaign_id", flat=True)):
            notify_unlogged(campaign_id)
