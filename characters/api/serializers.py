"""A character, as the API gives it and takes it."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.api.base import ResponseBody
from campaigns.api.fields import Body, Flag, Id, Line, Name, Text, previous_texts, texts
from campaigns.api.prompts import OptionSerializer
from campaigns.models import Member
from characters.api import items
from characters.api.fields import Portrait, Several, SheetValues, keys, within
from characters.models import Character, Status
from characters.rules import sheet
from characters.selectors import sheets
from characters.selectors.blocks import BlockView
from characters.selectors.values import blocks_of
from games.rules.careers import CAREERS


class NamedSerializer(ResponseBody):
    id = serializers.CharField()
    name = serializers.CharField()


class HxSerializer(ResponseBody):
    character = serializers.CharField(source="other.pk")
    name = serializers.CharField(source="other.name")
    value = serializers.IntegerField()


class DebtSerializer(ResponseBody):
    faction = serializers.CharField(source="faction.pk")
    name = serializers.CharField(source="faction.name")
    value = serializers.IntegerField()


class PromiseSerializer(ResponseBody):
    """What a debtor has agreed to do, until a task is done."""

    faction = serializers.CharField()
    text = serializers.CharField()


class HoldSerializer(ResponseBody):
    id = serializers.CharField()
    character = serializers.CharField(source="character_id")
    move = serializers.CharField()
    subject = serializers.CharField()
    amount = serializers.IntegerField()
    options = OptionSerializer(many=True)
    for_mc = serializers.BooleanField(help_text="The MC holds it over this character.")


class InsightSerializer(ResponseBody):
    question = serializers.CharField()
    answer = serializers.CharField()


class OwnMoveSerializer(ResponseBody):
    key = serializers.CharField(source="pk")
    name = serializers.CharField(source="definition.name")


class KnownMoveSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()


class TemporaryRuleSerializer(KnownMoveSerializer):
    """A standing rule that a move has put on the sheet for a while."""

    text = serializers.CharField()
    endings = OptionSerializer(many=True)


class UnsettledSerializer(ResponseBody):
    name = serializers.CharField(source="label")
    missing = serializers.IntegerField(help_text="How many are still to choose.")
    excess = serializers.IntegerField(help_text="How many are to drop.")


class BlockSerializer(ResponseBody):
    key = serializers.CharField(source="owned.key", help_text="The start of its keys in `values`: `vehicle-2`.")
    block = serializers.CharField(source="owned.block.key", help_text="Which of the game's blocks it is: `vehicle`.")
    name = serializers.CharField(source="owned.title")
    unsettled = UnsettledSerializer(many=True, help_text="Its lists with too few taken, or too many.")
    by_hand = texts(help_text="Its keys in `values` that are set by hand in place of being worked out.")


class CharacterSerializer(ResponseBody):
    """Every character has every field, empty where its game has no use for it."""

    id = serializers.CharField(source="character.pk")
    campaign = serializers.CharField(source="character.campaign_id")
    name = serializers.CharField(source="character.name")
    player = NamedSerializer(source="character.player", allow_null=True)
    portrait = Portrait(source="character.portrait")
    former_player = serializers.CharField(source="character.former_player", help_text="Before the campaign's import.")
    status = serializers.ChoiceField(Status.values, source="character.status")
    playbook = serializers.CharField(source="character.playbook")
    careers = texts(source="character.careers")
    origin = serializers.CharField(source="character.origin")
    stats = serializers.DictField(child=serializers.IntegerField(), source="character.stats")
    highlights = texts(source="character.highlights")
    suspended_highlights = texts(source="character.highlights_out_of_force")
    hx = HxSerializer(many=True)
    experience = serializers.IntegerField(source="character.experience")
    improvements = texts()
    ticks = serializers.DictField(
        child=serializers.IntegerField(),
        source="character.ticks",
        help_text="How often each line of the playbook's list has been taken. `other` counts those off the list.",
    )
    advanced = texts(source="character.advanced", help_text="The keys of the basic moves that they have advanced.")
    trigger = serializers.CharField(source="character.trigger")
    trigger_met_in = serializers.CharField(source="character.trigger_met_in", help_text="A session's id, or empty.")
    armor = serializers.IntegerField(source="character.armor")
    harm = serializers.IntegerField(source="character.harm")
    stabilized = serializers.BooleanField(source="character.stabilized")
    forward = serializers.IntegerField(source="character.forward")
    ongoing = serializers.IntegerField(source="character.ongoing")
    barter = serializers.IntegerField(source="character.barter")
    holds = HoldSerializer(many=True)
    answers = InsightSerializer(source="insights", many=True, help_text="This session's.")
    toughness = serializers.BooleanField(source="character.toughness")
    injuries = items.InjurySerializer(many=True)
    debilities = items.DebilitySerializer(many=True)
    data_points = items.DataPointSerializer(many=True)
    debts = DebtSerializer(many=True)
    promises = serializers.SerializerMethodField()
    built = serializers.BooleanField(source="character.built", help_text="Their playbook made them.")
    known_moves = KnownMoveSerializer(source="repertoire.known", many=True)
    values = serializers.DictField(help_text="All of the game's and the blocks' fields, touched or not.")
    blocks = serializers.SerializerMethodField()
    temporary_rules = serializers.SerializerMethodField()
    custom_moves = OwnMoveSerializer(many=True)
    gear = items.GearSerializer(many=True)
    counters = items.CounterSerializer(many=True)
    owns = NamedSerializer(source="owned", many=True)
    workspace = serializers.CharField(source="character.workspace")
    look = serializers.CharField(source="character.look")
    notes = serializers.CharField(help_text="Empty for a spectator, as is any long text in `values`.")
    private_notes = serializers.CharField(allow_null=True, help_text="Null but for their player and the MCs.")

    @classmethod
    def load(cls, viewer: Member, result: Character) -> sheets.Sheet:
        return sheets.sheet(viewer, result.pk)

    @extend_schema_field(BlockSerializer(many=True))
    def get_blocks(self, shown: sheets.Sheet) -> Any:
        return BlockSerializer([BlockView(each) for each in blocks_of(shown.character) if each.key], many=True).data

    @extend_schema_field(TemporaryRuleSerializer(many=True))
    def get_temporary_rules(self, shown: sheets.Sheet) -> Any:
        rules = shown.character.temporary_rules.items()
        found = [
            {"key": key, "name": each.name, "text": each.described, "endings": each.effect.endings}
            for key, each in rules
        ]
        return TemporaryRuleSerializer(found, many=True).data

    @extend_schema_field(PromiseSerializer(many=True))
    def get_promises(self, shown: sheets.Sheet) -> Any:
        return PromiseSerializer(
            [{"faction": debt.faction.pk, "text": text} for debt in shown.debts for text in debt.promised.splitlines()],
            many=True,
        ).data


class HxBody(Body):
    ignored = frozenset({"name"})
    character = Id(required=True)
    value = within(sheet.HX, required=True)


class DebtBody(Body):
    ignored = frozenset({"name"})
    faction = Id(required=True)
    value = within(sheet.TALLY, required=True)


class SheetBody(Body):
    ignored = frozenset(CharacterSerializer._declared_fields)
    name = Name(allow_blank=False)
    playbook = Name()
    careers = Several(Name(), ",", most=CAREERS, error_messages={"max_length": "A character has two careers at most."})
    origin = Name()
    stats = serializers.DictField(
        child=within(sheet.ANY_STAT, required=True),
        required=False,
        help_text="Each within the game's range, usually -3 to 3.",
    )
    highlights = keys()
    hx = serializers.ListField(child=HxBody(), required=False, max_length=200)
    debts = serializers.ListField(child=DebtBody(), required=False, max_length=200)
    experience = within(sheet.TALLY)
    advanced = keys(help_text="The keys of basic moves, whose rolls can then have the tier `12+`.")
    trigger = Line()
    armor = within(sheet.ARMOR, help_text="Any value but the present one is set by hand, in place of what is worn.")
    harm = within(sheet.HARM)
    stabilized = Flag()
    forward = within(sheet.MODIFIER)
    ongoing = within(sheet.MODIFIER)
    barter = within(sheet.TALLY)
    toughness = Flag()
    workspace = Text()
    look = Text()
    notes = Text()
    private_notes = Text()
    values = SheetValues(
        required=False,
        help_text="Only the keys named are changed. A new value for a worked-out field is set by hand.",
    )


class NewCharacterBody(SheetBody):
    name = Name(required=True)
    moves = keys(
        help_text="The keys of the moves picked, with or without the playbook's `given` ones. With this, the playbook "
        "builds the character, and `stats` are those before any bonus.",
    )
    gear_choices = serializers.DictField(
        child=keys(),
        required=False,
        help_text="With `moves`: by the key of each of the playbook's `gear` lists, the keys of what is taken from it.",
    )
    override = Flag(help_text="For the MC: allow a choice that the playbook doesn't.")


class EditCharacterBody(SheetBody):
    portrait = Portrait()
    previous = previous_texts()
    ticks = serializers.DictField(
        child=within(sheet.TALLY, required=True),
        required=False,
        help_text="Corrects the lines that it names. A tick set here gives nothing.",
    )
    recalculate = keys(help_text="`armor` or keys of `values`, to work out again, dropping what was set by hand.")
