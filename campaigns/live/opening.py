"""The ordinary view's half of a stream: once the viewer is authorised, hand them over to the hub."""

import json
from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.live.feed import Feed, Listener
from campaigns.live.subscription import HANDOVER_HEADER, Subscription
from campaigns.models import Member, Token
from common.errors import Invalid
from common.words import read_number

_OPEN = b": open\n\n"


def open_stream(
    request: HttpRequest, viewer: Member, after: int | None, *, token: Token | None = None, **options: Any
) -> HttpResponse:
    """`options` are the subscription's other fields."""
    if last_id := request.headers.get("Last-Event-ID"):
        after = read_number(last_id)
        if after is None or after < 0:
            raise Invalid("Last-Event-ID", "Give the seq of the last event received.")
    latest = viewer.campaign.seq
    subscription = Subscription(
        campaign=viewer.campaign_id,
        member=viewer.pk,
        user=(viewer.viewed_by or viewer).user_id,
        viewed_by=viewer.viewed_by.pk if viewer.viewed_by else None,
        after=latest if after is None else min(after, latest),
        token=token.pk if token else None,
        browser_session=None if token else request.session.session_key,
        spectator=viewer.is_spectator,
        **options,
    )
    if "asgi.scope" not in request.META:
        # Nothing will hold the stream open (under `runserver`, say), so the client gets one update and polls.
        [missed] = Feed(viewer.campaign_id).update([Listener(subscription)])
        return stream_response(missed or b"")
    response = stream_response()
    response[HANDOVER_HEADER] = json.dumps(asdict(subscription))
    return response


def stream_response(frames: bytes = b"") -> HttpResponse:
    headers = {
        "Cache-Control": "no-store, no-transform",
        "X-Accel-Buffering": "no",
        # Compression would hold events back.
        "Content-Encoding": "identity",
    }
    return HttpResponse(_OPEN + frames, content_type="text/event-stream", headers=headers)
