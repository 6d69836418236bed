from functools import cached_property

from django.db import models

from campaigns.models import CampaignRow, Session, Visibility
from campaigns.models.base import ID_LENGTH, MayBeSecret
from characters.models import Character
from common.lengths import KEY_LENGTH, NAME_LENGTH
from common.words import filled, folded, sentences
from games.format.game import Game
from games.format.move import Move
from games.format.tiers import TIER_LENGTH
from games.rules.dice import Ladder, ladder_of
from moves.rules import data_points


class Roll(CampaignRow, MayBeSecret):
    """One use of a move. A move without dice has no total and no tier."""

    # None for an NPC's v-harm roll.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+", db_index=False)
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="+")
    # The seq of its log entry, and of the last entry that weighed in on it.
    seq = models.PositiveIntegerField()
    last_seq = models.PositiveIntegerField(default=0)
    # False once undone.
    standing = models.BooleanField(default=True)

    move_key = models.CharField(max_length=KEY_LENGTH)
    # A custom, reworded or advanced move as it stood, so that a revision isn't thrown by later edits.
    definition = models.JSONField(null=True)
    target_roll = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # The names and details that its outcome's prompts are worded from.
    context = models.JSONField(default=dict)

    dice = models.JSONField(default=list)
    typed = models.BooleanField(default=False)
    modifiers = models.JSONField(default=list)
    total = models.SmallIntegerField(null=True)
    shifts = models.JSONField(default=list)
    tier = models.CharField(max_length=TIER_LENGTH, blank=True)
    # The changes that its present outcome made, which a new tier takes back, and the entry that holds them.
    gave = models.JSONField(default=list)
    outcome_seq = models.PositiveIntegerField()

    # What effects can leave in the context for `result`, and all of the context that a closed roll is still read with.
    WORDS = ("result", "remark")
    LASTING = ("roller", "move", "keep", "one_die", *WORDS)

    class Meta(CampaignRow.Meta):
        indexes = [
            models.Index(fields=["character", "seq"], name="rolls_by_character"),
            models.Index(fields=["session", "character"], condition=models.Q(character=None), name="npc_rolls"),
        ]

    def __str__(self) -> str:
        return f"{self.context['roller']}’s {self.context['move']}"

    @property
    def subject_key(self) -> str | None:
        return self.character_id

    @property
    def visibility(self) -> str:
        return Visibility.MC if self.secret_of else Visibility.TABLE

    @cached_property
    def move(self) -> Move:
        move = Move.model_validate(self.definition) if self.definition else self.campaign.game.move(self.move_key)
        assert move
        return move

    @property
    def game(self) -> Game:
        """With the dice and the tiers that it was rolled by."""
        return self.campaign.game_at(self.seq)

    @property
    def ladder(self) -> Ladder:
        ladder = ladder_of(self.game, self.move, self.context.get("keep", ""))
        return ladder.all_or_nothing() if self.context.get("one_die") else ladder

    @property
    def result(self) -> str:
        """An effect can add a `remark` to its outcome's text, or give another `result`."""
        return self.context.get("result") or sentences(self._outcome_text, self.context.get("remark", ""))

    @property
    def _outcome_text(self) -> str:
        game, outcome = self.game, self.move.outcome(self.tier)
        if outcome and outcome.text:
            return outcome.text
        return filled(game.tier(self.tier).result, {"master": game.master}) if self.tier else ""

    @property
    def is_miss(self) -> bool:
        return bool(self.tier) and not self.move.adverse and self.game.tier(self.tier).tone == "bad"

    @property
    def data_point_caveat(self) -> str:
        assert self.total is not None
        return data_points.why_no_help(self.total, self.shifts, self.ladder)


class Help(CampaignRow):
    """One try at helping or, with a negative value, interfering. Without a roll, it waits for the target's next one."""

    by = models.ForeignKey(Character, models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, models.CASCADE, related_name="+")
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="+")
    value = models.SmallIntegerField()

    class Meta(CampaignRow.Meta):
        db_table = "moves_sway"

    def __str__(self) -> str:
        return f"{self.value:+} from {self.by}"


class Marker(CampaignRow, MayBeSecret):
    """Something that stays true until the MC clears it."""

    class Kind(models.TextChoices):
        PATCH_UP_LOCK = "patch-up-lock", "Patch Up lock"
        COMMAND_LOCK = "command-lock", "Command lock"
        OPEN_SYSTEM = "open-system", "Open system"
        RETALIATION = "retaliation", "Retaliation to come"
        WANT = "want", "In want"

    kind = models.CharField(max_length=20, choices=Kind.choices)
    # The one character it applies to; without one it applies to everybody.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    target_id = models.CharField(max_length=ID_LENGTH, blank=True)
    target_name = models.CharField(max_length=NAME_LENGTH)
    # A marker whose text is blank is not in force.
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.text

    @property
    def is_secret(self) -> bool:
        return self.kind == self.Kind.RETALIATION or bool(self.secret_of)

    def is_on(self, target_id: str, target_name: str) -> bool:
        """By id, or by name if either has none."""
        if self.target_id and target_id:
            return self.target_id == target_id
        return folded(self.target_name) == folded(target_name)

    def repeats(self, other: "Marker") -> bool:
        """Whether the two say the same thing. No two secret ones do."""
        is_alike = (self.kind, self.character_id) == (other.kind, other.character_id) and not self.is_secret
        return self == other or (is_alike and self.is_on(other.target_id, other.target_name))


class Proposal(CampaignRow):
    """A special that one player has proposed to another. No other model leads to it, and it is never recorded."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    partner = models.ForeignKey(Character, models.CASCADE, related_name="+")
    declined = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "A proposed special"
