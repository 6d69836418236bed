from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name, Text, previous_texts
from campaigns.api.log import EventSerializer
from campaigns.models import Campaign, Event, Member, Visibility
from campaigns.rules.free_dice import FORMULA_LENGTH
from campaigns.selectors.access import any_campaign
from characters.services import posts


class EnvelopeBody(Body):
    visibility = serializers.ChoiceField(
        Visibility.values, required=False, help_text="`mc` is for you and the MCs. `whisper` follows from `to`."
    )
    to = serializers.ListField(
        child=Id(required=True),
        required=False,
        max_length=Member.most,
        help_text="The ids of the members to whisper to. Only they, you and the MCs see it.",
    )
    speaker = Id(help_text="The id of a character or a cast member of yours, to speak as.")
    speaker_name = Name(help_text="For the MC: the name to speak under, in place of the speaker's own.")


class NoteBody(EnvelopeBody):
    text = Text(required=True, help_text="Markdown. `@name` alerts that member, or that character's player.")
    commands = Flag(help_text="Read `/w name` and `/roll` as the table page does, and refuse any other command.")


class CorrectionBody(Body):
    text = Text(required=True)
    commands = Flag(help_text="Refuse a correction that would turn the text into a command.")
    previous = previous_texts()


class FreeDiceBody(EnvelopeBody):
    formula = Line(required=True, max_length=FORMULA_LENGTH, help_text="Such as `2d6+1`, `d20` or `4d6kh3`.")
    label = Line(help_text="What the dice are for.")  # type: ignore[assignment]


class Notes(APIView):
    @operation("Add a note to the log", find=any_campaign, takes=NoteBody, gives=EventSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Event:
        """`data.mentions` lists the members whom it alerts. Of a hidden cast member, it shows only the name."""
        return posts.add_post(actor=call.member, **call.input)


class OneNote(APIView):
    @operation("Correct a note of your own", find=any_campaign, takes=CorrectionBody, gives=EventSerializer)
    def patch(self, call: Call[Campaign], seq: int) -> Event:
        """The old words are not kept, its readers stay the same, and it gains `data.corrected_at`."""
        return posts.correct(actor=call.member, seq=seq, **call.input)


class FreeDice(APIView):
    @operation("Roll any dice", find=any_campaign, takes=FreeDiceBody, gives=EventSerializer, status=201)
    def post(self, call: Call[Campaign]) -> Event:
        """The entry's kind is `dice`, and its `data` has `dice`, `sides` and `total`. It counts as no move's roll."""
        return posts.roll_dice(actor=call.member, **call.input)


urlpatterns = [
    path("campaigns/<slug:id>/notes/", Notes.as_view(), name="notes"),
    path("campaigns/<slug:id>/notes/<int:seq>/", OneNote.as_view(), name="note"),
    path("campaigns/<slug:id>/dice/", FreeDice.as_view(), name="dice"),
]
