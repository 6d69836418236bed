"""What each edit takes."""

from typing import Any, get_args

from rest_framework import serializers

from campaigns.api.fields import Body, Flag, Id, Line, Name, Text
from characters.api.custom_moves import RecipeBody
from characters.api.fields import Several, Tags, lines, within
from characters.api.playbooks import PlaybookBody
from characters.rules import sheet
from editor.rules.fields import TYPES
from games import limits
from games.format.move import Rolls
from games.format.tiers import Tone

TOTAL = sheet.Range(1, 600)
NUMBER = sheet.Range(-limits.LARGEST_NUMBER, limits.LARGEST_NUMBER)
LIMIT = sheet.Range(-999, 999)
MARKS = sheet.Range(1, 20)


class NewDraftBody(Body):
    game = Id(help_text="The key of a game of yours, to work on its next version.")
    copy = Id(help_text="The key of any game that you have, to start a new one from it.")
    name = Name(help_text="Required for a blank game.")
    stats = Tags(Name(), r"[,;\n]", most=limits.MOST["stats"], help_text="The names of a blank game's stats.")


class RollingBody(Body):
    advantage = Flag()
    least = within(LIMIT, allow_null=True, help_text="The least that all of a roll's modifiers come to.")
    most = within(LIMIT, allow_null=True)


class MarkingBody(Body):
    on_miss = Flag()
    track = within(MARKS, help_text="How many marks earn an improvement.")
    field = Id(help_text="The key of a track that takes the marks.")


class DraftSettingsBody(Body):
    name = Name(allow_blank=False)
    pitch = Line()
    authors = Line()
    master = Name(allow_blank=False)
    dice = Name(allow_blank=False, help_text="Such as `2d6` or `d8+d6`.")
    rolling = RollingBody(required=False)
    experience = MarkingBody(required=False)
    stat_range = serializers.ListField(
        child=within(sheet.ANY_STAT, required=True), min_length=2, max_length=2, required=False
    )
    stat_array = Several(
        within(sheet.ANY_STAT, required=True), r"[\s,;]+", help_text="What a new character shares out."
    )


class PublishBody(Body):
    overwrite = Flag(help_text="Go ahead even if the game has had another version since the draft was started.")


class OrderBody(Body):
    parts = serializers.ChoiceField(["stats", "fields", "moves", "playbooks"])
    key = Line(required=True)
    to = Line(required=True, help_text="The key of the one whose place it takes.")


class StatBody(Body):
    label = Name(allow_blank=False)  # type: ignore[assignment]
    summary = Line()


class NewStatBody(StatBody):
    label = Name(required=True)


class NewTierBody(Body):
    start = within(TOTAL, required=True, help_text="Its lowest total.")
    name = Name()


class TierBody(Body):
    name = Name()
    tone = serializers.ChoiceField(get_args(Tone), required=False)
    result = Line(help_text="What it means for a move that doesn't say.")


class TierStartsBody(Body):
    starts = serializers.ListField(
        child=within(TOTAL, required=True), help_text="The lowest total of each tier but the first, lowest first."
    )


class NewFieldBody(Body):
    label = Name(required=True)  # type: ignore[assignment]
    type = serializers.ChoiceField(list(TYPES))
    of = Line(help_text="`cast`, or `playbook:KEY`. Without it, every sheet has the field.")


class FieldOptionBody(Body):
    key = Line(help_text="Left out for a new one.")
    label = Line(help_text="One without any is left out.")  # type: ignore[assignment]


class FieldBody(Body):
    label = Name(allow_blank=False)  # type: ignore[assignment]
    text = Text()
    place = serializers.ChoiceField(["top"], required=False, allow_blank=True, help_text="`top` is under the stats.")
    mc_only = Flag()
    default = within(NUMBER)
    min = within(NUMBER)
    max = within(NUMBER)
    signed = Flag()
    long = Flag()
    open = Flag(help_text="People may put their own words beside its options.")
    conditions = Flag(help_text="A signed number in a ticked option's label is offered on rolls.")
    options = serializers.ListField(child=FieldOptionBody(), required=False)


class NewDraftMoveBody(Body):
    name = Name(required=True)
    playbook = Line(help_text="The key of the playbook that it is for. Without one, everyone has it.")


class DraftMoveBody(RecipeBody):
    section = Name(help_text="The heading that it is listed under.")
    rolls = serializers.ChoiceField(get_args(Rolls), required=False)
    dice = Name(help_text="Its own dice, such as `d8`. Left empty, it rolls the game's.")


class NewDraftPlaybookBody(Body):
    name = Name(required=True)


class ImprovementBody(Body):
    key = Id(help_text="`stat:KEY`, `own`, `borrow` or that of a line it has. Left out for a new one in words.")
    label = Line()  # type: ignore[assignment]
    times = within(MARKS, help_text="How often it can be taken.")
    most = within(sheet.ANY_STAT, help_text="How high a stat may go by it.")


class LookBody(Body):
    label = Name()  # type: ignore[assignment]
    options = Several(Line(), ";")


class DraftPlaybookBody(PlaybookBody):
    improvements = serializers.ListField(child=ImprovementBody(), required=False)
    looks = serializers.ListField(child=LookBody(), required=False, help_text="One without both is left out.")
    stats_text = Line(help_text="What may be changed in its stat line.")
    names = lines(most=limits.MOST_IN_ANY_OTHER, help_text="Those that a new character picks from.")

    def validate_looks(self, looks: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [each for each in looks if each.get("label") and each.get("options")]
