"""A picture's file, for both the pages and the API."""

from django.http import HttpResponse

from pictures.models import Image
from pictures.selectors.images import file_of

MEDIA_TYPE = "image/webp"


def file_response(image: Image, size: str) -> HttpResponse:
    """Only the viewer's own browser may keep it, since a shared cache would hand it to others."""
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(file_of(image.pk, size), content_type=MEDIA_TYPE, headers=headers)
