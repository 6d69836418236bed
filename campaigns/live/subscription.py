"""The ordinary view's half of a stream: authorise, send what was missed, and hand over."""

import json
from dataclasses import asdict, dataclass, replace

from django.http import HttpRequest, HttpResponse

from campaigns.errors import Invalid
from campaigns.live.frames import Batch
from campaigns.models import Member, Token
from campaigns.rules.words import read_number
from campaigns.selectors.access import onlooker

# Carries a subscription from the view to the ASGI wrapper, which removes it.
HANDOVER_HEADER = "tenplus-subscription"


@dataclass(frozen=True)
class Subscription:
    campaign: str
    member: str
    token: str | None
    after: int
    html: bool
    # For a screen that the whole room can see: only what is public, whoever opened it.
    public: bool = False
    user: str = ""

    def frames(self, batch: Batch, member: Member) -> bytes:
        return batch.frames_for(onlooker(member.campaign) if self.public else member, html=self.html)


def open_stream(
    request: HttpRequest,
    viewer: Member,
    after: int | None,
    *,
    token: Token | None = None,
    html: bool = False,
    public: bool = False,
) -> HttpResponse:
    """Without the wrapper (under `runserver`, say) the answer ends here, and the client polls."""
    if last_id := request.headers.get("Last-Event-ID"):
        after = read_number(last_id)
        if after is None or after < 0:
            raise Invalid("Last-Event-ID", "Give the seq of the last event received.")
    latest = viewer.campaign.seq
    cursor = latest if after is None else min(after, latest)
    subscription = Subscription(
        viewer.campaign_id, viewer.pk, token.pk if token else None, cursor, html, public, viewer.user_id
    )
    missed = b""
    if cursor < latest:
        batch = Batch.read(viewer.campaign_id, cursor, set())
        missed = subscription.frames(batch, viewer)
        subscription = replace(subscription, after=batch.entries[-1].seq if batch.entries else latest)
    headers = {
        HANDOVER_HEADER: json.dumps(asdict(subscription)),
        "Cache-Control": "no-store, no-transform",
        "X-Accel-Buffering": "no",
        # Compression would hold events back.
        "Content-Encoding": "identity",
    }
    return HttpResponse(b": open\n\n" + missed, content_type="text/event-stream", headers=headers)
