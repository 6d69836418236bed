"""Every route of the real server, and the ways in that only the demo has."""

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.csrf import ensure_csrf_cookie

from common.errors import NotFound
from tenplus import urls
from tenplus.demo.seats import seats


@ensure_csrf_cookie
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "demo.html", {"seats": seats()})


def sit(request: HttpRequest, id: str) -> HttpResponse:
    member = next((seat.member for seat in seats() if seat.member.pk == id), None)
    if member is None:
        raise NotFound
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, member.user)
    if csrf_secret:
        # Signing in replaces the CSRF cookie, which the tabs of the other seats are using.
        request.META["CSRF_COOKIE"] = csrf_secret
    return redirect("table", member.campaign_id)


urlpatterns = [path("demo/", index, name="demo"), path("demo/<slug:id>/", sit), *urls.urlpatterns]
handler400, handler404, handler500 = urls.handler400, urls.handler404, urls.handler500
