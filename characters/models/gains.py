"""What moves and advancement leave on a sheet."""

from django.db import models

from campaigns.models import Session
from campaigns.models.base import ID_LENGTH, MayBeSecret
from characters.models.character import CharacterRow, within
from characters.rules import sheet
from common.lengths import KEY_LENGTH, NAME_LENGTH
from games.format.effects import OWN_QUESTION, Choice
from games.format.move import HoldRules


class Hold(CharacterRow, MayBeSecret):
    """Hold from one move, on one subject. At 0 it is off the sheet."""

    move = models.CharField(max_length=KEY_LENGTH)
    move_name = models.CharField(max_length=NAME_LENGTH)
    subject = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The character whose player answers its questions; without one, the MC does.
    subject_character = models.CharField(max_length=ID_LENGTH, blank=True)
    amount = models.SmallIntegerField(default=0)
    # Copied from its move, like `move_name`, so that it can still be spent once the move has been removed.
    terms = models.JSONField()
    # The keys of the options that it can buy, if not all of them.
    only = models.JSONField(default=list)
    # The MC holds it over this character, and nobody else may spend it.
    for_mc = models.BooleanField(default=False)

    class Meta(CharacterRow.Meta):
        constraints = [within("amount", sheet.TALLY)]

    def __str__(self) -> str:
        if self.for_mc:
            return f"{self.move_name} hold against them"
        return f"Hold on {self.subject}" if self.subject else f"{self.move_name} hold"

    @property
    def has_secret_options(self) -> bool:
        """The game's own moves are no secret."""
        return bool(self.secret_of) and self.campaign.game.move(self.move) is None

    @property
    def rules(self) -> HoldRules:
        return HoldRules.model_validate(self.terms)

    @property
    def options(self) -> list[Choice]:
        against = ("", "pc" if self.subject_character else "npc")
        listed = (each for each in self.rules.options if each.key in (self.only or [each.key]))
        own_words = [OWN_QUESTION] if OWN_QUESTION.key in self.only else []
        return [each for each in (*listed, *own_words) if each.against in against]

    @property
    def payments(self) -> list[Choice]:
        """The options that its subject may pay it off with. What does something is for the holder to buy."""
        return [each for each in self.options if not each.effects]


class Insight(CharacterRow, MayBeSecret):
    """An answer to Read a Sitch, worth +1 to rolls that act on it until its session ends."""

    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="+")
    question = models.TextField()
    answer = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.question


class Improvement(CharacterRow):
    text = models.TextField()

    def __str__(self) -> str:
        return self.text
