from typing import Any

from django.urls import reverse
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, address_of, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name
from campaigns.models import Campaign, Member, Role, User
from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import Caller, any_campaign, any_row, campaign_as_mc, guarded, member_as_mc
from campaigns.selectors.games import played_by
from campaigns.services import accounts, attempts, campaigns, members, seat_links, transit
from campaigns.services.receipts import once_slowly
from common.errors import Forbidden

own_seat = guarded(any_row(Member), members.require_self_or_mc)


class CampaignSerializer(ResponseBody):
    """A campaign, as seen from the caller's seat in it."""

    id = serializers.CharField(source="campaign_id")
    name = serializers.CharField(source="campaign.name")
    game = serializers.CharField(source="campaign.game_key")
    game_version = serializers.SerializerMethodField(help_text="Null for a built-in game.")
    role = serializers.ChoiceField(Role.values)
    invite_code = serializers.SerializerMethodField(help_text="Null for a player, or while closed.")
    member = serializers.CharField(source="pk", help_text="The caller's own member id.")
    session = serializers.CharField(source="campaign.session_id", allow_null=True)
    seq = serializers.IntegerField(source="campaign.seq", help_text="The seq of the latest entry.")
    typed_dice = serializers.BooleanField(source="campaign.typed_dice")
    lifestyle = serializers.BooleanField(source="campaign.lifestyle")
    specials = serializers.BooleanField(source="campaign.specials")
    blind_battles = serializers.BooleanField(source="campaign.has_battles")
    paused = serializers.BooleanField(source="campaign.paused")
    archived = serializers.BooleanField(source="campaign.archived")

    def get_game_version(self, seat: Member) -> int | None:
        return played_by(seat.campaign).number

    def get_invite_code(self, seat: Member) -> str | None:
        return selectors.invite_code(seat)


class MemberSerializer(ResponseBody):
    id = serializers.CharField()
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.values)
    here = serializers.SerializerMethodField()

    def get_here(self, member: Member) -> bool:
        return selectors.is_here(member)


class SeatLinkSerializer(ResponseBody):
    url = serializers.URLField(help_text="Whoever opens it takes the seat. It works once, and is not shown again.")
    expires_at = serializers.DateTimeField()


class NewCampaignBody(Body):
    name = Name(required=True)
    game = Id(required=True, help_text="The key of one of your games. The campaign plays its newest version.")


class SettingsBody(Body):
    name = Name(allow_blank=False)
    typed_dice = Flag()
    lifestyle = Flag()
    specials = Flag()
    blind_battles = Flag(help_text="For a game in which they are optional.")


class DeleteBody(Body):
    name = Name(required=True, help_text="The campaign's name, to show that you mean it.")


class JoinBody(Body):
    code = Line(required=True, help_text="The invite's code, or its whole link.")
    name = Name(help_text="What this table calls you.")


class MemberBody(Body):
    name = Name(allow_blank=False)
    role = serializers.ChoiceField(Role.values, required=False)


def unlimited_user(caller: Caller) -> User:
    if caller.token and caller.token.campaign_id:
        raise Forbidden("This token is limited to one campaign.")
    return caller.user


class Campaigns(APIView):
    @operation("List your campaigns", gives=CampaignSerializer, many=True)
    def get(self, call: Call[Any]) -> list[Member]:
        return list(call.caller.seats)

    @operation("Create a campaign", takes=NewCampaignBody, gives=CampaignSerializer, status=201)
    def post(self, call: Call[Any]) -> Member:
        return campaigns.create_campaign(user=unlimited_user(call.caller), **call.input)


class Join(APIView):
    # Joining twice is harmless, and a wrong code must be counted outside any receipt's transaction.
    @operation("Join a campaign", takes=JoinBody, gives=CampaignSerializer, receipt=once_slowly)
    def post(self, call: Call[Any]) -> Member:
        user = unlimited_user(call.caller)
        with attempts.trying_invite(address_of(call.request), user, call.input["code"]):
            return members.join(user=user, address=address_of(call.request), **call.input)


class OneCampaign(APIView):
    @operation("Read a campaign", find=any_campaign, gives=CampaignSerializer)
    def get(self, call: Call[Campaign]) -> Member:
        return call.member

    @operation("Change its settings", find=campaign_as_mc, takes=SettingsBody, gives=CampaignSerializer)
    def patch(self, call: Call[Campaign]) -> Member:
        campaigns.change_settings(actor=call.member, **call.input)
        return call.member


class Archive(APIView):
    @operation("Archive it, which makes it read-only", find=campaign_as_mc, gives=CampaignSerializer)
    def post(self, call: Call[Campaign]) -> Member:
        campaigns.set_archived(actor=call.member, archived=True)
        return call.member

    @operation("Bring it back from the archive", find=campaign_as_mc)
    def delete(self, call: Call[Campaign]) -> None:
        campaigns.set_archived(actor=call.member, archived=False)


class Delete(APIView):
    @operation("Delete it for good", find=campaign_as_mc, takes=DeleteBody, receipt=None)
    def post(self, call: Call[Campaign]) -> None:
        transit.delete_campaign(actor=call.member, **call.input)


class Invite(APIView):
    @operation("Replace the invite, or reopen it", find=campaign_as_mc, gives=CampaignSerializer)
    def post(self, call: Call[Campaign]) -> Member:
        campaigns.replace_invite(actor=call.member)
        return call.member

    @operation("Close the invite", find=campaign_as_mc)
    def delete(self, call: Call[Campaign]) -> None:
        campaigns.close_invite(actor=call.member)


class Members(APIView):
    @operation("List the members", find=any_campaign, gives=MemberSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Member]:
        return selectors.members(call.found.pk)


class OneMember(APIView):
    @operation("Rename a member, or change their role", find=own_seat, takes=MemberBody, gives=MemberSerializer)
    def patch(self, call: Call[Member]) -> Member:
        return members.change_member(actor=call.member, member=call.found, **call.input)

    @operation("Remove a member, or leave", find=own_seat)
    def delete(self, call: Call[Member]) -> None:
        members.remove_member(actor=call.member, member=call.found)


class SeatLink(APIView):
    # It has no receipt, since that would store the link.
    @operation(
        "Make a link that restores a guest's seat",
        find=member_as_mc,
        gives=SeatLinkSerializer,
        status=201,
        receipt=None,
    )
    def post(self, call: Call[Member]) -> dict[str, Any]:
        secret = accounts.new_secret()
        link = seat_links.create(actor=call.member, member=call.found, secret=secret)
        url = call.request.build_absolute_uri(reverse("restore-seat", args=[secret]))
        return {"url": url, "expires_at": link.expires_at}
