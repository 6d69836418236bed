from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.campaigns import CampaignSerializer
from campaigns.api.fields import Body, Id, Number, Query, texts
from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.games import Listed, find_game
from tenplus.library.impact import Impact
from tenplus.library.switching import switch_game


class _Choice(serializers.Serializer[Any]):
    game = Id(help_text="The key of one of your games. Without it, the campaign's own.")
    version = Number(1, 10**6, help_text="Without it, the newest.")


class SwitchQuery(Query, _Choice):
    pass


class SwitchBody(Body, _Choice):
    pass


class AffectedSerializer(ResponseBody):
    kind = serializers.CharField(
        source="difference.kind",
        help_text="dice, tier, stat, field, cast field, block, move, playbook, module or setting",
    )
    key = serializers.CharField(source="difference.key")
    name = serializers.CharField(source="difference.name")
    change = serializers.CharField(source="difference.change", help_text="goes, changes or comes")
    characters = texts(help_text="The names of those who have it.")
    note = serializers.CharField()


class ImpactSerializer(ResponseBody):
    affected = AffectedSerializer(many=True)
    ends = texts(help_text="What is in play, and would not come back if the campaign went back.")


def _chosen(call: Call[Campaign]) -> Listed:
    return find_game(call.caller, call.input.get("game") or call.found.game_key, call.input.get("version"))


class CampaignGame(APIView):
    @operation(
        "See what another game, or another version, would affect",
        find=campaign_as_mc,
        takes=SwitchQuery,
        gives=ImpactSerializer,
    )
    def get(self, call: Call[Campaign]) -> Impact:
        return Impact.of(call.member, _chosen(call).game)

    @operation("Move the campaign to it", find=campaign_as_mc, takes=SwitchBody, gives=CampaignSerializer)
    def post(self, call: Call[Campaign]) -> Member:
        switch_game(actor=call.member, to=_chosen(call))
        return call.member


urlpatterns = [path("campaigns/<slug:id>/game/", CampaignGame.as_view(), name="campaign-game")]
