from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Flag, Id, Number
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.rules import sheet
from characters.selectors.access import own_character
from characters.services import hx_round


class HxRoundBody(Body):
    answers = serializers.ListField(
        child=serializers.ListField(child=Id(required=True)),
        help_text="For each of the playbook's questions, in order, the ids of the characters who are its answer.",
    )
    rest = serializers.DictField(
        child=Number(*sheet.HX, required=True),
        required=False,
        help_text="By id, a value for a character who is not named, in place of the playbook's.",
    )
    override = Flag(help_text="For the MC: waive the playbook's rules on how many are named.")


class HxQuestionBody(Body):
    question = Number(0, 99, required=True, help_text="Its place among the playbook's questions, from 0.")


class HxRound(APIView):
    @operation("Set Hx from the playbook's questions", find=own_character, takes=HxRoundBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return hx_round.finish(actor=call.member, character=call.found, **call.input)


class HxQuestions(APIView):
    @operation("Put an Hx question to the table, for volunteers", find=own_character, takes=HxQuestionBody)
    def post(self, call: Call[Character]) -> None:
        hx_round.put_question(actor=call.member, character=call.found, **call.input)


urlpatterns = [
    path("characters/<slug:id>/hx-round/", HxRound.as_view(), name="hx-round"),
    path("characters/<slug:id>/hx-round/questions/", HxQuestions.as_view(), name="hx-questions"),
]
