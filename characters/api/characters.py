import hashlib
import json
from typing import Any

from django.http import HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.http import quote_etag
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import Call, operation, serialize
from campaigns.api.fields import Body, Id
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from campaigns.selectors.spectators import watched_campaign
from characters.api.serializers import CharacterSerializer, EditCharacterBody, NewCharacterBody
from characters.models import Character
from characters.selectors import sheets as selectors
from characters.selectors.access import any_character, character_as_mc, own_character
from characters.services import sheets


class HandOverBody(Body):
    member = Id(required=True, allow_blank=True, allow_null=True, help_text="Null leaves them with no player.")


class AllCharacters(APIView):
    @operation("List the characters of all your campaigns", gives=CharacterSerializer, many=True)
    def get(self, call: Call[Any]) -> list[selectors.Sheet]:
        return [sheet for seat in call.caller.seats for sheet in selectors.all_sheets(seat)]


class Characters(APIView):
    @operation("List a campaign's characters", find=watched_campaign, gives=CharacterSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[selectors.Sheet]:
        return selectors.all_sheets(call.member)

    @operation("Create a character", find=any_campaign, takes=NewCharacterBody, gives=CharacterSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Character:
        return sheets.create_character(actor=call.member, **call.input)


class OneCharacter(APIView):
    @operation("Read a character, with an ETag", find=any_character, responses={200: CharacterSerializer, 304: None})
    def get(self, call: Call[Character]) -> HttpResponseBase:
        body = serialize(CharacterSerializer, call.member, call.found)
        etag = quote_etag(hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:32])
        response = Response(body, headers={"ETag": etag, "Cache-Control": "private, no-cache"})
        return get_conditional_response(call.request, etag=etag, response=response) or response

    @operation(
        "Edit a sheet, setting off no rule", find=own_character, takes=EditCharacterBody, gives=CharacterSerializer
    )
    def patch(self, call: Call[Character]) -> Character:
        return sheets.edit_character(actor=call.member, character=call.found, **call.input)


class Retire(APIView):
    @operation("Retire a character", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return sheets.retire(actor=call.member, character=call.found)


class BringBack(APIView):
    @operation("Bring back a retired or dead character", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return sheets.bring_back(actor=call.member, character=call.found)


class HandOver(APIView):
    @operation("Hand a character to a member", find=character_as_mc, takes=HandOverBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return sheets.hand_over(actor=call.member, character=call.found, **call.input)
