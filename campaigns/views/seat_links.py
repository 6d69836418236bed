"""Making a link that restores a guest's seat, and opening one."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import Caller, member_as_mc
from campaigns.services import seat_links
from campaigns.services.submissions import secret_once
from campaigns.views.base import user_of
from campaigns.views.forms import Form, SecretForm
from campaigns.views.invite import SharedLink, origin_of
from campaigns.views.once import acts_once


@never_cache
@login_required
def new_seat_link(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    viewer, member = member_as_mc(Caller(user), id)
    form, link = SecretForm(request.POST or None), None
    if form.is_valid():
        with form.reporting():
            secret = secret_once(
                user=user,
                nonce=form.cleaned_data["nonce"],
                purpose=f"seat {member.pk}",
                store=lambda secret: seat_links.create(actor=viewer, member=member, secret=secret),
            )
            link = SharedLink(origin_of(request) + reverse("restore-seat", args=[secret])) if secret else None
            form = SecretForm()
    context = {"form": form, "member": member, "link": link, "game": viewer.campaign.game}
    return render(request, "campaigns/seat_link.html", context)


@never_cache
@acts_once
def restore_seat(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the button uses the link up, so that a chat app's preview of it doesn't."""
    seat = selectors.seat_link(secret).member
    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.reporting():
            known = user_of(request) if request.user.is_authenticated else None
            seat = seat_links.use(user=known, secret=secret)
            if not known:
                login(request, seat.user)
            return redirect("table", seat.campaign_id)
    return render(request, "campaigns/restore_seat.html", {"form": form, "seat": seat, "game": seat.campaign.game})
