from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name
from characters.api.fields import Several, keys
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.selectors.access import own_character
from characters.services import improvements

_MOST_KEPT = 1000


class ImproveBody(Body):
    prompt = Id(help_text="The prompt that this answers. Left out, it is the character's oldest improvement.")
    choice = Id(required=True, help_text="One of the `improvement` prompt's options, or `new-playbook` after 12:00.")
    picks = keys(help_text="The move, the stat, the moves to advance, or the new playbook's moves.")
    text = Line(help_text="For `other`: what it is.")
    playbook = Name(help_text="The playbook to change to.")
    keep = Several(
        Line(),
        ",",
        most=_MOST_KEPT,
        help_text="What stays on changing playbook, as `move:KEY`, `block:KEY` and `gear:ID`. Left out, all of it.",
    )
    override = Flag(help_text="For the MC: allow what the list doesn't.")


class Improvements(APIView):
    @operation(
        "Take an improvement from the playbook's list", find=own_character, takes=ImproveBody, gives=CharacterSerializer
    )
    def post(self, call: Call[Character]) -> Character:
        return improvements.improve(actor=call.member, character=call.found, **call.input)


urlpatterns = [path("characters/<slug:id>/improve/", Improvements.as_view(), name="improve")]
