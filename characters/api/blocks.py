from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Id
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.selectors.access import own_character
from characters.services import blocks


class BlockBody(Body):
    block = Id(required=True, help_text="The key of one of the game's blocks, such as `vehicle`.")


class Blocks(APIView):
    @operation("Add a block to a sheet", find=own_character, takes=BlockBody, gives=CharacterSerializer, status=201)
    def post(self, call: Call[Character]) -> Character:
        return blocks.add_block(actor=call.member, character=call.found, **call.input)


class OneBlock(APIView):
    @operation("Remove a block, with its cast members and gear", find=own_character)
    def delete(self, call: Call[Character], key: str) -> None:
        blocks.remove_block(actor=call.member, character=call.found, key=key)


class Buy(APIView):
    @operation("Pay a field's price for more of it", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character], key: str) -> Character:
        return blocks.buy(actor=call.member, character=call.found, key=key)


urlpatterns = [
    path("characters/<slug:id>/blocks/", Blocks.as_view(), name="blocks"),
    path("characters/<slug:id>/blocks/<slug:key>/", OneBlock.as_view(), name="block"),
    path("characters/<slug:id>/values/<slug:key>/buy/", Buy.as_view(), name="buy"),
]
