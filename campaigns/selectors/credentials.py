"""Whether what a long request was authorised by still holds."""

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore

from campaigns.models import Token, User


def token_exists(token_id: str) -> bool:
    return Token.objects.filter(pk=token_id).exists()


def is_signed_in(session_key: str, user_id: str) -> bool:
    """Not after signing out, or after the password has changed elsewhere."""
    signed_in_with = SessionStore(session_key).get(HASH_SESSION_KEY)
    return bool(signed_in_with == User.objects.get(pk=user_id).get_session_auth_hash())
