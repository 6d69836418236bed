from typing import Any, get_args

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Text
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.api.fields import lines, within
from characters.api.shapes import Shaped
from characters.models import CustomMove
from characters.rules import sheet
from characters.rules.recipe import ROLLS
from characters.selectors import rulebook
from characters.selectors.access import own_move
from characters.services import custom_moves
from games.format.effects import Choice, Effect
from games.format.move import Cost, Group, HoldRules, Moment, Subject, Target
from games.format.standing import Rule
from games.ranges import COUNT, MARKS

Effects = tuple[Effect, ...]
_SECRET = "Only its character's player and the MCs know of it, and it is always rolled in secret."


def _one_of(literal: Any, **options: Any) -> serializers.ChoiceField:
    choices = get_args(literal)
    return serializers.ChoiceField(
        [each for each in choices if each], required=False, allow_blank="" in choices, **options
    )


class ResultBody(Body):
    text = Text()
    hold = within(COUNT)
    forward = within(sheet.MODIFIER)
    experience = within(MARKS)
    choose = within(COUNT, help_text="How many of the options the roller picks.")
    options = lines(help_text="Left empty, it is the 10+ result's list.")
    effects = Shaped(Effects, help_text="A list of effects, as in a game's file.")


class RecipeBody(Body):
    ignored = frozenset({"key", "character", "replaces", "inherited"})
    name = Name(allow_blank=False)
    short_name = Name()
    summary = Line()
    text = Text()
    group = _one_of(Group, help_text="Everyone has the table's `basic` and `extra` moves, but not its `learned` ones.")
    rolls = serializers.ChoiceField(list(ROLLS), required=False)
    stat = Id()
    stat_against_pc = Id(help_text="A stat or `hx`, rolled instead when the target is a player's character.")
    counter = Name()
    field = Line(help_text="The key of the sheet's number that it rolls.")
    modifier = within(sheet.MODIFIER, help_text="Added to every roll of it.")
    cost = Shaped(Cost, needs="field", help_text="`{field, least, most}`")
    target = Shaped(Target, needs="kinds", help_text="`{label, kinds, required}`")
    subject = Shaped(Subject, needs="label", help_text="`{label, required}`")
    moment = _one_of(Moment, help_text="When its player is asked to make it.")
    results = serializers.DictField(child=ResultBody(), required=False, help_text="By tier, or `always` without dice.")
    advanced = serializers.DictField(child=ResultBody(), required=False, help_text="Those it has once it is advanced.")
    options = Shaped(tuple[Choice, ...], help_text="The list that its `choose` effects share: `{label, effects}`.")
    hold = Shaped(HoldRules, help_text="`{options, lapses, asks_subject}`")
    gains = Shaped(Effects, help_text="The effects of gaining it.")
    rules = Shaped(tuple[Rule, ...], help_text="Its standing rules, as in a game's file.")
    hold_options = lines(help_text="What each hold can be spent on, where that is only words.")
    swap_move = Id(help_text="A built-in move that its owner may roll with `swap_stat` instead.")
    swap_stat = Id()
    based_on = Id(help_text="The built-in move that it was copied from, whose own steps it may keep.")


class EditMoveBody(RecipeBody):
    playbook = Name(help_text="The key or the id of a playbook, to make it one of that playbook's moves.")
    secret = Flag(help_text=_SECRET)


class NewMoveBody(EditMoveBody):
    name = Name(allow_blank=False, help_text="Required, unless it is a copy.")
    character = Id(help_text="Without one, the move is the whole campaign's, and only the MC may add it.")
    copy = Id(help_text="The key of a move, from which it takes whatever is not given here.")
    replace = Flag(help_text="The copy takes the built-in move's place, and is rolled by that move's key.")
    buy = Flag(help_text="Pay for it as a skill, with experience.")
    prompt = Id(help_text="The character's `improvement` prompt, if the move is the answer to it.")


class ResultSerializer(ResponseBody, ResultBody):
    pass


class CustomMoveSerializer(ResponseBody, RecipeBody):
    key = serializers.CharField()
    character = serializers.CharField(allow_null=True)
    playbook = serializers.CharField()
    secret = serializers.BooleanField(help_text=_SECRET)
    replaces = serializers.CharField(help_text="The key of the built-in move whose place it takes, if any.")
    inherited = serializers.DictField(help_text="What it has from the move that it is based on, and can't change.")
    results = serializers.DictField(child=ResultSerializer())
    advanced = serializers.DictField(child=ResultSerializer())

    def to_representation(self, instance: CustomMove) -> dict[str, Any]:
        place = {"character": instance.character_id, "playbook": instance.playbook, "replaces": instance.replaces}
        return {"key": instance.pk, **place, **instance.recipe.model_dump(mode="json")}


class CustomMoves(APIView):
    @operation("List the custom moves", find=any_campaign, gives=CustomMoveSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[CustomMove]:
        return rulebook.custom_moves(call.member)

    @operation(
        "Add a custom move or a skill", find=any_campaign, takes=NewMoveBody, gives=CustomMoveSerializer, status=201
    )
    def post(self, call: Call[Campaign]) -> CustomMove:
        return custom_moves.add_move(actor=call.member, **call.input)


class OneCustomMove(APIView):
    @operation("Edit a custom move", find=own_move, takes=EditMoveBody, gives=CustomMoveSerializer)
    def patch(self, call: Call[CustomMove]) -> CustomMove:
        return custom_moves.edit_move(actor=call.member, move=call.found, **call.input)

    @operation("Remove a custom move", find=own_move)
    def delete(self, call: Call[CustomMove]) -> None:
        custom_moves.remove_move(actor=call.member, move=call.found)
