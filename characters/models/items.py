"""The things that people list on a sheet, and add, edit and remove by hand."""

from django.db import models

from campaigns.models import CampaignRow
from characters.models.cast import CastMember
from characters.models.character import Character, within
from characters.rules import sheet
from characters.rules.tags import is_armor_piercing
from common.lengths import KEY_LENGTH, NAME_LENGTH
from common.words import shortened


class Item(CampaignRow):
    """It is on a character's sheet or, for damage and cargo, a machine's."""

    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="%(class)s_rows")

    most = 5000

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def subject_key(self) -> str | None:
        return self.character_id

    @property
    def noun(self) -> str:
        return str(self._meta.verbose_name)

    def label(self, field: str) -> str:
        """What the log calls one of its fields."""
        return f"{self} {field.replace('_', ' ')}"


class Gear(Item):
    """In Uncharted Worlds, an asset."""

    name = models.CharField(max_length=NAME_LENGTH)
    harm = models.SmallIntegerField(null=True)
    armor = models.SmallIntegerField(null=True)
    worn = models.BooleanField(default=False)
    ranges = models.JSONField(default=list)
    tags = models.JSONField(default=list)
    asset_class = models.SmallIntegerField(null=True)
    note = models.TextField(blank=True)
    # The key of the game's item that it is, whose rules and moves it then has.
    item = models.CharField(max_length=KEY_LENGTH, blank=True, default="")
    # The block of its owner's that it follows: `weapon`, or for a part of one, `establishment/shotgun`.
    block = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    # Worked out: its tags, where ammunition or a silencer changes them.
    fitted_tags = models.JSONField(null=True, default=None)

    def __str__(self) -> str:
        return self.name

    @property
    def noun(self) -> str:
        return self.campaign.game.words.one_gear

    @property
    def present_tags(self) -> list[str]:
        return list(self.tags if self.fitted_tags is None else self.fitted_tags)

    @property
    def ranges_and_tags(self) -> list[str]:
        return [*self.ranges, *self.present_tags]

    @property
    def ap(self) -> bool:
        return any(is_armor_piercing(tag) for tag in self.present_tags)


class Counter(Item):
    name = models.CharField(max_length=NAME_LENGTH)
    value = models.SmallIntegerField(default=0)
    # The name that the whole table's moves roll it by, if it has been renamed since.
    rolled_as = models.CharField(max_length=NAME_LENGTH, blank=True, default="")

    def __str__(self) -> str:
        return self.name

    def label(self, field: str) -> str:
        return self.name if field == "value" else super().label(field)


class DataPoint(Item):
    subject = models.TextField()

    class Meta(Item.Meta):
        verbose_name = "Data Point"

    def __str__(self) -> str:
        return shortened(self.subject)


class Cargo(Item):
    """One unit, in a ship's hold."""

    machine = models.ForeignKey(CastMember, models.CASCADE, related_name="cargo_rows")
    name = models.CharField(max_length=NAME_LENGTH)
    cargo_class = models.SmallIntegerField(default=0)
    origin = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta(Item.Meta):
        constraints = [within("cargo_class", sheet.ASSET_CLASS)]

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.machine_id

    def label(self, field: str) -> str:
        return super().label(field.removeprefix("cargo_"))


class Damage(Item):
    machine = models.ForeignKey(CastMember, models.CASCADE, null=True, related_name="%(class)s_rows")
    note = models.TextField(blank=True)

    class Meta(Item.Meta):
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(character__isnull=True) ^ models.Q(machine__isnull=True),
                name="%(class)s_is_on_one_sheet",
            )
        ]

    @property
    def subject_key(self) -> str | None:
        return self.character_id or self.machine_id

    def label(self, field: str) -> str:
        return f"{self.noun.capitalize()} {field}"


class Injury(Damage):
    """On a machine it is a breakage, and its note names the section hit."""

    severity = models.CharField(max_length=10)

    def __str__(self) -> str:
        return self.severity + (f" ({shortened(self.note)})" if self.note else "")

    @property
    def noun(self) -> str:
        return "breakage" if self.machine_id else "injury"

    @property
    def slot(self) -> str:
        return f"{self.subject_key}:{self.severity}"


class Debility(Damage):
    """On a machine it is a malfunction."""

    major = models.BooleanField(default=False)
    stabilized = models.BooleanField(default=False)

    def __str__(self) -> str:
        return shortened(self.note) or ("major" if self.major else "minor")

    @property
    def noun(self) -> str:
        return "malfunction" if self.machine_id else "debility"
