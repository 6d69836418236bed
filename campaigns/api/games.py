from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Number, Query, texts
from campaigns.api.game_blocks import GameBlockSerializer, SheetFieldSerializer
from campaigns.api.game_desk import DeskSerializer
from campaigns.api.prompts import OptionSerializer
from campaigns.selectors.games import Listed, find_game, games_of, own_game
from campaigns.services import games
from games.format.game import Game
from games.format.move import Move


class StatSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField(source="title")  # type: ignore[assignment]
    summary = serializers.CharField()


class ItemSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    text = serializers.CharField()
    harm = serializers.IntegerField(allow_null=True)
    armor = serializers.IntegerField(allow_null=True)
    ranges = texts()
    tags = texts()


class GearChoiceSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    options = texts(help_text="Keys of the game's `gear`.")
    count = serializers.IntegerField()
    optional = serializers.BooleanField(help_text="Fewer may be taken, or none.")


class LookSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    options = texts()


class PlaybookMoveListSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField(help_text="How many to pick, in words.")
    moves = texts()


class PlaybookSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    stat_lines = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="Each line has one value per stat, in the game's order.",
    )
    summary = serializers.CharField()
    moves = texts(help_text="The keys of its moves.")
    given = texts(help_text="Those of them that a new character always has.")
    picks = serializers.IntegerField(help_text="How many more a new character picks.")
    move_lists = PlaybookMoveListSerializer(many=True, help_text="With these, any number of its moves may be picked.")
    sheet_fields = SheetFieldSerializer(source="fields", many=True, help_text="Those that only its sheets have.")
    gear = GearChoiceSerializer(many=True, help_text="The lists that a new character's `gear_choices` are from.")
    barter = serializers.IntegerField()
    names = texts(help_text="Suggestions, like `looks`.")
    looks = LookSerializer(many=True)
    special = serializers.CharField(help_text="The key of its special.")


class TargetSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    kinds = texts(help_text="character, self, cast, machine, name or roll")
    required = serializers.BooleanField()  # type: ignore[assignment]


class SubjectSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    required = serializers.BooleanField()  # type: ignore[assignment]


class MoveSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    text = serializers.CharField()
    rolls = serializers.CharField(
        help_text="stat, any-stat, hx, armor, counter, field, number, dice, formula or nothing"
    )
    group = serializers.CharField(
        help_text="Everyone has `basic` and `extra` moves, but not `learned` ones or a `special`."
    )
    stat = serializers.CharField()
    counter = serializers.CharField()
    target = TargetSerializer(allow_null=True, help_text="Whom a roll may name as its `target`.")
    subject = SubjectSerializer(allow_null=True, help_text="What a roll's `subject` says.")
    weapon = serializers.BooleanField(help_text="A roll takes a `weapon`, or an `amount` and `ap`.")
    severity = serializers.BooleanField(help_text="A roll takes a `severity`.")
    listed = serializers.BooleanField(help_text="False if it is only ever rolled for a prompt or in a battle.")
    hold_options = OptionSerializer(source="hold.options", many=True)
    results = serializers.SerializerMethodField()

    def get_results(self, move: Move) -> dict[str, str]:
        return {tier: outcome.text for tier, outcome in move.outcomes.items()}


class SpendOptionSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    hint = serializers.CharField()
    needs_target = serializers.BooleanField()
    tag = serializers.CharField(help_text="The car's tag whose points can go on it for free.")


class PhaseSerializer(ResponseBody):
    move = serializers.CharField(help_text="What a PC rolls for points.")
    options = SpendOptionSerializer(many=True)
    budgets = serializers.DictField(child=serializers.CharField(), help_text="What the MC may declare, and for whom.")
    usual_budget = serializers.IntegerField()


class FightSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    house_rule = serializers.BooleanField()
    sides = serializers.DictField(child=serializers.CharField(), help_text="What each side is doing.")
    terrain = serializers.BooleanField(help_text="A round can be opened with terrain.")
    driving = PhaseSerializer(allow_null=True)
    spending = PhaseSerializer()


class OriginSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    moves = texts(help_text="The keys of its skills.")


class CareerSerializer(OriginSerializer):
    workspaces = texts()
    triggers = texts()


class AssetChoiceSerializer(ResponseBody):
    key = serializers.CharField(help_text="Its key in a new character's `gear_choices`.")
    label = serializers.CharField()  # type: ignore[assignment]
    options = texts(help_text="The keys of blocks, of which one is taken.")


class StartSerializer(ResponseBody):
    career_moves = serializers.IntegerField()
    origin_moves = serializers.IntegerField()
    assets = AssetChoiceSerializer(many=True)


class TierSerializer(ResponseBody):
    key = serializers.CharField(help_text="Its range, which is a roll's `tier`.")
    name = serializers.CharField()


class GameSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    edition = serializers.CharField(help_text="How it differs from the game's other editions, if it has any.")
    authors = serializers.CharField()
    master = serializers.CharField(help_text="What the game calls its game master.")
    dice = serializers.ListField(child=serializers.IntegerField(), help_text="How many sides each has.")
    tiers = TierSerializer(many=True, help_text="Lowest first.")
    stats = StatSerializer(many=True)
    stat_range = serializers.ListField(child=serializers.IntegerField(), help_text="The lowest and the highest.")
    playbooks = PlaybookSerializer(many=True)
    moves = MoveSerializer(many=True)
    gear = ItemSerializer(many=True)
    sheet_fields = SheetFieldSerializer(source="fields", many=True, help_text="Those that every sheet has.")
    cast_fields = SheetFieldSerializer(many=True, help_text="Those that every card in the cast has.")
    blocks = GameBlockSerializer(many=True)
    fights = FightSerializer(many=True)
    terrain = serializers.DictField(child=serializers.CharField(), help_text="Its names, by key.")
    stat_array = serializers.ListField(child=serializers.IntegerField(), help_text="For a new character to assign.")
    careers = serializers.SerializerMethodField()
    origins = serializers.SerializerMethodField()
    career_details = CareerSerializer(source="careers", many=True)
    origin_details = OriginSerializer(source="origins", many=True)
    start = StartSerializer(allow_null=True, help_text="What a new character with careers takes.")
    cast_kinds = texts()
    threat_kinds = texts()
    desk = DeskSerializer(source="*", help_text="The MC's lists. Those that the game leaves out are filled in.")
    features = serializers.ListField(
        child=serializers.CharField(), help_text="A route that needs any other gets `not-in-this-game`."
    )

    def get_careers(self, game: Game) -> list[str]:
        return [each.name for each in game.careers]

    def get_origins(self, game: Game) -> list[str]:
        return [each.name for each in game.origins]


class VersionQuery(Query):
    version = Number(1, 10**6, help_text="Without it, the newest. A campaign's `game_version` says which it plays.")


def asked_for(call: Call[Any], key: str) -> Listed:
    return find_game(call.caller, key, call.input.get("version"))


class Games(APIView):
    @operation("List the built-in games, yours, and those of your campaigns", gives=GameSerializer, many=True)
    def get(self, call: Call[Any]) -> list[Game]:
        return [each.game for each in games_of(call.caller)]


class OneGame(APIView):
    @operation("Read a game", takes=VersionQuery, gives=GameSerializer)
    def get(self, call: Call[Any], key: str) -> Game:
        return asked_for(call, key).game

    @operation("Delete a game of yours that no campaign plays")
    def delete(self, call: Call[Any], key: str) -> None:
        games.delete(user=call.caller.user, key=own_game(call.caller, key).key)
