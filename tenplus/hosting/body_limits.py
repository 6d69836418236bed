"""How large a request's body may be, which is known from its path before it is read."""

from django.conf import settings
from django.urls import Resolver404, resolve

from campaigns.api.uploads import ENVELOPE
from common.errors import TooLarge
from common.lengths import MEGABYTE


def check_body_size(path: str, size: int) -> None:
    if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return
    megabytes = _megabytes_allowed(path)
    if megabytes is None:
        raise TooLarge("The body is larger than this server accepts.")
    if size > megabytes * MEGABYTE + ENVELOPE:
        raise TooLarge(f"That file is over the limit of {megabytes} MB.")


def _megabytes_allowed(path: str) -> int | None:
    """The limit of a route that takes a file."""
    try:
        view_class = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        return None
    return getattr(view_class, "megabytes", None)
