from typing import Any

from django.db import models

from battles.rules import following
from battles.rules.following import Profile, source_values
from battles.rules.spends import Line
from campaigns.models import CampaignRow, Member
from campaigns.models.base import ID_LENGTH
from characters.models import CastMember, Character, Gear
from common.lengths import KEY_LENGTH, NAME_LENGTH
from games.builtin import all_games
from games.format.fight import Fight, Phase


class Stage(models.TextChoices):
    SETUP = "setup"
    DRIVING = "driving"
    V_HARM = "v-harm"
    SPENDING = "spending"
    ACTING = "acting"
    DECIDING = "deciding"
    OVER = "over"


class Battle(CampaignRow):
    kind = models.CharField(max_length=KEY_LENGTH)
    round = models.PositiveSmallIntegerField(default=1)
    stage = models.CharField(max_length=10, choices=Stage.choices, default=Stage.SETUP)
    # The seqs of its first entry and, once over, its last.
    seq = models.PositiveIntegerField()
    ended_seq = models.PositiveIntegerField(null=True)
    ending = models.TextField(blank=True)

    # A free-for-all's crowd: weapon, armor and harm.
    crowd = models.JSONField(null=True)
    # By side: whose weapon it uses, and the driver of the car that it aims at this round.
    weapons = models.JSONField(default=dict)
    aims = models.JSONField(default=dict)
    # The side that was defied, and has a free point this round.
    free_point = models.CharField(max_length=1, blank=True)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign", "ended_seq"], name="battles_by_end")]

    def __str__(self) -> str:
        return self.fight.name

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def fight(self) -> Fight:
        """One that is over may be of a kind that the campaign's game has since lost."""
        games = (self.campaign.game, *all_games().values())
        return next(fight for game in games if (fight := game.fight(self.kind)))

    @property
    def is_over(self) -> bool:
        return self.stage == Stage.OVER

    @property
    def is_between_rounds(self) -> bool:
        """A free-for-all is over after each exchange, until someone starts it again."""
        return self.stage == Stage.SETUP or (self.is_over and not self.fight.sides)


class BattleRow(CampaignRow):
    battle = models.ForeignKey(Battle, models.CASCADE, related_name="%(class)s_rows")

    class Meta(CampaignRow.Meta):
        abstract = True

    @property
    def subject_key(self) -> str:
        return self.battle_id


class Combatant(BattleRow):
    """A player's character, a member of the cast, or just a name. Read its name and numbers from `profile`."""

    key = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    npc = models.ForeignKey(CastMember, models.SET_NULL, null=True, related_name="+")
    vehicle = models.ForeignKey(CastMember, models.SET_NULL, null=True, related_name="+")
    side = models.CharField(max_length=1, blank=True)
    out = models.BooleanField(default=False)
    # The key of the driver who took this passenger out of the fight, and would bring them back.
    left_with = models.CharField(max_length=KEY_LENGTH, blank=True)

    # The fields, such as `weapon` or `car.speed`, that are read from the sheet or the cast. Their columns hold what
    # was last read, which counts only once the battle is over or the card is hidden.
    follows = models.JSONField(default=list)
    weapon = models.SmallIntegerField(default=0)
    ap = models.BooleanField(default=False)
    ranges = models.JSONField(default=list)
    # Null follows a PC's sheet, in place of being listed in `follows`.
    armor = models.SmallIntegerField(null=True)
    size = models.CharField(max_length=10, blank=True)
    role = models.CharField(max_length=10, default="front")
    # The keys of its *if* rules that hold in this battle.
    conditions = models.JSONField(default=list)
    # All that it has suffered in this battle.
    harm = models.SmallIntegerField(default=0)

    # A driver's car: name, speed, handling, massive, armor, harm, and the id of a stored vehicle.
    car = models.JSONField(null=True)
    position = models.SmallIntegerField(null=True)
    rides_with = models.CharField(max_length=KEY_LENGTH, blank=True)
    # The round in which its car can't pull ahead.
    spun_out = models.PositiveSmallIntegerField(default=0)

    # The most harmful gear of its character, which `with_sources` reads along with the row.
    best_weapon: Gear | None = None

    class Meta(BattleRow.Meta):
        constraints = [models.UniqueConstraint(fields=["battle", "key"], name="combatant_keys_differ")]

    def __str__(self) -> str:
        return self.profile.name

    @property
    def profile(self) -> Profile:
        stored = {name: getattr(self, name) for name in Profile._fields}
        return following.profile(stored, self.followed, self.character.armor if self.character else 0)

    @property
    def followed(self) -> dict[str, Any]:
        if not self.follows or (self.battle.is_over and not self.battle.is_between_rounds):
            return {}
        found = source_values(self.character, self.best_weapon, _if_shown(self.npc), self._shown_vehicle)
        return {name: value for name, value in found.items() if name in self.follows}

    @property
    def is_overridden(self) -> bool:
        """Whether the MC has set anything in place of what the sheet or the cast gives."""
        could_follow = source_values(self.character, None, self.npc, self.vehicle)
        return not could_follow.keys() <= set(self.follows) or (self.character is not None and self.armor is not None)

    @property
    def total_harm(self) -> int:
        """As on the sheet or the card, whatever it came from."""
        return (self.character or _if_shown(self.npc) or self).harm

    @property
    def total_car_harm(self) -> int:
        return self._shown_vehicle.harm if self._shown_vehicle else int(self.car["harm"])

    @property
    def is_breaking(self) -> bool:
        return self.npc is not None and self.npc.shown and self.npc.breaks

    @property
    def why_absent(self) -> str:
        """What the sheet or the cast says that keeps it out of any fight."""
        reasons = (source.why_out_of_play for source in (self.character, self.npc, self.vehicle) if source)
        return next(filter(None, reasons), "")

    @property
    def is_out(self) -> bool:
        """Nothing writes to a free-for-all that has died down, so those who have gone since are found here."""
        return self.out or (self.battle.is_between_rounds and bool(self.why_absent))

    @property
    def hidden_cards(self) -> list[CastMember]:
        return [card for card in (self.npc, self.vehicle) if card and not card.shown]

    @property
    def _shown_vehicle(self) -> CastMember | None:
        return _if_shown(self.vehicle) if self.car else None


def _if_shown(card: CastMember | None) -> CastMember | None:
    """Everyone sees a battle, so it can't follow a card that the MC has hidden."""
    return card if card and card.shown else None


class Round(BattleRow):
    number = models.PositiveSmallIntegerField()
    terrain = models.JSONField(default=list)
    terrain_note = models.TextField(blank=True)
    # What the MC declared, by spender.
    budgets = models.JSONField(default=dict)
    # Terrain bonuses: harm by side, armor and rolls to come by combatant.
    harm_bonus = models.JSONField(default=dict)
    armor_bonus = models.JSONField(default=dict)
    roll_bonus = models.JSONField(default=dict)

    exchanged = models.BooleanField(default=False)
    winner = models.CharField(max_length=1, blank=True)
    margin = models.PositiveSmallIntegerField(default=0)
    # What landed, as {key, name, harm, working}.
    sums = models.JSONField(default=list)
    # The decision: the sides that were asked, each one's choice, and the sentences that tell it.
    deciders = models.JSONField(default=list)
    choices = models.JSONField(default=dict)
    decided = models.TextField(blank=True)

    class Meta(BattleRow.Meta):
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="round_numbers_differ")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def harm(self) -> dict[str, int]:
        return {each["key"]: each["harm"] for each in self.sums}


class Spender(BattleRow):
    """Whoever seals a spend in one phase of one round."""

    class State(models.TextChoices):
        ROLLING = "rolling"
        CHOOSING = "choosing"
        SEALED = "sealed"

    round = models.PositiveSmallIntegerField()
    stage = models.CharField(max_length=10, choices=Stage.choices)
    key = models.CharField(max_length=KEY_LENGTH)
    name = models.TextField()
    side = models.CharField(max_length=1, blank=True)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    state = models.CharField(max_length=10, choices=State.choices)
    budget = models.SmallIntegerField(null=True)
    cautious = models.BooleanField(default=False)
    # A PC's car's points, by tag.
    tags = models.JSONField(default=dict)
    roll = models.CharField(max_length=ID_LENGTH, blank=True)
    # It was sealed with no spend: by the MC's pass, or for having nothing to spend.
    passed = models.BooleanField(default=False)
    # Null until the reveal. Until then it is only in a `Seal`.
    revealed = models.JSONField(null=True)

    class Meta(BattleRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["battle", "round", "stage", "key"], name="one_spend_each_per_phase")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def phase(self) -> Phase:
        return self.battle.fight.phase(self.stage)

    @property
    def is_sealed(self) -> bool:
        return self.state == self.State.SEALED

    @property
    def has_nothing(self) -> bool:
        return self.budget == 0 and not any(self.tags.values())

    @property
    def status(self) -> str:
        if self.passed:
            return "Nothing to spend" if self.has_nothing else "Passed"
        return self.State(self.state).label


class Seal(CampaignRow):
    """A blind spend. No other model leads to it, and no change to it is ever recorded."""

    spender = models.OneToOneField(Spender, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    spend = models.JSONField()

    def __str__(self) -> str:
        return "A sealed spend"


def lines(stored: list[dict[str, Any]] | None) -> list[Line]:
    return [Line(**line) for line in stored or ()]
