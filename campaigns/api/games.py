from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Answer, Call, operation
from campaigns.errors import NotFound
from campaigns.games import all_games
from campaigns.rules.game import Game
from campaigns.rules.move import Move


class StatSerializer(Answer):
    key = serializers.CharField()
    summary = serializers.CharField()


class PlaybookSerializer(Answer):
    key = serializers.CharField()
    name = serializers.CharField()
    stat_lines = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="Each line has one value per stat, in the game's order.",
    )


class MoveSerializer(Answer):
    key = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    text = serializers.CharField()
    rolls = serializers.CharField(help_text="stat, any-stat, hx, armor, counter, number or nothing")
    stat = serializers.CharField()
    results = serializers.SerializerMethodField()

    def get_results(self, move: Move) -> dict[str, str]:
        return {tier: outcome.text for tier, outcome in move.outcomes.items()}


class FightSerializer(Answer):
    key = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    house_rule = serializers.BooleanField()


class GameSerializer(Answer):
    key = serializers.CharField()
    name = serializers.CharField()
    authors = serializers.CharField()
    master = serializers.CharField(help_text="What the game calls its game master.")
    stats = StatSerializer(many=True)
    playbooks = PlaybookSerializer(many=True)
    moves = MoveSerializer(many=True)
    fights = FightSerializer(many=True)
    threat_kinds = serializers.ListField(child=serializers.CharField())


class Games(APIView):
    @operation("List the games", gives=GameSerializer, many=True)
    def get(self, call: Call[Any]) -> list[Game]:
        return list(all_games().values())


class OneGame(APIView):
    @operation("Read a game", gives=GameSerializer)
    def get(self, call: Call[Any], key: str) -> Game:
        if key not in all_games():
            raise NotFound("There is no such game.")
        return all_games()[key]
