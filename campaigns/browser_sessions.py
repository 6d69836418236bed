"""Django's database sessions, read with a prepared query, since every request from a page reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models.prepared import prepared


@prepared
def _sessions(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


# Its name is part of what sessions are signed with.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for session in _sessions(self.session_key or ""):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        return super().load()
