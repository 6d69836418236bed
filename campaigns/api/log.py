from typing import Any

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.api.base import Call, Listing, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Number, Query
from campaigns.live.opening import open_stream
from campaigns.models import Campaign, Event, Visibility
from campaigns.selectors import log
from campaigns.selectors.access import any_campaign
from campaigns.selectors.entries import as_json
from campaigns.selectors.spectators import watched_campaign
from campaigns.services import stars, undo
from games.format.tiers import TIER_LENGTH

PAGE_SIZE = 200
# It has no `type`, since some tools take it for the whole body, which is text, and others for each event.
_SERVER_SENT_EVENT = {
    "description": "One event for each entry of the log.",
    "properties": {
        "id": {"type": "string", "pattern": "^[0-9]+$", "description": "The entry's seq."},
        "data": {"type": "string", "description": "The entry, as JSON."},
    },
    "required": ["id", "data"],
}


class EventSerializer(ResponseBody):
    seq = serializers.IntegerField()
    kind = serializers.CharField()
    at = serializers.DateTimeField()
    actor = serializers.CharField(allow_null=True)
    session = serializers.CharField(allow_null=True)
    text = serializers.CharField()
    visibility = serializers.ChoiceField(Visibility.values)
    undone = serializers.BooleanField()
    data = serializers.DictField()  # type: ignore[assignment]

    def to_representation(self, instance: Event) -> dict[str, Any]:
        viewer = self.context["viewer"]
        if viewer is None:
            return as_json(instance)
        return as_json(instance, for_mc=viewer.is_mc, for_spectator=viewer.is_spectator)


class TierField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=TIER_LENGTH, required=False, allow_blank=True, **options)

    def to_internal_value(self, data: Any) -> Any:
        # An unescaped + in a query string arrives as a space.
        return super().to_internal_value(data.replace(" ", "+"))


class EventsQuery(Query):
    after = Number(0, log.LAST_SEQ, help_text="Only entries after this seq.")
    session = Id()
    character = Id(help_text="Also takes the id of a cast member or a faction.")
    kind = Id()
    move = Id(help_text="Only rolls of the move with this key.")
    tier = TierField(help_text="Only rolls that came to this, after any revision. `10+` includes `12+`.")
    starred = Flag()
    q = Line(help_text="Words that must all appear, whatever their case, accents and apostrophes.")


class StarBody(Body):
    starred = Flag(default=True)


class StreamQuery(Query):
    after = Number(0, log.LAST_SEQ, help_text="Resume after this seq. A Last-Event-ID header wins over it.")


class Events(APIView):
    @operation("Read the log, oldest first", find=watched_campaign, takes=EventsQuery, gives=EventSerializer, many=True)
    def get(self, call: Call[Campaign]) -> Listing:
        entries = list(log.search(call.member, **call.input)[: PAGE_SIZE + 1])
        if len(entries) <= PAGE_SIZE:
            return Listing(entries)
        here = call.request.build_absolute_uri()
        return Listing(entries[:PAGE_SIZE], replace_query_param(here, "after", entries[PAGE_SIZE - 1].seq))


class OneEvent(APIView):
    @operation("Read one entry", find=any_campaign, gives=EventSerializer)
    def get(self, call: Call[Campaign], seq: int) -> Event:
        return log.entry(call.member, seq)


class Stream(APIView):
    @operation(
        "Follow the log as server-sent events",
        find=watched_campaign,
        takes=StreamQuery,
        responses={(200, "text/event-stream"): _SERVER_SENT_EVENT},
    )
    def get(self, call: Call[Campaign]) -> HttpResponse:
        return open_stream(call.request, call.member, call.input.get("after"), token=call.caller.token)


class Star(APIView):
    @operation("Star an entry, or take its star off", find=any_campaign, takes=StarBody, gives=EventSerializer)
    def put(self, call: Call[Campaign], seq: int) -> Event:
        return stars.star(actor=call.member, seq=seq, **call.input)


class Undo(APIView):
    @operation(
        "Undo the action that an entry belongs to",
        find=any_campaign,
        prepare=lambda call, seq: undo.look_ahead(call.member, seq),
        gives=EventSerializer,
        status=201,
    )
    def post(self, call: Call[Campaign], seq: int) -> Event:
        return undo.undo(actor=call.member, seq=seq, searched=call.prepared)
