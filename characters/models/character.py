from functools import cached_property

from django.db import models

from campaigns.models import CampaignRow, Member, Session
from campaigns.models.base import ID_LENGTH
from characters.rules import harm as harm_rules
from characters.rules import sheet
from characters.rules.temporary import TemporaryRule
from common.lengths import NAME_LENGTH
from games.rules.careers import Background


def within(field: str, limits: sheet.Range) -> models.CheckConstraint:
    condition = models.Q(**{f"{field}__range": tuple(limits)})
    return models.CheckConstraint(condition=condition, name=f"%(class)s_{field}_in_range")


class Status(models.TextChoices):
    ACTIVE = "active"
    RETIRED = "retired"
    DEAD = "dead"


class Character(CampaignRow):
    """A player's character, in either game. What a game has no use for stays empty."""

    player = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    # Who played them in the campaign that this one was imported from.
    former_player = models.CharField(max_length=NAME_LENGTH, blank=True)
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.ACTIVE)
    stats = models.JSONField()
    experience = models.SmallIntegerField(default=0)
    # Worked out from worn gear and the two columns below, by `rules.armor`.
    armor = models.SmallIntegerField(default=0)
    armor_by_hand = models.SmallIntegerField(null=True, default=None)
    armor_worn_then = models.SmallIntegerField(default=0)
    forward = models.SmallIntegerField(default=0)
    ongoing = models.SmallIntegerField(default=0)
    look = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    # The id of a picture.
    portrait = models.CharField(max_length=ID_LENGTH, blank=True, default="")

    # Each of these is changed a key at a time, so that two changes to one column can be undone in either order.
    # The game's and the blocks' fields that have been set.
    values = models.JSONField(default=dict)
    # By its key on this sheet (`vehicle-2`), the key of each block in the game (`vehicle`).
    blocks = models.JSONField(default=dict)
    # By key, the moves that they have learned, each with the `stats` and the `blocks` that it gave.
    known = models.JSONField(default=dict)
    temporary = models.JSONField(default=dict)
    # Whether their playbook made them, and so gives their improvements.
    built = models.BooleanField(default=False)
    # How often each line of the list of improvements has been taken, by its key. `other` counts those off the list.
    ticks = models.JSONField(default=dict)
    # The keys of the basic moves that they have advanced.
    advanced = models.JSONField("advanced moves", default=list)

    # The key of one of the game's playbooks, or any other name.
    playbook = models.CharField(max_length=NAME_LENGTH, blank=True)
    highlights = models.JSONField(default=list)
    suspended_highlights = models.JSONField("highlights out of force", default=list)
    hx_round_played = models.BooleanField(default=False)
    # By the number of each Hx question that is before the table, the ids of those who offer to be its answer.
    hx_volunteers = models.JSONField(default=dict)
    harm = models.SmallIntegerField(default=0)
    stabilized = models.BooleanField(default=False)
    barter = models.SmallIntegerField(default=0)

    careers = models.JSONField(default=list)
    origin = models.CharField(max_length=NAME_LENGTH, blank=True)
    workspace = models.TextField(blank=True)
    toughness = models.BooleanField(default=False)
    trigger = models.TextField("advancement trigger", blank=True)
    # The id of the last session in which the trigger was met.
    trigger_met_in = models.CharField(max_length=ID_LENGTH, blank=True)

    most = 200

    class Meta(CampaignRow.Meta):
        constraints = [
            within("armor", sheet.ARMOR),
            within("armor_by_hand", sheet.ARMOR),
            within("barter", sheet.TALLY),
            within("experience", sheet.TALLY),
            within("forward", sheet.MODIFIER),
            within("harm", sheet.HARM),
            within("ongoing", sheet.MODIFIER),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def gear_list(self) -> str:
        """What the order of their gear is kept under."""
        return f"gear:{self.pk}"

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def why_out_of_play(self) -> str:
        return "" if self.is_active else f"{self} is {self.status}."

    @cached_property
    def latest_session_id(self) -> str | None:
        """The session that is going, or else the last. A query can save this one by annotating it."""
        sessions = Session.objects.filter(campaign=self.campaign_id).order_by("number")
        return self.campaign.session_id or sessions.values_list("pk", flat=True).last()

    @property
    def has_met_trigger(self) -> bool:
        return bool(self.trigger_met_in) and self.trigger_met_in == self.latest_session_id

    @property
    def highlights_in_force(self) -> list[str]:
        return [stat for stat in self.highlights if stat not in self.suspended_highlights]

    @property
    def highlights_out_of_force(self) -> list[str]:
        """A stat that the stick took stays suspended while it isn't highlighted, in case it is highlighted again."""
        return [stat for stat in self.suspended_highlights if stat in self.highlights]

    @property
    def temporary_rules(self) -> dict[str, TemporaryRule]:
        return {key: TemporaryRule.model_validate(self.temporary[key]) for key in sorted(self.temporary)}

    @property
    def background(self) -> Background:
        return Background.of(self.campaign.game, self.careers, self.origin)

    @property
    def concept(self) -> str:
        """The playbook's name, or the origin and careers."""
        playbooks = {playbook.key: playbook.name for playbook in self.campaign.game.playbooks}
        names = {part.key: part.name for part in self.background.parts}
        careers = ", ".join(names.get(each, each) for each in self.careers)
        parts = [playbooks.get(self.playbook, self.playbook), names.get(self.origin, self.origin), careers]
        return " · ".join(part for part in parts if part)

    @property
    def clock(self) -> str:
        return harm_rules.CLOCK[self.harm]

    @property
    def outlook(self) -> str:
        return harm_rules.outlook(self.harm, self.stabilized)


class CharacterRow(CampaignRow):
    character = models.ForeignKey(Character, models.CASCADE, related_name="%(class)s_rows")

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def subject_key(self) -> str:
        return self.character_id


class Hx(CharacterRow):
    """How well `character` knows `other`. No row is the same as 0."""

    other = models.ForeignKey(Character, models.CASCADE, related_name="+")
    value = models.SmallIntegerField(default=0)

    class Meta(CharacterRow.Meta):
        constraints = [
            within("value", sheet.HX),
            models.UniqueConstraint(fields=["character", "other"], name="one_hx_each_way"),
            models.CheckConstraint(condition=~models.Q(character=models.F("other")), name="no_hx_with_oneself"),
        ]

    def __str__(self) -> str:
        return f"Hx {self.value}"
