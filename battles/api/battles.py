from rest_framework.views import APIView

from battles.api import serializers as bodies
from battles.api.serializers import BattleSerializer
from battles.models import Battle
from battles.selectors import battles as selectors
from battles.selectors.battles import any_battle, battle_as_mc
from battles.services import combatants, road, rounds, setup
from campaigns.api.base import Call, operation
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, campaign_as_mc
from moves.api.rolls import RollSerializer
from moves.models import Roll


class Battles(APIView):
    @operation("List the battles", find=any_campaign, gives=BattleSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[selectors.BattleView]:
        return selectors.views(call.member, list(selectors.all_battles(call.member)))

    @operation("Set a battle up", find=campaign_as_mc, takes=bodies.NewBattleBody, gives=BattleSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Battle:
        return setup.create_battle(actor=call.member, **call.input)


class OneBattle(APIView):
    @operation("Read a battle", find=any_battle, gives=BattleSerializer)
    def get(self, call: Call[Battle]) -> Battle:
        return call.found

    @operation(
        "Change the crowd, a side's weapon or its aim",
        find=battle_as_mc,
        takes=bodies.AdjustBody,
        gives=BattleSerializer,
    )
    def patch(self, call: Call[Battle]) -> Battle:
        return setup.adjust_battle(actor=call.member, battle=call.found, **call.input)


class Combatants(APIView):
    @operation("Add a combatant", find=battle_as_mc, takes=bodies.CombatantBody, gives=BattleSerializer, status=201)
    def post(self, call: Call[Battle]) -> Battle:
        return combatants.add_combatant(actor=call.member, battle=call.found, **call.input)


class OneCombatant(APIView):
    @operation(
        "Edit a combatant, or take them out", find=battle_as_mc, takes=bodies.EditCombatantBody, gives=BattleSerializer
    )
    def patch(self, call: Call[Battle], key: str) -> Battle:
        return combatants.edit_combatant(actor=call.member, battle=call.found, key=key, **call.input)


class OpenRound(APIView):
    @operation("Open the next round", find=battle_as_mc, takes=bodies.OpenBody, gives=BattleSerializer)
    def post(self, call: Call[Battle]) -> Battle:
        return rounds.open_round(actor=call.member, battle=call.found, **call.input)


class RollForPoints(APIView):
    @operation("Roll for points", find=any_battle, takes=bodies.PointsBody, gives=RollSerializer, status=201)
    def post(self, call: Call[Battle], key: str) -> Roll:
        return rounds.roll_for_points(actor=call.member, battle=call.found, key=key, **call.input)


class Spend(APIView):
    @operation("Seal a spend, or change the seal", find=any_battle, takes=bodies.SealBody, gives=BattleSerializer)
    def put(self, call: Call[Battle], key: str) -> Battle:
        return rounds.seal(actor=call.member, battle=call.found, key=key, **call.input)


class Pass(APIView):
    @operation("Pass for an absent player", find=battle_as_mc, gives=BattleSerializer)
    def post(self, call: Call[Battle], key: str) -> Battle:
        return rounds.pass_for(actor=call.member, battle=call.found, key=key)


class Reward(APIView):
    @operation("Reward the use of terrain", find=battle_as_mc, takes=bodies.RewardBody, gives=BattleSerializer)
    def post(self, call: Call[Battle]) -> Battle:
        return rounds.reward(actor=call.member, battle=call.found, **call.input)


class Board(APIView):
    @operation("Board a car", find=any_battle, takes=bodies.BoardBody, gives=RollSerializer, status=201)
    def post(self, call: Call[Battle]) -> Roll:
        return road.board(actor=call.member, battle=call.found, **call.input)


class EndBattle(APIView):
    @operation("End a battle", find=battle_as_mc, gives=BattleSerializer)
    def post(self, call: Call[Battle]) -> Battle:
        return setup.end_battle(actor=call.member, battle=call.found)
