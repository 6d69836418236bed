"""Every route of the real server, and the ways in that only the demo has."""

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from campaigns.errors import NotFound
from tenplus import urls
from tenplus.demo.seats import seats


def index(request: HttpRequest) -> HttpResponse:
    port = request.get_port()
    return render(request, "demo.html", {"seats": [{**vars(seat), "link": seat.link(port)} for seat in seats()]})


def sit(request: HttpRequest, id: str) -> HttpResponse:
    member = next((seat.member for seat in seats() if seat.member.pk == id), None)
    if member is None:
        raise NotFound
    login(request, member.user)
    return redirect("table", member.campaign_id)


urlpatterns = [path("demo/", index, name="demo"), path("demo/<slug:id>/", sit), *urls.urlpatterns]
handler400, handler404, handler500 = urls.handler400, urls.handler404, urls.handler500
