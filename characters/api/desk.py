"""Shortcuts for whoever runs a game."""

from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Id, texts
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, campaign_as_mc
from characters.api.cast import NpcSerializer
from characters.api.fields import ids
from characters.models import CastMember
from characters.selectors.copying import other_seats_as_mc
from characters.services import copying, quick_npcs
from common.errors import Invalid


class QuickNpcBody(Body):
    met_by = Id(help_text="A character who meets the NPC, which is then shown. A player must name one of their own.")
    threat = Id(help_text="A threat whose cast the NPC joins.")


class CopyBody(Body):
    to = Id(required=True, help_text="Another campaign of which you are an MC.")
    npcs = ids()
    threats = ids(help_text="Each brings its cast and its clocks.")


class CopiesSerializer(ResponseBody):
    campaign = serializers.CharField(source="pk")
    npcs = texts(help_text="The ids of the copies.")
    threats = texts()


class QuickNpc(APIView):
    @operation(
        "Add an NPC with a name from the game's list",
        find=any_campaign,
        takes=QuickNpcBody,
        gives=NpcSerializer,
        status=201,
    )
    def post(self, call: Call[Campaign]) -> CastMember:
        return quick_npcs.add_quick_npc(actor=call.member, **call.input)


class Copy(APIView):
    @operation(
        "Copy cast members and threats to another campaign",
        find=campaign_as_mc,
        takes=CopyBody,
        gives=CopiesSerializer,
        status=201,
    )
    def post(self, call: Call[Campaign]) -> copying.Copies:
        """The copies are hidden. They are logged in the other campaign, where that can be undone."""
        chosen = dict(call.input)
        target = other_seats_as_mc(call.caller, call.member).filter(campaign=chosen.pop("to")).first()
        if target is None:
            raise Invalid("to", "Choose another campaign that you run, and that is not archived.")
        return copying.copy(source=call.member, target=target, **chosen)


urlpatterns = [
    path("campaigns/<slug:id>/npcs/quick/", QuickNpc.as_view(), name="quick-npc"),
    path("campaigns/<slug:id>/copy/", Copy.as_view(), name="copy"),
]
