"""What the table page works out from the latest rolls."""

from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from characters.api.serializers import NamedSerializer
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.access import is_in_on_secret
from moves.api.rolls import RollSerializer
from moves.models import Roll
from moves.selectors.rolls import open_rolls
from moves.selectors.spotlight import left_out


class OpenRollSerializer(RollSerializer):
    def get_open(self, roll: Roll) -> bool:
        # Asking again would look over the whole table once for each roll.
        return True


class OpenRolls(APIView):
    @operation("List the rolls that can still be changed", find=any_campaign, gives=OpenRollSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Roll]:
        party = sheets.party(call.member)
        return [roll for roll in open_rolls(call.found) if is_in_on_secret(call.member, roll, party)]


class LeftOut(APIView):
    @operation("List who hasn't had a move for a while", find=any_campaign, gives=NamedSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Character]:
        active = [character for character in sheets.party(call.member) if character.is_active]
        waiting = left_out(call.member, active)
        return [character for character in active if character.pk in waiting]
