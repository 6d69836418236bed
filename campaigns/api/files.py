from typing import TypeVar

from django.http import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify

R = TypeVar("R", bound=HttpResponseBase)


def as_download(response: R, name: str, extension: str) -> R:
    """`name` is people's own text, of which only the words are kept."""
    filename = f"{slugify(name, allow_unicode=True) or 'export'}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    response["Cache-Control"] = "no-store"
    return response
