"""Games that people have uploaded or made. The built-in ones are not stored."""

from functools import lru_cache

from django.db import models
from django.utils import timezone

from campaigns.models.accounts import User
from common.lengths import KEY_LENGTH
from games import files
from games.format.game import Game


class StoredGame(models.Model):
    key = models.CharField(primary_key=True, max_length=KEY_LENGTH)
    maker = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key


class GameVersion(models.Model):
    """It never changes, so each process reads it once."""

    # Of its game's key, its number and its document.
    digest = models.CharField(primary_key=True, max_length=64)
    stored = models.ForeignKey(StoredGame, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    # Copies, so that a list of games needn't read their documents.
    name = models.TextField()
    pitch = models.TextField(blank=True)
    document = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stored", "number"], name="version_numbers_differ")]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"

    @property
    def game(self) -> Game:
        return game_of_version(self.digest)


@lru_cache(maxsize=64)
def game_of_version(digest: str) -> Game:
    document, key = GameVersion.objects.values_list("document", "stored").get(pk=digest)
    return files.from_text(document, key)
