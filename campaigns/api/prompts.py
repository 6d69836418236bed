from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Dice, Line, Text, texts
from campaigns.models import Campaign, Prompt, PromptState
from campaigns.selectors import prompts as selectors
from campaigns.selectors.access import any_campaign, any_row, guarded, require_mc
from campaigns.services import prompts


class OptionSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]


class PromptFieldSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    type = serializers.ChoiceField(["number", "choice", "text"])
    default = serializers.JSONField()
    min = serializers.IntegerField(allow_null=True)
    max = serializers.IntegerField(allow_null=True)
    choices = texts()


class PromptSerializer(ResponseBody):
    id = serializers.CharField()
    kind = serializers.CharField()
    state = serializers.ChoiceField(PromptState.values)
    character = serializers.CharField(allow_null=True, help_text="Null when it is for the MC.")
    event = serializers.IntegerField(source="seq", help_text="The entry that raised it.")
    text = serializers.CharField()
    options = OptionSerializer(many=True)
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    fields = PromptFieldSerializer(many=True)  # type: ignore[assignment]
    text_label = serializers.CharField(source="wording.text_label", help_text="What an answer's `text` is for, if any.")
    rolls = serializers.BooleanField(source="wording.rolls", help_text="Answering makes a roll, and so takes `dice`.")


class AnswerBody(Body):
    choices = serializers.ListField(child=Line(required=True), required=False, max_length=50)
    text = Text()
    values = serializers.DictField(required=False, help_text="By the keys of the prompt's `fields`.")
    dice = Dice()


class Prompts(APIView):
    @operation("List the open prompts you may answer", find=any_campaign, gives=PromptSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Prompt]:
        return list(selectors.answerable(call.member).select_related("campaign"))


class AnswerPrompt(APIView):
    @operation(
        "Answer a prompt",
        find=guarded(any_row(Prompt), selectors.require_addressee),
        takes=AnswerBody,
        gives=PromptSerializer,
    )
    def post(self, call: Call[Prompt]) -> Prompt:
        return prompts.answer(actor=call.member, prompt=call.found, **call.input)


class DismissPrompt(APIView):
    @operation("Dismiss a prompt, as the MC", find=guarded(any_row(Prompt), require_mc), gives=PromptSerializer)
    def post(self, call: Call[Prompt]) -> Prompt:
        return prompts.dismiss(actor=call.member, prompt=call.found)
