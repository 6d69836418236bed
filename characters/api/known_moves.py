from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Flag, Id
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.selectors.access import own_character
from characters.services import known_moves, temporary


class KnownMoveBody(Body):
    move = Id(required=True, help_text="The key of any of the game's moves that has to be learned.")
    buy = Flag(help_text="Pay for a skill in experience. One from beyond their careers and origin takes the MC.")


class EndRuleBody(Body):
    choice = Id(help_text="One of the rule's `endings`, if it ends in that way.")


class KnownMoves(APIView):
    @operation(
        "Learn a move, with what it brings",
        find=own_character,
        takes=KnownMoveBody,
        gives=CharacterSerializer,
        status=201,
    )
    def post(self, call: Call[Character]) -> Character:
        return known_moves.add_known_move(actor=call.member, character=call.found, **call.input)


class OneKnownMove(APIView):
    @operation("Lose a move, with the stats and blocks that it gave", find=own_character)
    def delete(self, call: Call[Character], key: str) -> None:
        known_moves.remove_known_move(actor=call.member, character=call.found, key=key)


class EndRule(APIView):
    @operation("End a temporary rule", find=own_character, takes=EndRuleBody, gives=CharacterSerializer)
    def post(self, call: Call[Character], key: str) -> Character:
        return temporary.end_rule(actor=call.member, character=call.found, key=key, **call.input)


urlpatterns = [
    path("characters/<slug:id>/known-moves/", KnownMoves.as_view(), name="known-moves"),
    path("characters/<slug:id>/known-moves/<slug:key>/", OneKnownMove.as_view(), name="known-move"),
    path("characters/<slug:id>/temporary-rules/<slug:key>/end/", EndRule.as_view(), name="end-rule"),
]
