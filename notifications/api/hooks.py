from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Line
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign, campaign_as_mc
from notifications.models import Hook, TestState
from notifications.selectors.hooks import managed_by, managed_hook, own_seat
from notifications.services import hooks


class HookBody(Body):
    url = Line(required=True, help_text="A Discord webhook’s address, or an Apprise one. It is never given back.")


class HookSerializer(ResponseBody):
    id = serializers.CharField()
    service = serializers.CharField(source="service.name")
    hint = serializers.CharField(help_text="The end of the address, if that gives nothing away.")
    member = serializers.CharField(source="member_id", allow_null=True, help_text="Null for one of the table’s.")
    problem = serializers.CharField(help_text="Why the last message failed. Empty if it didn’t.")
    stopped = serializers.BooleanField(source="is_stopped", help_text="Nothing is sent until a test gets through.")
    test = serializers.ChoiceField(TestState.values, help_text="How the last test went.")


def _checked(call: Call[object]) -> Hook:
    return hooks.checked(call.input["url"])


class Hooks(APIView):
    @operation("List your own hooks and, as the MC, the table's", find=any_campaign, gives=HookSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Hook]:
        return managed_by(call.member)

    @operation(
        "Send the public log to another service, as the MC",
        find=campaign_as_mc,
        takes=HookBody,
        prepare=_checked,
        gives=HookSerializer,
        status=201,
    )
    def post(self, call: Call[Campaign]) -> Hook:
        """Entries from now on follow there, with bursts joined. The host decides which services may be used."""
        return hooks.add_for_table(actor=call.member, hook=call.prepared)


class OwnHooks(APIView):
    @operation(
        "Be told at another service when something waits on you",
        find=own_seat,
        takes=HookBody,
        prepare=_checked,
        gives=HookSerializer,
        status=201,
    )
    def post(self, call: Call[Member]) -> Hook:
        """The message comes only while you are away, and names only the campaign. Nobody else knows of the hook."""
        return hooks.add_own(actor=call.member, hook=call.prepared)


class OneHook(APIView):
    @operation("Read how a hook is doing", find=managed_hook, gives=HookSerializer)
    def get(self, call: Call[Hook]) -> Hook:
        return call.found

    @operation("Remove a hook", find=managed_hook)
    def delete(self, call: Call[Hook]) -> None:
        hooks.remove(actor=call.member, hook=call.found)


class HookTest(APIView):
    @operation("Send a test to a hook", find=managed_hook, gives=HookSerializer, status=202)
    def post(self, call: Call[Hook]) -> Hook:
        """It is sent within a few seconds. Read the hook's `test` to learn how it went."""
        return hooks.ask_for_test(actor=call.member, hook=call.found)
