from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from moves.models import Marker
from moves.selectors import markers as selectors
from moves.services import markers


class MarkerSerializer(ResponseBody):
    id = serializers.CharField()
    kind = serializers.ChoiceField(Marker.Kind.values)
    character = serializers.CharField(source="character_id", allow_null=True)
    target_name = serializers.CharField()
    text = serializers.CharField()


class Markers(APIView):
    @operation("List locks, open systems and retaliations", find=any_campaign, gives=MarkerSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Marker]:
        return selectors.markers(call.member)


class OneMarker(APIView):
    @operation("Clear one, as the GM", find=selectors.marker_as_mc)
    def delete(self, call: Call[Marker]) -> None:
        markers.clear(actor=call.member, marker=call.found)
