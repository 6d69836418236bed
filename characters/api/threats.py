from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Answer, Call, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Number, Text, previous_texts, texts
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign, run_campaign
from characters.api.fields import within
from characters.models import Clock, Threat
from characters.rules.sheet import SEGMENTS
from characters.selectors import threats as selectors
from characters.selectors.threats import run_clock, run_threat, seen_clock, seen_threat
from characters.services import threats


class ClockSerializer(Answer):
    id = serializers.CharField()
    threat = serializers.CharField(source="threat_id", allow_null=True, help_text="Null too if it is hidden from you.")
    name = serializers.CharField()
    segments = serializers.IntegerField()
    filled = serializers.IntegerField()
    time = serializers.CharField(help_text="Such as `9:00`, or `3 of 8`.")
    labels = texts()
    shown = serializers.BooleanField()

    @classmethod
    def load(cls, viewer: Member, result: Clock) -> Clock:
        return selectors.clocks(viewer, pk=result.pk)[0]


class ThreatSerializer(Answer):
    id = serializers.CharField(source="threat.pk")
    name = serializers.CharField(source="threat.name")
    kind = serializers.CharField(source="threat.kind")
    impulse = serializers.CharField(source="threat.impulse")
    description = serializers.CharField(source="threat.description")
    cast = serializers.CharField(source="threat.cast")
    stakes = serializers.CharField(source="threat.stakes")
    shown = serializers.BooleanField(source="threat.shown")
    clocks = ClockSerializer(many=True)
    mc_notes = serializers.CharField(allow_null=True, help_text="Null but for the MCs.")

    @classmethod
    def load(cls, viewer: Member, result: Threat) -> selectors.Dossier:
        return selectors.dossiers(viewer, pk=result.pk)[0]


class ThreatBody(Body):
    ignored = frozenset({"id", "clocks"})

    name = Name(allow_blank=False)
    kind = Id(allow_blank=False)
    impulse = Line()
    description = Text()
    cast = Text()
    stakes = Text()
    shown = Flag()
    mc_notes = Text()


class NewThreatBody(ThreatBody):
    name = Name(required=True)
    kind = Id(required=True, help_text="One of the game's `threat_kinds`.")


class EditThreatBody(ThreatBody):
    previous = previous_texts()


class ClockBody(Body):
    ignored = frozenset({"id", "threat", "time"})

    name = Name(allow_blank=False)
    segments = within(SEGMENTS, help_text="A countdown in Apocalypse World always has 6.")
    filled = Number(0, SEGMENTS.most)
    labels = serializers.ListField(
        child=Line(), required=False, max_length=SEGMENTS.most, help_text="From the first segment. Any may be empty."
    )
    shown = Flag()


class NewClockBody(ClockBody):
    name = Name(required=True)
    threat = Id()


class Threats(APIView):
    @operation("List the threats that you may see", find=any_campaign, gives=ThreatSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[selectors.Dossier]:
        return selectors.dossiers(call.member)

    @operation("Add a threat", find=run_campaign, takes=NewThreatBody, gives=ThreatSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Threat:
        return threats.create_threat(actor=call.member, **call.input)


class OneThreat(APIView):
    @operation("Read a threat", find=seen_threat, gives=ThreatSerializer)
    def get(self, call: Call[Threat]) -> Threat:
        return call.found

    @operation("Edit, show or hide a threat", find=run_threat, takes=EditThreatBody, gives=ThreatSerializer)
    def patch(self, call: Call[Threat]) -> Threat:
        return threats.edit_threat(actor=call.member, threat=call.found, **call.input)

    @operation("Remove a threat and its clocks", find=run_threat)
    def delete(self, call: Call[Threat]) -> None:
        threats.remove_threat(actor=call.member, threat=call.found)


class Clocks(APIView):
    @operation("List the clocks that you may see", find=any_campaign, gives=ClockSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Clock]:
        return selectors.clocks(call.member)

    @operation("Add a clock", find=run_campaign, takes=NewClockBody, gives=ClockSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Clock:
        return threats.create_clock(actor=call.member, **call.input)


class OneClock(APIView):
    @operation("Read a clock", find=seen_clock, gives=ClockSerializer)
    def get(self, call: Call[Clock]) -> Clock:
        return call.found

    @operation("Turn, edit, show or hide a clock", find=run_clock, takes=ClockBody, gives=ClockSerializer)
    def patch(self, call: Call[Clock]) -> Clock:
        return threats.edit_clock(actor=call.member, clock=call.found, **call.input)

    @operation("Remove a clock", find=run_clock)
    def delete(self, call: Call[Clock]) -> None:
        threats.remove_clock(actor=call.member, clock=call.found)
