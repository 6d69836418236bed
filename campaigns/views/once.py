"""A plain form acts once under a double tap, and both copies lead to the same page.

Django masks the CSRF token afresh each time a form is drawn, so two identical bodies come from one drawing of it.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from campaigns.services import submissions
from campaigns.views.base import user_of

View = Callable[..., HttpResponseBase]


def acts_once(view: View) -> View:
    """For a view that redirects when it has acted."""

    @csrf_protect
    def act(request: HttpRequest, key: str, **route: Any) -> HttpResponseBase:
        if not key:
            return view(request, **route)
        if earlier := submissions.claim(key):
            # The browser dropped the first response, and with it any new session cookie.
            if earlier.user and earlier.user != request.user:
                login(request, earlier.user)
            return HttpResponseRedirect(earlier.location)
        session_before = request.session.session_key
        try:
            response = view(request, **route)
            if isinstance(response, HttpResponseRedirect):
                signed_in = request.user.is_authenticated and request.session.session_key != session_before
                submissions.finish(key, signed_in=user_of(request) if signed_in else None, location=response.url)
            return response
        finally:
            submissions.release(key)

    @csrf_exempt
    @wraps(view)
    def respond(request: HttpRequest, **route: Any) -> HttpResponseBase:
        key = _key(request)
        # If the first response did arrive, signing in has replaced the CSRF token. A bare redirect needs none.
        if key and (earlier := submissions.finished(key)) and earlier.user == request.user:
            return HttpResponseRedirect(earlier.location)
        return act(request, key, **route)

    return respond


def _key(request: HttpRequest) -> str:
    if not request.POST.get("csrfmiddlewaretoken"):
        return ""
    return salted_hmac("submission", f"{request.path} {request.POST.urlencode()}", algorithm="sha256").hexdigest()
