from typing import Any

from django.urls import path, reverse
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Name
from campaigns.models import Campaign, Spectator
from campaigns.selectors import spectators as selectors
from campaigns.selectors.access import campaign_as_mc
from campaigns.services import accounts, spectators


class SpectatorSerializer(ResponseBody):
    id = serializers.CharField()
    name = serializers.CharField()
    created_at = serializers.DateTimeField()


class NewSpectatorSerializer(SpectatorSerializer):
    """Its addresses and its token are not shown again."""

    url = serializers.URLField(help_text="Opens the TV view, with no sign-in.")
    overlay_url = serializers.URLField(help_text="The rolls and the party on a transparent page, for streaming.")
    token = serializers.CharField(help_text="Reads the campaign's `events/`, `stream/` and `characters/`.")


class SpectatorBody(Body):
    name = Name(help_text="Who or what it is for. Only the MCs see this.")


class Spectators(APIView):
    @operation("List a campaign's spectator links", find=campaign_as_mc, gives=SpectatorSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Spectator]:
        return selectors.of_campaign(call.found)

    # It has no receipt, since that would store the link and the token.
    @operation(
        "Make a link and a token for spectators",
        find=campaign_as_mc,
        takes=SpectatorBody,
        gives=NewSpectatorSerializer,
        status=201,
        receipt=None,
    )
    def post(self, call: Call[Campaign]) -> dict[str, Any]:
        secret = accounts.new_secret()
        spectator = spectators.create(actor=call.member, secret=secret, **call.input)
        credentials = spectators.Credentials.of(secret)
        return {
            "id": spectator.pk,
            "name": spectator.name,
            "created_at": spectator.created_at,
            "url": call.request.build_absolute_uri(reverse("watch", args=[credentials.link])),
            "overlay_url": call.request.build_absolute_uri(reverse("overlay", args=[credentials.link])),
            "token": credentials.token,
        }


class OneSpectator(APIView):
    @operation("Revoke a spectator link and its token", find=selectors.spectator_as_mc)
    def delete(self, call: Call[Spectator]) -> None:
        spectators.revoke(actor=call.member, spectator=call.found)


urlpatterns = [
    path("campaigns/<slug:id>/spectators/", Spectators.as_view(), name="spectators"),
    path("spectators/<slug:id>/", OneSpectator.as_view(), name="spectator"),
]
