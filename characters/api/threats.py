from collections.abc import Iterable
from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Number, Text, previous_texts, texts
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign, campaign_as_mc
from characters.api.fields import Several, ids, lines, within
from characters.models import Clock, Threat
from characters.rules.sheet import SEGMENTS
from characters.rules.threat_map import DIRECTIONS, HEADINGS, RINGS
from characters.selectors import threats as selectors
from characters.selectors.threats import clock_as_mc, seen_clock, seen_threat, threat_as_mc
from characters.services import threats
from games.format.desk import MOST_MOVES


def _one_of(keys: Iterable[str], **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(list(keys), required=False, allow_blank=True, **options)


class ClockSerializer(ResponseBody):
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


class ThreatSerializer(ResponseBody):
    id = serializers.CharField(source="threat.pk")
    name = serializers.CharField(source="threat.name")
    kind = serializers.CharField(source="threat.kind")
    impulse = serializers.CharField(source="threat.impulse")
    description = serializers.CharField(source="threat.description")
    cast = serializers.CharField(source="threat.cast")
    stakes = serializers.CharField(source="threat.stakes")
    shown = serializers.BooleanField(source="threat.shown")
    type = serializers.CharField(source="threat.type")
    in_play = serializers.BooleanField(source="threat.in_play")
    ring = serializers.CharField(source="threat.ring", help_text="Empty if it is not on the map.")
    direction = serializers.CharField(source="threat.direction")
    heading = serializers.CharField(source="threat.heading")
    members = serializers.SerializerMethodField(help_text="The ids of those of its cast whom you may see.")
    links = serializers.SerializerMethodField(help_text="The ids of the linked threats that you may see.")
    moves = texts(allow_null=True, help_text="Null but for the MCs.")
    clocks = ClockSerializer(many=True)
    mc_notes = serializers.CharField(allow_null=True, help_text="Null but for the MCs.")

    @classmethod
    def load(cls, viewer: Member, result: Threat) -> selectors.ThreatCard:
        return selectors.threat_cards(viewer, pk=result.pk)[0]

    def get_members(self, card: selectors.ThreatCard) -> list[str]:
        return [each.pk for each in card.members]

    def get_links(self, card: selectors.ThreatCard) -> list[str]:
        return [each.pk for each in card.links]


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
    type = Name(help_text="One of the game's `desk.threats`, or your own. A new threat takes a listed type's impulse.")
    in_play = Flag()
    ring = _one_of(RINGS, help_text="Blank takes it off the map.")
    direction = _one_of(DIRECTIONS)
    heading = _one_of(HEADINGS)
    moves = lines(most=MOST_MOVES)
    members = ids(help_text="All of its cast.")
    new_members = Several(Name(), r"[,;\n]", help_text="Names to add to its cast. One that is new makes a hidden NPC.")
    links = ids(help_text="All the threats that it is linked to.")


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
    def get(self, call: Call[Campaign]) -> list[selectors.ThreatCard]:
        return selectors.threat_cards(call.member)

    @operation("Add a threat", find=campaign_as_mc, takes=NewThreatBody, gives=ThreatSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Threat:
        return threats.create_threat(actor=call.member, **call.input)


class OneThreat(APIView):
    @operation("Read a threat", find=seen_threat, gives=ThreatSerializer)
    def get(self, call: Call[Threat]) -> Threat:
        return call.found

    @operation("Edit, show or hide a threat", find=threat_as_mc, takes=EditThreatBody, gives=ThreatSerializer)
    def patch(self, call: Call[Threat]) -> Threat:
        return threats.edit_threat(actor=call.member, threat=call.found, **call.input)

    @operation("Remove a threat and its clocks", find=threat_as_mc)
    def delete(self, call: Call[Threat]) -> None:
        threats.remove_threat(actor=call.member, threat=call.found)


class Clocks(APIView):
    @operation("List the clocks that you may see", find=any_campaign, gives=ClockSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Clock]:
        return selectors.clocks(call.member)

    @operation("Add a clock", find=campaign_as_mc, takes=NewClockBody, gives=ClockSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Clock:
        return threats.create_clock(actor=call.member, **call.input)


class OneClock(APIView):
    @operation("Read a clock", find=seen_clock, gives=ClockSerializer)
    def get(self, call: Call[Clock]) -> Clock:
        return call.found

    @operation("Turn, edit, show or hide a clock", find=clock_as_mc, takes=ClockBody, gives=ClockSerializer)
    def patch(self, call: Call[Clock]) -> Clock:
        return threats.edit_clock(actor=call.member, clock=call.found, **call.input)

    @operation("Remove a clock", find=clock_as_mc)
    def delete(self, call: Call[Clock]) -> None:
        threats.remove_clock(actor=call.member, clock=call.found)
