from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import disk
from campaigns.models import Campaign


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if disk.is_full():
        return HttpResponse("The disk is full.\n", status=503, content_type="text/plain")
    try:
        Campaign.objects.exists()
    except Error:
        return HttpResponse("The database is not answering.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
