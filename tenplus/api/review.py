from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation, serialize
from campaigns.api.fields import Flag, Query
from campaigns.api.files import as_download
from campaigns.api.log import EventSerializer
from campaigns.api.sessions import SessionSerializer
from campaigns.models import Event, Member, Session
from campaigns.selectors import log
from campaigns.selectors.access import any_session, onlooker
from tenplus.review import downloads, tallies
from tenplus.review.recap import Recap, recap

_MARKDOWN = {(200, "text/markdown"): OpenApiTypes.STR}


def _counts(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), **options)


class TallySerializer(ResponseBody):
    character = serializers.CharField()
    name = serializers.CharField()
    moves = _counts(help_text="How many of each, by name.")
    tiers = _counts()


class RecapLineSerializer(ResponseBody):
    event = serializers.IntegerField(source="seq")
    text = serializers.CharField()
    secret = serializers.BooleanField()


class RecapPartSerializer(ResponseBody):
    key = serializers.CharField()
    title = serializers.CharField()
    lines = RecapLineSerializer(many=True)


class RecapSerializer(ResponseBody):
    session = SessionSerializer()
    mc_notes = serializers.CharField(allow_null=True, help_text="Null but for the MCs.")
    tallies = TallySerializer(many=True)
    dice = _counts(help_text="How often each sum of the two dice came up.")
    parts = RecapPartSerializer(many=True, help_text="Only those with something in them.")

    @classmethod
    def load(cls, viewer: Member, result: Session) -> Recap:
        return recap(viewer, result)


class SessionLogSerializer(ResponseBody):
    session = SessionSerializer()
    results = EventSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null: this is the whole session.")


class DownloadQuery(Query):
    for_players = Flag(help_text="Only what the whole table can see. Without it, an MC's download has the MC's part.")


def _reader(call: Call[Session]) -> Member:
    return onlooker(call.member.campaign) if call.input.get("for_players") else call.member


def _entries(call: Call[Session]) -> list[Event]:
    return list(log.search(_reader(call), session=call.found.pk))


def _name(call: Call[Session], what: str) -> str:
    name = f"{call.found.campaign} session {call.found.number} {what}"
    return f"{name} for players" if call.input.get("for_players") else name


def _text(content: str, kind: str) -> HttpResponse:
    return HttpResponse(content, content_type=f"text/{kind}; charset=utf-8")


class SessionRecap(APIView):
    @operation("Read a session's recap", find=any_session, gives=RecapSerializer)
    def get(self, call: Call[Session]) -> Session:
        return call.found


class RecapMarkdown(APIView):
    @operation("Download its recap as Markdown", find=any_session, takes=DownloadQuery, responses=_MARKDOWN)
    def get(self, call: Call[Session]) -> HttpResponse:
        content = downloads.recap_markdown(recap(_reader(call), call.found))
        return as_download(_text(content, "markdown"), _name(call, "recap"), "md")


class LogMarkdown(APIView):
    @operation("Download its log as Markdown", find=any_session, takes=DownloadQuery, responses=_MARKDOWN)
    def get(self, call: Call[Session]) -> HttpResponse:
        content = downloads.log_markdown(call.found, _entries(call))
        return as_download(_text(content, "markdown"), _name(call, "log"), "md")


class LogCsv(APIView):
    @operation(
        "Download its log as CSV",
        find=any_session,
        takes=DownloadQuery,
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, call: Call[Session]) -> HttpResponse:
        entries = _entries(call)
        content = downloads.log_csv(call.member.campaign, entries, tallies.move_names(call.member.campaign, entries))
        return as_download(_text(content, "csv"), _name(call, "log"), "csv")


class LogJson(APIView):
    @operation("Download its log as JSON", find=any_session, takes=DownloadQuery, responses={200: SessionLogSerializer})
    def get(self, call: Call[Session]) -> Response:
        session_log = {"session": call.found, "results": _entries(call), "next": None}
        body = serialize(SessionLogSerializer, _reader(call), session_log)
        return as_download(Response(body), _name(call, "log"), "json")
