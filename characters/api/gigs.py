from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Line, Number
from characters.api.serializers import CharacterSerializer
from characters.models import Character
from characters.rules import sheet
from characters.selectors.access import own_character
from characters.services import barter


class GigBody(Body):
    gig = Line(help_text="What the work is.")
    pay = Number(*sheet.GIG_PAY, help_text=f"Only the MC can make it other than {sheet.USUAL_GIG_PAY}.")


class Gigs(APIView):
    @operation("Work a gig, for barter", find=own_character, takes=GigBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return barter.work_gig(actor=call.member, character=call.found, **call.input)


urlpatterns = [path("characters/<slug:id>/gigs/", Gigs.as_view(), name="gigs")]
