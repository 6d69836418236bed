from typing import Any

from rest_framework import serializers

from battles.models import Battle, Combatant, Stage
from battles.selectors import battles as selectors
from battles.services.lineup import MOST_COMBATANTS
from battles.services.rounds import REWARDS
from campaigns.api.base import ResponseBody
from campaigns.api.fields import Body, Dice, Flag, Id, Line, Name, Number, texts
from campaigns.models import Member
from characters.api.fields import conditions, keys, size, tags, within
from characters.rules import sheet
from common.lengths import KEY_LENGTH

_SIDES = ["a", "b"]


class CarBody(Body):
    ignored = frozenset({"harm"})
    vehicle = Id(help_text="A vehicle of the cast, whose name and tags it takes and which its harm goes to.")
    name = Name()
    speed = within(sheet.CAR_TAG)
    handling = within(sheet.CAR_TAG)
    massive = within(sheet.CAR_TAG)
    armor = within(sheet.ARMOR)


class DetailsBody(Body):
    name = Name()
    side = serializers.ChoiceField(_SIDES, required=False)
    weapon = within(sheet.WEAPON)
    ap = Flag()
    ranges = tags()
    armor = within(sheet.ARMOR, allow_null=True, help_text="Null follows a PC's sheet.")
    size = size()
    role = serializers.ChoiceField(["front", "ranks", "commanding"], required=False)
    car = CarBody(required=False, allow_null=True)
    position = Number(-99, 99)
    rides_with = Id(help_text="A driver's key.")
    conditions = conditions()


class CombatantBody(DetailsBody):
    key = serializers.RegexField(
        rf"^[A-Za-z0-9_-]{{1,{KEY_LENGTH}}}$", required=False, help_text="Made up if left out."
    )
    character = Id()
    npc = Id()


class EditCombatantBody(DetailsBody):
    name = Name(allow_blank=False)
    harm = within(sheet.TALLY, help_text="Suffered in this battle. The sheet's or card's harm moves by as much.")
    total_harm = within(sheet.TALLY, help_text="The sheet's or card's harm. `harm` moves by as much.")
    follow = Flag(help_text="Drop the name and numbers that the MC has set, and follow the sheet or the cast again.")
    out = Flag()


class CrowdBody(Body):
    weapon = within(sheet.WEAPON)
    armor = within(sheet.ARMOR)


class NewBattleBody(Body):
    kind = Id(required=True)
    combatants = serializers.ListField(child=CombatantBody(), max_length=MOST_COMBATANTS, default=list)
    crowd = CrowdBody(required=False)


class AdjustBody(Body):
    crowd = CrowdBody(required=False)
    weapons = serializers.DictField(child=Id(), required=False, help_text="By side, whose weapon it uses.")
    aims = serializers.DictField(child=Id(), required=False, help_text="By side, the driver of the car it aims at.")


class OpenBody(Body):
    terrain = keys()
    terrain_note = Line()
    budgets = serializers.DictField(child=Number(0, 9, required=True), required=False)
    cautious = keys(most=MOST_COMBATANTS)


class ThrowBody(Body):
    ignored = frozenset({"move"})
    dice = Dice()
    stat = Id()
    modifier = within(sheet.MODIFIER)
    reason = Name()
    use_forward = Flag()
    acting_on_answer = Flag()
    conditions = conditions()
    note = Line()


class PointsBody(ThrowBody):
    cautious = Flag()


class BoardBody(ThrowBody):
    combatant = Id(required=True)
    car = Id(required=True, help_text="A driver's key.")


class LineBody(Body):
    option = Id(required=True)
    points = Number(0, 99, help_text="1 unless given.")
    target = Id()
    note = Line()


class SealBody(Body):
    round = Number(0, 30_000, required=True)
    spend = serializers.ListField(child=LineBody(), max_length=100)


class RewardBody(Body):
    combatant = Id(required=True, help_text="Whom it lands on: for `hinder`, the enemy.")
    reward = serializers.ChoiceField(list(REWARDS))
    note = Line()


class SpendLineSerializer(ResponseBody, LineBody):
    sometimes = frozenset({"target", "note"})

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in instance.items() if value != ""}


class SpenderSerializer(ResponseBody):
    key = serializers.CharField(source="spender.key")
    name = serializers.CharField(source="spender.name")
    stage = serializers.ChoiceField(Stage.values, source="spender.stage")
    budget = serializers.IntegerField(source="spender.budget", allow_null=True, help_text="Null until rolled.")
    car_points = serializers.DictField(
        child=serializers.IntegerField(), source="spender.tags", help_text="A PC driver's free points, by tag."
    )
    cautious = serializers.BooleanField(source="spender.cautious")
    may_seal = serializers.BooleanField(help_text="It is yours to seal, or to seal again.")
    sealed = serializers.BooleanField(source="spender.is_sealed")
    passed = serializers.BooleanField(source="spender.passed", help_text="It counts as sealed, with no spend made.")
    spend = SpendLineSerializer(many=True, allow_null=True, help_text="Before the reveal, null but for its owner.")


class CombatantSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField(source="profile.name")
    character = serializers.CharField(source="character_id", allow_null=True)
    side = serializers.SerializerMethodField()
    out = serializers.BooleanField(source="is_out")
    follows = texts(help_text="The fields that are read from the sheet or the cast, since the MC has not set them.")
    weapon = serializers.IntegerField(source="profile.weapon")
    ap = serializers.BooleanField(source="profile.ap")
    ranges = texts(source="profile.ranges")
    armor = serializers.SerializerMethodField(help_text="Null follows a PC's sheet.")
    size = serializers.CharField(source="profile.size")
    role = serializers.CharField()
    conditions = texts(help_text="The keys of its *if* rules that hold.")
    harm = serializers.IntegerField(help_text="All that it has suffered in this battle.")
    total_harm = serializers.IntegerField(help_text="As on the sheet or the card, whatever it came from.")
    car = serializers.DictField(source="profile.car", allow_null=True)
    position = serializers.IntegerField(allow_null=True)
    rides_with = serializers.SerializerMethodField()

    def get_armor(self, combatant: Combatant) -> int | None:
        return None if combatant.armor is None else combatant.profile.armor

    def get_side(self, combatant: Combatant) -> str | None:
        return combatant.side or None

    def get_rides_with(self, combatant: Combatant) -> str | None:
        return combatant.rides_with or None


class SumSerializer(ResponseBody):
    key = serializers.CharField()
    harm = serializers.IntegerField(source="sum.harm")
    working = serializers.CharField(source="sum.working")


class LandedSerializer(ResponseBody):
    key = serializers.CharField()
    harm = serializers.IntegerField()
    working = serializers.CharField()


class BudgetSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    stage = serializers.ChoiceField(Stage.values)


class TerrainSerializer(ResponseBody):
    terrain = texts()
    terrain_note = serializers.CharField()


class RoundSerializer(ResponseBody):
    number = serializers.IntegerField(source="round.number")
    terrain = texts(source="round.terrain")
    terrain_note = serializers.CharField(source="round.terrain_note")
    spenders = SpenderSerializer(many=True)
    winner = serializers.SerializerMethodField()
    free_point = serializers.CharField(help_text="The side that had been defied, or empty.")
    margin = serializers.IntegerField(source="round.margin")
    harm = serializers.DictField(child=serializers.IntegerField(), source="round.harm")
    sums = LandedSerializer(source="round.sums", many=True, help_text="How the harm was worked out.")
    decided = serializers.CharField(source="round.decided")

    def get_winner(self, exchange: selectors.RoundView) -> str | None:
        return exchange.round.winner or None


class BattleSerializer(ResponseBody):
    id = serializers.CharField(source="battle.pk")
    kind = serializers.CharField(source="battle.kind")
    round = serializers.IntegerField(source="battle.round")
    stage = serializers.ChoiceField(Stage.values, source="battle.stage")
    ending = serializers.CharField(source="battle.ending")
    crowd = serializers.DictField(source="battle.crowd", allow_null=True)
    opened = TerrainSerializer(
        source="battlefield.round", allow_null=True, help_text="Null until this round is opened."
    )
    weapons = serializers.DictField(child=serializers.CharField(), source="battle.weapons")
    aims = serializers.DictField(child=serializers.CharField(), source="battle.aims")
    free_point = serializers.CharField(source="battle.free_point", help_text="The side that was defied, or empty.")
    combatants = CombatantSerializer(source="battlefield.combatants", many=True)
    established = SumSerializer(
        source="battlefield.harm_sums", many=True, help_text="The harm to each, before any spend."
    )
    mc_spenders = BudgetSerializer(source="battlefield.budgets", many=True, help_text="Those that `budgets` can name.")
    spenders = SpenderSerializer(source="current", many=True)
    rounds = RoundSerializer(source="exchanges", many=True)

    @classmethod
    def load(cls, viewer: Member, result: Battle) -> selectors.BattleView:
        return selectors.view(viewer, result.pk)
