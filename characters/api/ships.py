from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import texts
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.api.items import CargoSerializer, DebilitySerializer, InjurySerializer
from characters.selectors.ships import Ship, ships


class SectionSerializer(ResponseBody):
    name = serializers.CharField(source="section.name")
    text = serializers.CharField(source="section.text")
    keepers = texts(source="section.keepers", help_text="The names of the characters whose workspace it is.")
    breakages = InjurySerializer(many=True, help_text="Those whose `note` names it.")


class ShipSerializer(ResponseBody):
    """It is one of the cast, and is edited as such."""

    id = serializers.CharField(source="card.member.pk")
    name = serializers.CharField(source="card.member.name")
    armor = serializers.IntegerField(source="card.member.armor")
    sections = SectionSerializer(source="lines", many=True)
    breakages = InjurySerializer(source="card.injuries", many=True, help_text="All of them, in a section or not.")
    malfunctions = DebilitySerializer(source="card.debilities", many=True)
    cargo = CargoSerializer(many=True)


class Ships(APIView):
    @operation("List the crew's ships", find=any_campaign, gives=ShipSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Ship]:
        return ships(call.member)


urlpatterns = [path("campaigns/<slug:id>/ships/", Ships.as_view(), name="ships")]
