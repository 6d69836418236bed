"""The things that happen to a character by the rules, as opposed to edits."""

from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Flag, Id, Line, Number
from characters.api.fields import conditions, size, within
from characters.api.serializers import CharacterSerializer, HoldSerializer
from characters.models import Character, Hold
from characters.rules import sheet
from characters.selectors.access import own_character, own_hold
from characters.services import experience, harm, highlights, holds, hx


class BlowBody(Body):
    amount = within(sheet.WEAPON, required=True, help_text="Before armor.")
    ap = Flag()
    by_size = size(help_text="The attacker's size, if it is a gang.")


class HarmBody(BlowBody):
    conditions = conditions()
    by = Id(help_text="The character who did it.")


class HealBody(Body):
    amount = Number(1, sheet.WEAPON.most, required=True)
    by = Id(help_text="The character who did it.")


class ExperienceBody(Body):
    amount = Number(1, 10)


class ShiftHxBody(Body):
    other = Id(required=True)
    amount = Number(-10, 10, required=True)


class SpendBody(Body):
    choice = Id(help_text="One of the hold's options, if it has any.")
    text = Line()
    conditions = conditions()


class HoldBody(Body):
    amount = within(sheet.TALLY, required=True, help_text="0 lets it lapse.")


class Harm(APIView):
    @operation("Suffer harm", find=own_character, takes=HarmBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return harm.inflict_harm(actor=call.member, character=call.found, **call.input)


class Heal(APIView):
    @operation("Heal", find=own_character, takes=HealBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return harm.heal(actor=call.member, character=call.found, **call.input)


class Untenable(APIView):
    @operation("Raise the choice at 12:00 for a clock filled by hand", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return harm.face_twelve(actor=call.member, character=call.found)


class Experience(APIView):
    @operation("Mark experience", find=own_character, takes=ExperienceBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return experience.mark_experience(actor=call.member, character=call.found, **call.input)


class Trigger(APIView):
    @operation("Meet an advancement trigger", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return experience.meet_trigger(actor=call.member, character=call.found)


class ShiftHx(APIView):
    @operation("Gain or lose Hx, with its resets", find=own_character, takes=ShiftHxBody, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return hx.shift_hx(actor=call.member, character=call.found, **call.input)


class NewHighlights(APIView):
    @operation("Ask for new highlights", find=own_character, gives=CharacterSerializer)
    def post(self, call: Call[Character]) -> Character:
        return highlights.ask_for_new(actor=call.member, character=call.found)


class SpendHold(APIView):
    @operation("Spend one hold", find=own_hold, takes=SpendBody, gives=HoldSerializer)
    def post(self, call: Call[Hold]) -> Hold:
        return holds.spend(actor=call.member, hold=call.found, **call.input)


class OneHold(APIView):
    @operation("Correct hold, or let it lapse", find=own_hold, takes=HoldBody, gives=HoldSerializer)
    def patch(self, call: Call[Hold]) -> Hold:
        return holds.set_hold(actor=call.member, hold=call.found, **call.input)
