from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from campaigns.models import Spectator, Token, User
from campaigns.selectors import spectators
from campaigns.selectors.access import find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token | Spectator] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if token := find_token(secret.strip()):
            return token.user, token
        if spectator := spectators.by_token(secret.strip()):
            # A user who is never saved, and so sits nowhere. Their requests are counted by this id.
            return User(id=spectator.pk), spectator
        raise AuthenticationFailed("That token is unknown, or has been revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
