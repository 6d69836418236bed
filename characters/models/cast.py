from django.db import models

from campaigns.models import CampaignRow
from campaigns.models.base import ID_LENGTH
from characters.models.character import Character, within
from characters.rules import harm as harm_rules
from characters.rules import sheet
from common.lengths import NAME_LENGTH


class CastMember(CampaignRow):
    """An NPC, gang, vehicle, ship or machine."""

    kind = models.CharField(max_length=10)
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    # The id of a picture.
    portrait = models.CharField(max_length=ID_LENGTH, blank=True, default="")
    shown = models.BooleanField(default=False)
    # Its owner's player may edit it. Everyone may edit what is the crew's.
    owner = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="owned")
    crew = models.BooleanField("the crew’s", default=False)
    # The MC's word that it is dead, routed or wrecked.
    finished = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    weapon = models.SmallIntegerField(default=0)
    ap = models.BooleanField(default=False)
    armor = models.SmallIntegerField(default=0)
    harm = models.SmallIntegerField(default=0)
    size = models.CharField(max_length=10, blank=True)
    leader = models.CharField(max_length=12, default="strong")
    speed = models.SmallIntegerField(default=0)
    handling = models.SmallIntegerField(default=0)
    massive = models.SmallIntegerField(default=0)
    tags = models.JSONField(default=list)
    # Those of the game's `cast_fields` that have been set.
    values = models.JSONField(default=dict)
    # The block of its owner's that it follows: `gang`, or for a part of one, `holding/gang`.
    block = models.CharField(max_length=NAME_LENGTH, blank=True, default="")

    most = 5000

    class Meta(CampaignRow.Meta):
        constraints = [within("armor", sheet.ARMOR), within("harm", sheet.TALLY), within("weapon", sheet.WEAPON)]

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def is_machine(self) -> bool:
        return self.kind in ("ship", "machine")

    @property
    def kind_name(self) -> str:
        return "NPC" if self.kind == "npc" else f"{self.size} {self.kind}".strip()

    @property
    def harm_meaning(self) -> str:
        return harm_rules.meaning(self.kind, self.harm)

    @property
    def breaks(self) -> bool:
        return self.kind == "gang" and not harm_rules.holds_together(self.harm, self.leader)

    @property
    def holds_up_to(self) -> int:
        return harm_rules.HOLDS_UP_TO[self.leader]

    @property
    def why_out_of_play(self) -> str:
        if self.removed:
            return f"{self} has left the cast."
        return f"{self} is {self.finish_name}." if self.finished else ""

    @property
    def finish_name(self) -> str:
        return {"npc": "dead", "gang": "routed"}.get(self.kind, "wrecked")
