from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Id, texts
from campaigns.models import Campaign
from campaigns.models.order import LISTS
from campaigns.selectors.access import campaign_as_mc
from characters.models import CastMember, Character
from characters.selectors.access import own_character
from characters.services import order


class OrderSerializer(ResponseBody):
    ids = texts(source="*", help_text="All of the list, in its new order.")


class NewOrderBody(Body):
    ids = serializers.ListField(
        child=Id(allow_blank=False),
        max_length=CastMember.most,
        help_text="These come first, and the rest follow as they were. An id that is not in the list is passed over.",
    )


class ListOrderBody(NewOrderBody):
    of = serializers.ChoiceField(LISTS)


class ListOrder(APIView):
    @operation(
        "Put the cast, the threats or the pages in order",
        find=campaign_as_mc,
        takes=ListOrderBody,
        gives=OrderSerializer,
    )
    def put(self, call: Call[Campaign]) -> list[str]:
        return order.order_list(actor=call.member, **call.input)


class GearOrder(APIView):
    @operation("Put a character's gear in order", find=own_character, takes=NewOrderBody, gives=OrderSerializer)
    def put(self, call: Call[Character]) -> list[str]:
        return order.order_gear(actor=call.member, character=call.found, **call.input)


urlpatterns = [
    path("campaigns/<slug:id>/order/", ListOrder.as_view(), name="order"),
    path("characters/<slug:id>/gear/order/", GearOrder.as_view(), name="gear-order"),
]
