from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse

from campaigns.views.errors import outage_response


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """Accept one of this server's sessions under the cookie name that has no suffix, and rename it."""
        super().process_request(request)
        shared = request.COOKIES.get(settings.SHARED_SESSION_COOKIE_NAME)
        # Another server's session must be left alone: Django deletes the cookie of one that it can't find.
        if shared and settings.SESSION_COOKIE_NAME not in request.COOKIES and request.session.exists(shared):
            request.session = self.SessionStore(shared)
            request.session.modified = True

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            # Django takes any failure to save a session for a sign-out in another tab, even a full disk.
            if outage := outage_response(request, error):
                return outage
            raise
