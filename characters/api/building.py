from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Name
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.api.fields import keys
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.selectors.access import own_character
from characters.services import building, making


class MakingBody(Body):
    step = Name(help_text="What the step is called. Leave it empty once you have stopped.")
    playbook = Name(help_text="The key of the playbook, once you have picked one.")


class UpToDateBody(Body):
    moves = keys(
        help_text="Keys of their playbook's moves, or of any that has the name of a custom move of theirs. "
        "That custom move is then removed.",
    )
    stat_bonuses = keys(help_text="Those of `moves` whose stat bonus the sheet doesn't count yet.")
    blocks = keys(help_text="Keys of blocks that their playbook or known moves bring, and they lack.")


class BringUpToDate(APIView):
    @operation(
        "Give a character who is not built their playbook's moves and blocks",
        find=own_character,
        takes=UpToDateBody,
        gives=CharacterSerializer,
    )
    def post(self, call: Call[Character]) -> Character:
        return building.bring_up_to_date(actor=call.member, character=call.found, **call.input)


class Making(APIView):
    @operation("Show the table which step of making a character you are at", find=any_campaign, takes=MakingBody)
    def put(self, call: Call[Campaign]) -> None:
        making.report_step(actor=call.member, **call.input)


urlpatterns = [
    path("campaigns/<slug:id>/making/", Making.as_view(), name="making"),
    path("characters/<slug:id>/bring-up-to-date/", BringUpToDate.as_view(), name="bring-up-to-date"),
]
