from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Number
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.selectors.log import LAST_SEQ
from notifications.selectors.unread import News, news
from notifications.services.reading import mark_read


class ReadBody(Body):
    seq = Number(0, LAST_SEQ, help_text="The last entry that you have read.")
    summary = Number(0, LAST_SEQ, help_text="The number of the last session whose summary you have read.")


class ReadSerializer(ResponseBody):
    seq = serializers.IntegerField(source="read_seq")
    summary = serializers.IntegerField(source="read_summary")


class NewsSerializer(ResponseBody):
    campaign = serializers.CharField(source="seat.campaign_id")
    read = serializers.IntegerField(source="seat.read_seq", help_text="The last entry that you have read.")
    waiting = serializers.IntegerField(help_text="The prompts, spends, battles and proposals that wait on you.")
    unread = serializers.IntegerField(help_text="Other people’s entries that you may see, among the last 1,000.")
    for_you = serializers.IntegerField(help_text="Those of them that whisper to you or name you.")


class Unread(APIView):
    @operation("Count what waits on you and what is unread, in each campaign", gives=NewsSerializer, many=True)
    def get(self, call: Call[None]) -> list[News]:
        return news(list(call.caller.seats))


class Read(APIView):
    @operation("Mark how far you have read", find=any_campaign, takes=ReadBody, gives=ReadSerializer)
    def put(self, call: Call[Campaign]) -> Member:
        """A marker never goes back. Nobody else can see it."""
        return mark_read(member=call.member, **call.input)
