from django.db import models
from django.utils import timezone

from campaigns.models.accounts import User
from campaigns.models.base import CampaignRow, Row
from campaigns.models.games import GameVersion, game_of_version
from campaigns.models.rendered import MarkdownRow
from campaigns.rules.former_tiers import FormerTiers
from common.lengths import KEY_LENGTH, NAME_LENGTH
from games.builtin import all_games
from games.format.game import Game


class Campaign(Row):
    name = models.CharField(max_length=NAME_LENGTH)
    game_key = models.CharField(max_length=KEY_LENGTH)
    # None for a built-in game.
    game_version = models.ForeignKey(GameVersion, models.PROTECT, null=True, related_name="+")
    # The seq of the entry that last changed the game, and the `dice`, `tiers` and `master` of each earlier one whose
    # rolls read differently, with the last seq (`until`) that it was played for.
    game_seq = models.PositiveIntegerField(default=0)
    former_tiers = models.JSONField(default=list)
    # The seq of the latest log entry.
    seq = models.PositiveIntegerField(default=0)
    # The session in progress.
    session = models.ForeignKey("Session", models.SET_NULL, null=True, related_name="+")
    typed_dice = models.BooleanField(default=True)
    lifestyle = models.BooleanField(default=True)
    specials = models.BooleanField(default=True)
    # For a game whose fights are optional.
    blind_battles = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    # Counts the changes that write no entry, so that listeners can tell when they have missed one.
    unlogged_writes = models.PositiveIntegerField(default=0, db_column="nudges")
    # Counts the changes of stars and the corrections of posts, so that a page can ask for those that it has missed.
    star_changes = models.PositiveIntegerField(default=0)

    # For a preview, or an import that has yet to store its game.
    unsaved_game: Game | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game:
        if self.unsaved_game:
            return self.unsaved_game
        return game_of_version(self.game_version_id) if self.game_version_id else all_games()[self.game_key]

    def game_at(self, seq: int) -> Game:
        """With the dice and the tiers that a roll with this seq had."""
        then = next((each for each in self.former_tiers if seq <= each["until"]), None)
        return FormerTiers.model_validate(then).applied_to(self.game) if then else self.game

    @property
    def has_battles(self) -> bool:
        return bool(self.game.fights) and (self.blind_battles or not self.game.fights_are_optional)


class Role(models.TextChoices):
    MC = "mc"
    PLAYER = "player"


class Member(CampaignRow):
    """A user's seat in one campaign: the actor of every write and the viewer of every read."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=10, choices=Role.choices, default=Role.PLAYER)
    removed = models.BooleanField(default=False)
    seen_at = models.DateTimeField(null=True)
    # For one who came as a guest, a hash of the address that they joined from.
    joined_from = models.CharField(max_length=64, blank=True, default="")
    # While they make a character, the names of the step that they are at and of the playbook. Neither is logged.
    making = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    making_playbook = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    # The seq of the last entry that they have read, and the number of the last session whose summary they have.
    read_seq = models.PositiveIntegerField(default=0)
    read_summary = models.PositiveIntegerField(default=0)
    # Which of the players' colours is theirs.
    colour = models.PositiveSmallIntegerField(default=0)

    most = 100
    # Set on the onlooker that stands for a spectator's link or token.
    is_spectator = False
    # Set on a player's seat while this MC views the table as them.
    viewed_by: "Member | None" = None

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_per_user")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_mc(self) -> bool:
        return self.role == Role.MC

    @property
    def is_onlooker(self) -> bool:
        return self._state.adding


class Session(MarkdownRow):
    """One sitting of the game."""

    number = models.PositiveIntegerField()
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    # The MC's own account of it, in Markdown.
    summary = models.TextField(blank=True)

    markdown_field = "summary"

    class Meta(MarkdownRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="session_numbers_differ")]

    def __str__(self) -> str:
        return f"Session {self.number}" + (f" ({self.title})" if self.title else "")


class Transit(Row):
    """A campaign that is being imported or deleted. Until that is over it has no members, so nobody sees it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    importer = models.OneToOneField(User, models.SET_NULL, null=True, related_name="+")
    percent = models.PositiveSmallIntegerField(default=0)
    touched_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.campaign_id} at {self.percent}%"


# Secrets have their own tables and no reverse relation, so that no other model leads to one.


class Invite(Row):
    """The code that lets people in. A campaign without one is closed."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    code = models.CharField(max_length=12, unique=True)

    def __str__(self) -> str:
        return f"Invite to {self.campaign_id}"


class SeatLink(Row):
    """A link that moves a guest's seat to whoever opens it. Only its hash is stored."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    maker = models.ForeignKey(Member, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link to seat {self.member_id}"


class SecretText(MarkdownRow):
    """Private notes. The id is that of the row they are about."""

    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Notes on {self.id}"
