from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Line, Name, Text
from campaigns.api.games import MoveSerializer
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, campaign_as_mc
from characters.api import custom_moves, playbooks
from characters.models import Character
from characters.selectors import rulebook as selectors
from characters.selectors.access import any_character
from characters.selectors.repertoire import repertoire
from characters.services import rulebook
from games.format.move import Move


class WordsBody(Body):
    name = Name()
    summary = Line()
    text = Text()
    results = serializers.DictField(child=Text(), required=False)
    options = serializers.DictField(child=Line(), required=False, help_text="Its lists' labels, by each option's key.")


class HiddenMoveSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()


class CharacterMoves(APIView):
    @operation("List a character's moves, in the table's words", find=any_character, gives=MoveSerializer, many=True)
    def get(self, call: Call[Character]) -> list[Move]:
        return [move for move in repertoire(call.found).as_seen_by(call.member).all if move.listed]


class TableMoves(APIView):
    @operation("List the game's moves, in the table's words", find=any_campaign, gives=MoveSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Move]:
        book = selectors.Rulebook.read(call.found)
        return [move for move in book.built_in if move.key not in book.hidden]


class Wording(APIView):
    @operation("Reword a built-in move", find=campaign_as_mc, takes=WordsBody, gives=MoveSerializer)
    def put(self, call: Call[Campaign], key: str) -> Move:
        rulebook.reword(actor=call.member, key=key, **call.input)
        return next(move for move in selectors.built_in_moves(call.found) if move.key == key)

    @operation("Give a built-in move its first words back", find=campaign_as_mc)
    def delete(self, call: Call[Campaign], key: str) -> None:
        rulebook.reword(actor=call.member, key=key)


class HiddenMoves(APIView):
    @operation("List the hidden moves", find=any_campaign, gives=HiddenMoveSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Move]:
        book = selectors.Rulebook.read(call.found)
        return [move for move in book.with_hidden if move.key in book.hidden]


class HiddenMove(APIView):
    @operation("Hide a move", find=campaign_as_mc)
    def put(self, call: Call[Campaign], key: str) -> None:
        rulebook.set_hidden(actor=call.member, key=key, hidden=True)

    @operation("Show a hidden move again", find=campaign_as_mc)
    def delete(self, call: Call[Campaign], key: str) -> None:
        rulebook.set_hidden(actor=call.member, key=key, hidden=False)


urlpatterns = [
    path("characters/<slug:id>/moves/", CharacterMoves.as_view(), name="character-moves"),
    path("campaigns/<slug:id>/moves/", TableMoves.as_view(), name="table-moves"),
    path("campaigns/<slug:id>/custom-moves/", custom_moves.CustomMoves.as_view(), name="custom-moves"),
    path("custom-moves/<slug:id>/", custom_moves.OneCustomMove.as_view(), name="custom-move"),
    path("campaigns/<slug:id>/wordings/<slug:key>/", Wording.as_view(), name="wording"),
    path("campaigns/<slug:id>/hidden-moves/", HiddenMoves.as_view(), name="hidden-moves"),
    path("campaigns/<slug:id>/hidden-moves/<slug:key>/", HiddenMove.as_view(), name="hidden-move"),
    path("campaigns/<slug:id>/playbooks/", playbooks.Playbooks.as_view(), name="playbooks"),
    path("playbooks/<slug:id>/", playbooks.OnePlaybook.as_view(), name="playbook"),
]
