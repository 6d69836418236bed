"""Pausing and adding a line keep no receipt, which would say who did it. Doing either twice is harmless."""

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.campaigns import CampaignSerializer
from campaigns.api.fields import Body, Line
from campaigns.models import Boundary, Campaign, Member
from campaigns.selectors.access import any_campaign, any_row, campaign_as_mc, guarded, require_mc
from campaigns.selectors.notebook import boundaries
from campaigns.services import safety


class BoundaryBody(Body):
    kind = serializers.ChoiceField(Boundary.Kind.values)
    text = Line(required=True)


class BoundarySerializer(ResponseBody, BoundaryBody):
    id = serializers.CharField()


class Pause(APIView):
    @operation("Pause the game, anonymously", find=any_campaign, gives=CampaignSerializer, anonymous=True)
    def post(self, call: Call[Campaign]) -> Member:
        safety.pause(actor=call.member)
        return call.member


class Resume(APIView):
    @operation("Resume the game, as the MC", find=campaign_as_mc, gives=CampaignSerializer)
    def post(self, call: Call[Campaign]) -> Member:
        safety.resume(actor=call.member)
        return call.member


class Boundaries(APIView):
    @operation("List the lines and veils", find=any_campaign, gives=BoundarySerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Boundary]:
        return list(boundaries(call.member))

    @operation(
        "Add a line or a veil, anonymously",
        find=any_campaign,
        takes=BoundaryBody,
        gives=BoundarySerializer,
        status=201,
        anonymous=True,
    )
    def post(self, call: Call[Campaign]) -> Boundary:
        return safety.add_boundary(actor=call.member, **call.input)


class OneBoundary(APIView):
    @operation("Remove a line or a veil, as the MC", find=guarded(any_row(Boundary), require_mc))
    def delete(self, call: Call[Boundary]) -> None:
        safety.remove_boundary(actor=call.member, boundary=call.found)
