from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Id
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.models import Character
from moves.models import Proposal
from moves.selectors import specials as selectors
from moves.services import specials


class ProposalSerializer(ResponseBody):
    id = serializers.CharField()
    character = serializers.CharField(source="character_id")
    partner = serializers.CharField(source="partner_id")
    declined = serializers.BooleanField()


class ProposalBody(Body):
    partner = Id(required=True, help_text="The other character.")


class ProposalAnswerBody(Body):
    agree = serializers.BooleanField()


class Propose(APIView):
    @operation(
        "Propose a special to another player",
        find=selectors.spoken_for,
        takes=ProposalBody,
        gives=ProposalSerializer,
        status=201,
    )
    def post(self, call: Call[Character]) -> Proposal:
        return specials.propose(actor=call.member, character=call.found, **call.input)


class Proposals(APIView):
    @operation("List the specials proposed by you or to you", find=any_campaign, gives=ProposalSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Proposal]:
        return selectors.proposals(call.member)


class OneProposal(APIView):
    @operation("Take back a proposal, or put away one that was declined", find=selectors.own_proposal)
    def delete(self, call: Call[Proposal]) -> None:
        specials.withdraw(actor=call.member, proposal=call.found)


class AnswerProposal(APIView):
    @operation("Agree to a special, or decline it", find=selectors.own_proposal, takes=ProposalAnswerBody)
    def post(self, call: Call[Proposal]) -> None:
        specials.answer(actor=call.member, proposal=call.found, **call.input)


urlpatterns = [
    path("characters/<slug:id>/specials/", Propose.as_view(), name="propose-special"),
    path("campaigns/<slug:id>/specials/", Proposals.as_view(), name="specials"),
    path("specials/<slug:id>/", OneProposal.as_view(), name="special"),
    path("specials/<slug:id>/answer/", AnswerProposal.as_view(), name="answer-special"),
]
