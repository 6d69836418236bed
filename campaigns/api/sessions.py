from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Answer, Call, operation
from campaigns.api.fields import Body, Name
from campaigns.models import Campaign, Session
from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import any_campaign, any_row, guarded, require_mc, run_campaign
from campaigns.services import sessions

run_session = guarded(any_row(Session), require_mc)


class SessionSerializer(Answer):
    id = serializers.CharField()
    number = serializers.IntegerField()
    title = serializers.CharField()
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)


class SessionBody(Body):
    title = Name(default="")


class Sessions(APIView):
    @operation("List the sessions", find=any_campaign, gives=SessionSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Session]:
        return selectors.sessions(call.member)

    @operation("Start a session", find=run_campaign, takes=SessionBody, gives=SessionSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Session:
        return sessions.start_session(actor=call.member, **call.input)


class EndSession(APIView):
    @operation("End a session", find=run_session, gives=SessionSerializer)
    def post(self, call: Call[Session]) -> Session:
        return sessions.end_session(actor=call.member, session=call.found)
