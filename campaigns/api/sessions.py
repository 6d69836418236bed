from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Name, Text, previous_texts
from campaigns.models import Campaign, Session
from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import any_campaign, any_session, campaign_as_mc, session_as_mc
from campaigns.services import sessions


class SessionSerializer(ResponseBody):
    id = serializers.CharField()
    number = serializers.IntegerField()
    title = serializers.CharField()
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    summary = serializers.CharField(help_text="The MC's own, in Markdown.")


class SessionBody(Body):
    title = Name(default="")


class EditSessionBody(Body):
    ignored = frozenset(SessionSerializer._declared_fields)

    title = Name()
    summary = Text()
    mc_notes = Text(help_text="The part of the summary that only the MCs see.")
    previous = previous_texts()


class Sessions(APIView):
    @operation("List the sessions", find=any_campaign, gives=SessionSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Session]:
        return selectors.sessions(call.member)

    @operation("Start a session", find=campaign_as_mc, takes=SessionBody, gives=SessionSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Session:
        return sessions.start_session(actor=call.member, **call.input)


class OneSession(APIView):
    @operation("Read a session", find=any_session, gives=SessionSerializer)
    def get(self, call: Call[Session]) -> Session:
        return call.found

    @operation("Give it a title or a summary", find=session_as_mc, takes=EditSessionBody, gives=SessionSerializer)
    def patch(self, call: Call[Session]) -> Session:
        return sessions.edit_session(actor=call.member, session=call.found, **call.input)


class EndSession(APIView):
    @operation("End a session", find=session_as_mc, gives=SessionSerializer)
    def post(self, call: Call[Session]) -> Session:
        return sessions.end_session(actor=call.member, session=call.found)
