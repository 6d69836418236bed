from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Dice, Flag, Id, Line, Name
from campaigns.api.prompts import PromptSerializer
from campaigns.models import Prompt
from campaigns.models.log import TABLE_OR_MC
from characters.api.fields import conditions, within
from characters.models import Character
from characters.rules import sheet
from characters.rules.injuries import SEVERITIES
from characters.selectors.access import character_as_mc, own_character
from moves.models import Roll
from moves.selectors import rolls as selectors
from moves.services import requests, revealing, revisions, rolls

_TIER = "One of the game's tiers, such as `6-`, `7-9` or `10+`."


class ModifierSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    value = serializers.IntegerField()


class RevisionSerializer(ResponseBody):
    event = serializers.IntegerField(source="seq")
    text = serializers.CharField()
    old_total = serializers.IntegerField(source="data.old_total")
    old_tier = serializers.CharField(help_text=_TIER, source="data.old_tier")
    total = serializers.IntegerField(source="data.total")
    tier = serializers.CharField(help_text=_TIER, source="data.tier")


class RollSerializer(ResponseBody):
    """A move without dice has no total and no tier."""

    id = serializers.CharField()
    event = serializers.IntegerField(source="seq")
    character = serializers.CharField(
        source="character_id", allow_null=True, help_text="Null for an NPC's v-harm roll."
    )
    move = serializers.CharField(source="move_key")
    dice = serializers.ListField(child=serializers.IntegerField())
    keep = serializers.CharField(source="ladder.keep", help_text="`best` or `worst` if a die was dropped, else empty.")
    typed = serializers.BooleanField()
    modifiers = ModifierSerializer(many=True)
    total = serializers.IntegerField(allow_null=True)
    tier = serializers.SerializerMethodField()
    result = serializers.CharField()
    visibility = serializers.ChoiceField(TABLE_OR_MC)
    open = serializers.SerializerMethodField()
    undone = serializers.SerializerMethodField()
    revisions = serializers.SerializerMethodField()

    @extend_schema_field(serializers.CharField(help_text=_TIER, allow_null=True))
    def get_tier(self, roll: Roll) -> str | None:
        return roll.tier or None

    def get_open(self, roll: Roll) -> bool:
        return not selectors.why_closed(roll)

    def get_undone(self, roll: Roll) -> bool:
        return not roll.standing

    @extend_schema_field(RevisionSerializer(many=True))
    def get_revisions(self, roll: Roll) -> Any:
        return [RevisionSerializer(entry).data for entry in selectors.revisions(roll)]


class RequestBody(Body):
    move = Id(required=True)
    stat = Id(help_text="For a move that lets you pick, or whose stat one of your moves swaps.")
    modifier = within(sheet.MODIFIER)
    reason = Name(help_text="Labels the modifier.")
    subject = Line()
    severity = serializers.ChoiceField(SEVERITIES, required=False, allow_blank=True)
    note = Line()
    visibility = serializers.ChoiceField(
        TABLE_OR_MC, required=False, help_text="`mc` keeps the roll, and what follows, for the roller and the MCs."
    )


class RollBody(RequestBody):
    dice = Dice()
    keep = serializers.ChoiceField(
        ["best", "worst"],
        required=False,
        allow_blank=True,
        help_text="Roll one more die, and keep the best or the worst.",
    )
    use_forward = Flag(help_text="True unless given.")
    acting_on_answer = Flag(help_text="+1 for acting on an answer to Read a Sitch.")
    number = within(
        sheet.Range(-20, 20), help_text="What a move with a cost spends, or the number that a move asks for."
    )
    conditions = conditions()
    target = Id(help_text="A character, a cast member, or an open roll.")
    target_name = Name()
    target_roll = Id()
    weapon = Id(help_text="The roller's gear, vehicle or, for a battle move, gang, in place of `amount` and `ap`.")
    vehicle = Id(help_text="The one that a road move is made from. Left out, the roller's own; blank, none.")
    amount = within(sheet.WEAPON, help_text="A weapon's harm.")
    ap = Flag()


class MakeMoveBody(RollBody):
    prompt = Id(help_text="The request that this answers. Blank for none; left out, whichever it fits.")


class CorrectionBody(Body):
    modifier = within(sheet.MODIFIER)
    reason = Name()
    dice = Dice()


class SpendDataPointBody(Body):
    data_point = Id(required=True)


class Rolls(APIView):
    @operation("Make a move", find=own_character, takes=MakeMoveBody, gives=RollSerializer, status=201)
    def post(self, call: Call[Character]) -> Roll:
        return rolls.make_move(actor=call.member, character=call.found, **call.input)


class RequestRoll(APIView):
    @operation("Ask for a roll, as the MC", find=character_as_mc, takes=RequestBody, gives=PromptSerializer, status=201)
    def post(self, call: Call[Character]) -> Prompt:
        return requests.request_roll(actor=call.member, character=call.found, **call.input)


class OneRoll(APIView):
    @operation("Read a roll", find=selectors.any_roll, gives=RollSerializer)
    def get(self, call: Call[Roll]) -> Roll:
        return call.found


class ReviseRoll(APIView):
    @operation("Revise an open roll, as the MC", find=selectors.roll_as_mc, takes=CorrectionBody, gives=RollSerializer)
    def post(self, call: Call[Roll]) -> Roll:
        return revisions.correct_roll(actor=call.member, roll=call.found, **call.input)


class RevealRoll(APIView):
    @operation("Show the table a secret roll, as the MC", find=selectors.roll_as_mc, gives=RollSerializer)
    def post(self, call: Call[Roll]) -> Roll:
        return revealing.reveal(actor=call.member, roll=call.found)


class SpendDataPoint(APIView):
    @operation("Spend a Data Point on it", find=selectors.own_roll, takes=SpendDataPointBody, gives=RollSerializer)
    def post(self, call: Call[Roll]) -> Roll:
        return revisions.spend_data_point(actor=call.member, roll=call.found, **call.input)
