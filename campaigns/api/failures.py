"""The errors that the schema lists for an operation, each with an example."""

from dataclasses import dataclass, field

from common.errors import Code


@dataclass(frozen=True)
class Failure:
    status: int
    meaning: str
    code: Code
    detail: str
    errors: dict[str, list[str]] = field(default_factory=dict)


_OF_ANY = [
    Failure(
        400,
        "A field is wrong, or the request can't be read.",
        Code.INVALID,
        "dice: Enter both dice, each from 1 to 6.",
        {"dice": ["Enter both dice, each from 1 to 6."]},
    ),
    Failure(401, "No token, or an unknown one.", Code.UNAUTHENTICATED, "That token is unknown, or has been revoked."),
    Failure(403, "You or your token may not do this.", Code.FORBIDDEN, "Only the MC can do that."),
    Failure(404, "It doesn't exist, or you may not know of it.", Code.NOT_FOUND, "The log has no such entry."),
    Failure(429, "You are over a rate limit.", Code.TOO_MANY, "That is over 4,000 requests a minute. Slow down."),
    Failure(500, "The server failed.", Code.SERVER_ERROR, "The fault is the server’s, and it has been logged."),
    Failure(
        503,
        "The database is down, or the disk is full. Try again, with the same `Idempotency-Key` if you sent one.",
        Code.UNAVAILABLE,
        "The database is not answering. Try again in a moment.",
    ),
]
_OF_A_WRITE = [
    Failure(409, "Not possible as things stand.", Code.NOT_IN_THIS_GAME, "Uncharted Worlds has no Hx."),
    Failure(413, "The body is over its limit.", Code.TOO_LARGE, "The body is larger than this server accepts."),
    Failure(
        415,
        "The body's `Content-Type` is not one that this route takes.",
        Code.UNSUPPORTED_MEDIA_TYPE,
        'Unsupported media type "text/plain" in request.',
    ),
]


def failures_of(method: str) -> list[Failure]:
    return sorted(_OF_ANY if method == "GET" else _OF_ANY + _OF_A_WRITE, key=lambda failure: failure.status)
