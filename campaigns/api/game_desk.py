"""The MC's lists, as a game's route gives them."""

from typing import Any

from rest_framework import serializers

from campaigns.api.base import ResponseBody
from campaigns.api.fields import texts
from games.desk import desk_of
from games.format.game import Game


class ThreatTypeSerializer(ResponseBody):
    name = serializers.CharField()
    impulse = serializers.CharField()


class ThreatListsSerializer(ResponseBody):
    types = ThreatTypeSerializer(many=True)
    moves = texts()


class DeskSerializer(ResponseBody):
    moves = texts(help_text="What the MC can do on a miss.")
    names = texts(help_text="For NPCs.")
    threats = serializers.DictField(child=ThreatListsSerializer(), help_text="By kind.")

    def to_representation(self, game: Game) -> dict[str, Any]:
        return super().to_representation(desk_of(game))
