from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.files import as_download
from campaigns.api.log import EventSerializer
from campaigns.api.sessions import SessionSerializer
from campaigns.models import Event, Member, Session
from campaigns.selectors import log
from campaigns.selectors.access import any_session
from tenplus.review import downloads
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


def _entries(call: Call[Session]) -> list[Event]:
    return list(log.search(call.member, session=call.found.pk))


def _name(session: Session, what: str) -> str:
    return f"{session.campaign} session {session.number} {what}"


def _text(content: str, kind: str) -> HttpResponse:
    return HttpResponse(content, content_type=f"text/{kind}; charset=utf-8")


class SessionRecap(APIView):
    @operation("Read a session's recap", find=any_session, gives=RecapSerializer)
    def get(self, call: Call[Session]) -> Session:
        return call.found


class RecapMarkdown(APIView):
    @operation("Download its recap as Markdown", find=any_session, responses=_MARKDOWN)
    def get(self, call: Call[Session]) -> HttpResponse:
        content = downloads.recap_markdown(recap(call.member, call.found))
        return as_download(_text(content, "markdown"), _name(call.found, "recap"), "md")


class LogMarkdown(APIView):
    @operation("Download its log as Markdown", find=any_session, responses=_MARKDOWN)
    def get(self, call: Call[Session]) -> HttpResponse:
        content = downloads.log_markdown(call.found, _entries(call))
        return as_download(_text(content, "markdown"), _name(call.found, "log"), "md")


class LogCsv(APIView):
    @operation("Download its log as CSV", find=any_session, responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, call: Call[Session]) -> HttpResponse:
        return as_download(_text(downloads.log_csv(_entries(call)), "csv"), _name(call.found, "log"), "csv")


class LogJson(APIView):
    @operation("Download its log as JSON", find=any_session, responses={200: SessionLogSerializer})
    def get(self, call: Call[Session]) -> Response:
        body = SessionLogSerializer({"session": call.found, "results": _entries(call), "next": None}).data
        return as_download(Response(body), _name(call.found, "log"), "json")
