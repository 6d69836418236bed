"""The ways a request is refused. Raising one inside an action rolls all of it back."""

from enum import StrEnum
from typing import Any


class Code(StrEnum):
    """Every `code` that the API can answer with."""

    INVALID = "invalid"
    MALFORMED = "malformed"
    UNAUTHENTICATED = "unauthenticated"
    FORBIDDEN = "forbidden"
    READ_ONLY = "read-only"
    NOT_FOUND = "not-found"
    METHOD_NOT_ALLOWED = "method-not-allowed"
    WRONG_STATE = "wrong-state"
    NOT_IN_THIS_GAME = "not-in-this-game"
    PROMPT_CLOSED = "prompt-closed"
    ROLL_CLOSED = "roll-closed"
    LOCKED = "locked"
    UNDO_BLOCKED = "undo-blocked"
    EDIT_CONFLICT = "edit-conflict"
    KEY_REUSED = "key-reused"
    ARCHIVED = "archived"
    LIMIT_REACHED = "limit-reached"
    TOO_MANY = "too-many"
    TOO_LARGE = "too-large"
    UNSUPPORTED_MEDIA_TYPE = "unsupported-media-type"
    SERVER_ERROR = "server-error"
    UNAVAILABLE = "unavailable"


class Refusal(Exception):
    status = 400
    code = Code.INVALID

    def __init__(self, detail: str, *, code: Code | None = None, errors: dict[str, list[str]] | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code or self.code
        self.errors = errors or {}


class Invalid(Refusal):
    """One field of the input is wrong."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(f"{field}: {message}", errors={field: [message]})
        self.field = field
        self.message = message


class Forbidden(Refusal):
    status = 403
    code = Code.FORBIDDEN


class NotFound(Refusal):
    """Also the response to anything that the caller may not know of."""

    status = 404
    code = Code.NOT_FOUND

    def __init__(self, detail: str = "That isn't here. It may have been removed or undone.") -> None:
        super().__init__(detail)


class Conflict(Refusal):
    """The request is well formed, but not possible as things stand."""

    status = 409
    code = Code.WRONG_STATE


class TooLarge(Refusal):
    status = 413
    code = Code.TOO_LARGE


class TooMany(Refusal):
    """The same request may succeed after `wait` seconds."""

    status = 429
    code = Code.TOO_MANY

    def __init__(self, detail: str, *, wait: int) -> None:
        super().__init__(detail)
        self.wait = wait


def error_body(code: Code, detail: str, errors: dict[str, list[str]] | None = None) -> dict[str, Any]:
    """The one shape of an error in the API."""
    return {"code": code.value, "detail": detail, "errors": errors or {}}


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
