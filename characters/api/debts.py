from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Id, Line, Name, Text, previous_texts
from campaigns.api.prompts import PromptSerializer
from campaigns.models import Campaign, Member, Prompt
from campaigns.selectors.access import any_campaign, campaign_as_mc
from characters.api.fields import keys
from characters.api.serializers import CharacterSerializer
from characters.models import Character, Faction
from characters.rules.debt import DEALINGS
from characters.selectors.access import character_as_mc, faction_as_mc, own_character
from characters.selectors.debts import FactionCard, faction_cards, factions
from characters.services import debts


class FactionSerializer(ResponseBody):
    id = serializers.CharField(source="faction.pk")
    name = serializers.CharField(source="faction.name")
    description = serializers.CharField(source="faction.description")
    mc_notes = serializers.CharField(allow_null=True, help_text="Null but for the MCs.")

    @classmethod
    def load(cls, viewer: Member, result: Faction) -> FactionCard:
        return faction_cards(viewer, [result])[0]


class FactionBody(Body):
    ignored = frozenset({"id"})
    name = Name(allow_blank=False)
    description = Line()
    mc_notes = Text()


class NewFactionBody(FactionBody):
    name = Name(required=True)


class EditFactionBody(FactionBody):
    previous = previous_texts()


class CallBody(Body):
    faction = Id(required=True)
    note = Line()


class DealingBody(CallBody):
    action = serializers.ChoiceField(list(DEALINGS), source="dealing")
    prompt = Id(help_text="The open call that a task or a refusal settles.")
    promise = Line(help_text="Or the text of the promise that it does. With neither, it settles the oldest.")
    conditions = keys(help_text="The keys of the *if* rules that hold, such as `false-identity`.")


class Factions(APIView):
    @operation("List the factions", find=any_campaign, gives=FactionSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[FactionCard]:
        return faction_cards(call.member, factions(call.member))

    @operation("Add a faction", find=campaign_as_mc, takes=NewFactionBody, gives=FactionSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Faction:
        return debts.create_faction(actor=call.member, **call.input)


class OneFaction(APIView):
    @operation("Edit a faction", find=faction_as_mc, takes=EditFactionBody, gives=FactionSerializer)
    def patch(self, call: Call[Faction]) -> Faction:
        return debts.edit_faction(actor=call.member, faction=call.found, **call.input)

    @operation("Remove a faction and its Debts", find=faction_as_mc)
    def delete(self, call: Call[Faction]) -> None:
        debts.remove_faction(actor=call.member, faction=call.found)


class Debts(APIView):
    @operation(
        "Call in a favor, refuse, or do a task", find=own_character, takes=DealingBody, gives=CharacterSerializer
    )
    def post(self, call: Call[Character]) -> Character:
        return debts.deal(actor=call.member, character=call.found, **call.input)


class CallDebt(APIView):
    @operation("Call a Debt in, as the MC", find=character_as_mc, takes=CallBody, gives=PromptSerializer, status=201)
    def post(self, call: Call[Character]) -> Prompt:
        return debts.call_in(actor=call.member, character=call.found, **call.input)
