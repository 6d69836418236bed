from django.http import HttpRequest, HttpResponseBase
from django.middleware import gzip


class GZipMiddleware(gzip.GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        """A picture is compressed already."""
        is_picture = response.get("Content-Type", "").startswith("image/webp")
        return response if is_picture else super().process_response(request, response)
