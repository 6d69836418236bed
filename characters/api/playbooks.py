from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Text
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, campaign_as_mc
from characters.api.fields import Several, keys, within
from characters.models import Playbook
from characters.rules import sheet
from characters.rules.house.design import MOST_QUESTIONS, PICKS
from characters.selectors import rulebook
from characters.services import playbooks


class QuestionBody(Body):
    text = Line(help_text="One without any is left out.")
    value = within(sheet.HX, help_text="The Hx that its answer gives.")
    several = Flag(help_text="Any number of characters can be its answer.")


class PlaybookBody(Body):
    ignored = frozenset({"id", "based_on"})
    name = Name(allow_blank=False)
    summary = Line()
    text = Text()
    stat_lines = Several(Several(within(sheet.ANY_STAT, required=True), r"(?i)[\sa-z,;:]+"), r"\n", most=10)
    moves = keys(help_text="Keys of moves that can be learned. A custom move can also name this as its `playbook`.")
    given = keys(help_text="Those of its moves that a new character always has.")
    picks = within(PICKS, help_text="How many more a new character picks.")
    special = Id(help_text="The key of its special.")
    barter = within(sheet.TALLY)
    blocks = keys(help_text="The keys of the blocks that a new character has.")
    hx_questions = serializers.ListField(child=QuestionBody(), max_length=MOST_QUESTIONS, required=False)
    hx_rest = within(sheet.HX, help_text="The Hx with whoever is the answer to no question.")

    def validate_hx_questions(self, questions: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [each for each in questions if each.get("text")]


class NewPlaybookBody(PlaybookBody):
    name = Name(required=True)
    copy = Id(help_text="The key of a built-in playbook, from which it takes whatever is not given here.")


class HxQuestionSerializer(ResponseBody, QuestionBody):
    pass


class AddedPlaybookSerializer(ResponseBody, PlaybookBody):
    id = serializers.CharField()
    based_on = serializers.CharField()
    hx_questions = serializers.ListField(child=HxQuestionSerializer())

    def to_representation(self, instance: Playbook) -> dict[str, Any]:
        row = {"id": instance.pk, "name": instance.name, "stat_lines": instance.stat_lines}
        return row | instance.design.model_dump(mode="json")


class Playbooks(APIView):
    @operation("List the playbooks that the table added", find=any_campaign, gives=AddedPlaybookSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Playbook]:
        return rulebook.custom_playbooks(call.found)

    @operation("Add a playbook", find=campaign_as_mc, takes=NewPlaybookBody, gives=AddedPlaybookSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Playbook:
        return playbooks.add_playbook(actor=call.member, **call.input)


class OnePlaybook(APIView):
    @operation(
        "Edit an added playbook", find=rulebook.playbook_as_mc, takes=PlaybookBody, gives=AddedPlaybookSerializer
    )
    def patch(self, call: Call[Playbook]) -> Playbook:
        return playbooks.edit_playbook(actor=call.member, playbook=call.found, **call.input)

    @operation("Remove an added playbook", find=rulebook.playbook_as_mc)
    def delete(self, call: Call[Playbook]) -> None:
        playbooks.remove_playbook(actor=call.member, playbook=call.found)
