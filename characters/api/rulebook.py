from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Text
from campaigns.api.games import MoveSerializer
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, any_row, campaign_as_mc, guarded, require_mc
from characters.api.fields import Several, lines, within
from characters.models import Character, CustomMove, Playbook
from characters.rules import sheet
from characters.rules.recipe import COUNT, MARKS, RESULT_KEYS, ROLLS
from characters.selectors import rulebook as selectors
from characters.selectors.access import any_character, own_move
from characters.selectors.repertoire import repertoire
from characters.services import rulebook
from common.words import listed
from games.format.move import Move


class ResultBody(Body):
    text = Text()
    hold = within(COUNT)
    forward = within(sheet.MODIFIER)
    experience = within(MARKS)
    choose = within(COUNT, help_text="How many of the options the roller picks.")
    options = lines(help_text="Left empty, it is the 10+ result's list.")


class RecipeBody(Body):
    ignored = frozenset({"key", "character"})
    name = Name(allow_blank=False)
    summary = Line()
    text = Text()
    rolls = serializers.ChoiceField(list(ROLLS), required=False)
    stat = Id()
    counter = Name()
    modifier = within(sheet.MODIFIER, help_text="Added to every roll of it.")
    results = serializers.DictField(child=ResultBody(), required=False, help_text=f"By {listed(RESULT_KEYS, 'or')}.")
    hold_options = lines(help_text="What each hold can be spent on.")
    swap_move = Id(help_text="A built-in move that its owner may roll with `swap_stat` instead.")
    swap_stat = Id()

    def validate_results(self, results: dict[str, Any]) -> dict[str, Any]:
        if not results.keys() <= set(RESULT_KEYS):
            raise serializers.ValidationError(f"The results are {listed(RESULT_KEYS)}.")
        return results


class EditMoveBody(RecipeBody):
    strict = Flag(help_text="Refuse a result's list that nothing chooses from, as the form does.")


class NewMoveBody(EditMoveBody):
    name = Name(required=True)
    character = Id(help_text="Without one, the move is the whole campaign's, and only the MC may add it.")
    buy = Flag(help_text="Pay for it as a skill, with experience.")
    prompt = Id(help_text="The character's `improvement` prompt, if the move is the answer to it.")


class ResultSerializer(ResponseBody, ResultBody):
    pass


class CustomMoveSerializer(ResponseBody, RecipeBody):
    key = serializers.CharField()
    character = serializers.CharField(allow_null=True)
    results = serializers.DictField(child=ResultSerializer())

    def to_representation(self, instance: CustomMove) -> dict[str, Any]:
        return {"key": instance.pk, "character": instance.character_id, **instance.recipe.model_dump(mode="json")}


class WordsBody(Body):
    name = Name()
    summary = Line()
    text = Text()
    results = serializers.DictField(child=Text(), required=False)


class PlaybookBody(Body):
    name = Name(required=True)
    stat_lines = Several(Several(within(sheet.STAT, required=True), r"(?i)[\sa-z,;:]+"), r"\n", most=10)


class AddedPlaybookSerializer(ResponseBody, PlaybookBody):
    id = serializers.CharField()


class CharacterMoves(APIView):
    @operation("List a character's moves, in the table's words", find=any_character, gives=MoveSerializer, many=True)
    def get(self, call: Call[Character]) -> list[Move]:
        return [move for move in repertoire(call.found).all if move.listed]


class TableMoves(APIView):
    @operation("List the game's moves, in the table's words", find=any_campaign, gives=MoveSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Move]:
        return selectors.built_in_moves(call.found)


class CustomMoves(APIView):
    @operation("List the custom moves", find=any_campaign, gives=CustomMoveSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[CustomMove]:
        return selectors.custom_moves(call.found)

    @operation(
        "Add a custom move or a skill", find=any_campaign, takes=NewMoveBody, gives=CustomMoveSerializer, status=201
    )
    def post(self, call: Call[Campaign]) -> CustomMove:
        return rulebook.add_move(actor=call.member, **call.input)


class OneCustomMove(APIView):
    @operation("Edit a custom move", find=own_move, takes=EditMoveBody, gives=CustomMoveSerializer)
    def patch(self, call: Call[CustomMove]) -> CustomMove:
        return rulebook.edit_move(actor=call.member, move=call.found, **call.input)

    @operation("Remove a custom move", find=own_move)
    def delete(self, call: Call[CustomMove]) -> None:
        rulebook.remove_move(actor=call.member, move=call.found)


class Wording(APIView):
    @operation("Reword a built-in move", find=campaign_as_mc, takes=WordsBody, gives=MoveSerializer)
    def put(self, call: Call[Campaign], key: str) -> Move:
        rulebook.reword(actor=call.member, key=key, **call.input)
        return next(move for move in selectors.built_in_moves(call.found) if move.key == key)

    @operation("Give a built-in move its first words back", find=campaign_as_mc)
    def delete(self, call: Call[Campaign], key: str) -> None:
        rulebook.reword(actor=call.member, key=key)


class Playbooks(APIView):
    @operation("List the playbooks that the table added", find=any_campaign, gives=AddedPlaybookSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Playbook]:
        return selectors.custom_playbooks(call.found)

    @operation("Add a playbook", find=campaign_as_mc, takes=PlaybookBody, gives=AddedPlaybookSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Playbook:
        return rulebook.add_playbook(actor=call.member, **call.input)


class OnePlaybook(APIView):
    @operation("Remove an added playbook", find=guarded(any_row(Playbook), require_mc))
    def delete(self, call: Call[Playbook]) -> None:
        rulebook.remove_playbook(actor=call.member, playbook=call.found)
