from django.urls import path
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Name
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.services import making


class MakingBody(Body):
    step = Name(help_text="What the step is called. Leave it empty once you have stopped.")
    playbook = Name(help_text="The key of the playbook, once you have picked one.")


class Making(APIView):
    @operation("Show the table which step of making a character you are at", find=any_campaign, takes=MakingBody)
    def put(self, call: Call[Campaign]) -> None:
        making.report_step(actor=call.member, **call.input)


urlpatterns = [path("campaigns/<slug:id>/making/", Making.as_view(), name="making")]
