from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone
from requests.adapters import HTTPAdapter

from campaigns.models import Event
from notifications.models import Hook
from notifications.services.outbox import Outbox
from tests.support.listener import Listener


@pytest.fixture
def listener(settings, monkeypatch):
    """Whatever is sent comes here, whichever host it was meant for. `hosts` lists those."""
    settings.NOTIFY = "any"
    listener, send = Listener(), HTTPAdapter.send
    listener.hosts = []

    def send_here(adapter, request, **options):
        target = urlsplit(request.url)
        listener.hosts.append(target.netloc)
        request.url = target._replace(scheme="http", netloc=f"127.0.0.1:{listener.port}").geturl()
        return send(adapter, request, **{**options, "proxies": {}})

    monkeypatch.setattr(HTTPAdapter, "send", send_here)
    yield listener
    listener.close()


class Clock:
    """Time that passes only when told to, and an outbox that then does what is due."""

    def __init__(self):
        self.now, self.outbox = timezone.now(), Outbox()

    def skip(self, seconds):
        self.now += timedelta(seconds=seconds)

    def run(self, seconds=5, times=1):
        for _ in range(times):
            self.skip(seconds)
            self.outbox.step()
            self.outbox.settle(30)


@pytest.fixture
def clock(table, listener, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    # These hold the real function as their default.
    for model, name in ((Event, "at"), (Hook, "held_until"), (Hook, "due_at")):
        monkeypatch.setattr(model._meta.get_field(name), "get_default", timezone.now)
    return clock
