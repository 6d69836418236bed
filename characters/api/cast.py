from typing import get_args

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Name, Text, previous_texts, texts
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.selectors.order import in_order
from characters.api.bookkeeping import HarmBody
from characters.api.fields import Portrait, SheetValues, size, tags, within
from characters.api.items import DebilitySerializer, InjurySerializer
from characters.models import CastMember
from characters.rules import sheet
from characters.rules.harm import HOLDS_UP_TO
from characters.selectors.access import own_cast, seen_cast
from characters.selectors.cast import Card, cards
from characters.services import cast
from games.format.game import CastKind


class NpcSerializer(ResponseBody):
    id = serializers.CharField(source="member.pk")
    kind = serializers.ChoiceField(get_args(CastKind), source="member.kind")
    name = serializers.CharField(source="member.name")
    description = serializers.CharField(source="member.description")
    portrait = Portrait(source="member.portrait")
    shown = serializers.BooleanField(source="member.shown")
    owner = serializers.CharField(source="member.owner_id", allow_null=True)
    crew = serializers.BooleanField(source="member.crew")
    finished = serializers.BooleanField(source="member.finished")
    weapon = serializers.IntegerField(source="member.weapon")
    ap = serializers.BooleanField(source="member.ap")
    armor = serializers.IntegerField(source="member.armor")
    harm = serializers.IntegerField(source="member.harm")
    harm_meaning = serializers.CharField(source="member.harm_meaning")
    size = serializers.CharField(source="member.size")
    leader = serializers.CharField(source="member.leader")
    breaks = serializers.BooleanField(source="member.breaks", help_text="A gang, hurt past what its leader can hold.")
    speed = serializers.IntegerField(source="member.speed")
    handling = serializers.IntegerField(source="member.handling")
    massive = serializers.IntegerField(source="member.massive")
    tags = texts(source="member.tags")
    values = serializers.DictField(help_text="All of the game's fields for the cast, touched or not.")
    block = serializers.CharField(source="member.block", help_text="The block on its owner's sheet that it follows.")
    injuries = InjurySerializer(many=True, help_text="A machine's breakages.")
    debilities = DebilitySerializer(many=True, help_text="Its malfunctions.")
    mc_notes = serializers.CharField(allow_null=True, help_text="Null but for the MCs.")

    @classmethod
    def load(cls, viewer: Member, result: CastMember) -> Card:
        return cards(viewer, pk=result.pk)[0]


class NpcBody(Body):
    ignored = frozenset(NpcSerializer._declared_fields)
    name = Name(allow_blank=False)
    description = Text()
    shown = Flag()
    owner = Id(allow_null=True, help_text="A character, whose player may then edit it.")
    crew = Flag(help_text="Every player may edit it.")
    finished = Flag(help_text="Dead, routed or wrecked.")
    weapon = within(sheet.WEAPON)
    ap = Flag()
    armor = within(sheet.ARMOR)
    harm = within(sheet.TALLY)
    size = size(help_text="Makes it a gang.")
    leader = serializers.ChoiceField(list(HOLDS_UP_TO), required=False)
    speed = within(sheet.CAR_TAG)
    handling = within(sheet.CAR_TAG)
    massive = within(sheet.CAR_TAG)
    tags = tags()
    values = SheetValues(required=False, help_text="Only the fields that it names are changed.")
    mc_notes = Text()


class NewNpcBody(NpcBody):
    name = Name(required=True)
    kind = serializers.ChoiceField(get_args(CastKind), required=False)


class EditNpcBody(NpcBody):
    portrait = Portrait()
    previous = previous_texts()


class Npcs(APIView):
    @operation("List the cast that you may see", find=any_campaign, gives=NpcSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Card]:
        return in_order(call.member, "npcs", cards(call.member))

    @operation("Add to the cast", find=any_campaign, takes=NewNpcBody, gives=NpcSerializer, status=201)
    def post(self, call: Call[Campaign]) -> CastMember:
        return cast.create_cast_member(actor=call.member, **call.input)


class OneNpc(APIView):
    @operation("Read a cast member", find=seen_cast, gives=NpcSerializer)
    def get(self, call: Call[CastMember]) -> CastMember:
        return call.found

    @operation("Edit a cast member", find=own_cast, takes=EditNpcBody, gives=NpcSerializer)
    def patch(self, call: Call[CastMember]) -> CastMember:
        return cast.edit_cast_member(actor=call.member, member=call.found, **call.input)

    @operation("Remove a cast member", find=own_cast)
    def delete(self, call: Call[CastMember]) -> None:
        cast.remove_cast_member(actor=call.member, member=call.found)


class HarmNpc(APIView):
    @operation("Harm a cast member", find=own_cast, takes=HarmBody, gives=NpcSerializer)
    def post(self, call: Call[CastMember]) -> CastMember:
        return cast.harm_cast_member(actor=call.member, member=call.found, **call.input)
