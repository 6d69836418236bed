from functools import lru_cache

from django.db import models
from django.utils import timezone

from campaigns.models import StoredGame, User
from campaigns.models.base import Row
from games import files
from games.format.game import Game


class GameDraft(Row):
    """A game that is being worked on. Its document always loads."""

    maker = models.ForeignKey(User, models.CASCADE, related_name="+")
    # The game that it will be the next version of, and the number of the version that it started from.
    stored = models.OneToOneField(StoredGame, models.CASCADE, null=True, related_name="+")
    after = models.PositiveIntegerField(null=True)
    # A copy, so that a list of drafts needn't read their documents.
    name = models.TextField()
    document = models.TextField()
    # The latest edit in words, and the document as it was before it.
    last_edit = models.TextField(blank=True)
    previous = models.TextField(blank=True)
    edited_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game:
        return _read(self.document)


@lru_cache(maxsize=4)
def _read(document: str) -> Game:
    return files.from_text(document, files.UNSAVED)
