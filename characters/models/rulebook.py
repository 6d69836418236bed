"""What a table adds to its game."""

import json
from functools import lru_cache

from django.db import models

from campaigns.models import CampaignRow
from characters.models.character import Character
from characters.rules.house.design import Design
from characters.rules.house.wording import Words
from characters.rules.recipe import Recipe
from common.lengths import KEY_LENGTH, NAME_LENGTH
from games.format.move import Move


class CustomMove(CampaignRow):
    """One character's move (in Uncharted Worlds, a skill), or everyone's. Its id is its key.

    One that takes the place of a built-in move goes by that move's key, so all that names the one finds the other.
    """

    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="custom_moves")
    definition = models.JSONField()
    replaces = models.CharField(max_length=KEY_LENGTH, blank=True, default="")
    # The key of a built-in playbook, or the id of an added one, that has it among its moves.
    playbook = models.CharField(max_length=KEY_LENGTH, blank=True, default="")

    most = 2000

    def __str__(self) -> str:
        return str(self.definition["name"])

    @property
    def subject_key(self) -> str | None:
        return self.character_id

    @property
    def is_secret(self) -> bool:
        return bool(self.definition and self.definition.get("secret"))

    @property
    def secret_of(self) -> str:
        """As `MayBeSecret` has it."""
        return (self.character_id or "") if self.is_secret else ""

    @property
    def recipe(self) -> Recipe:
        return Recipe.model_validate(self.definition)

    @property
    def move(self) -> Move:
        return _compiled(self.replaces or self.pk, json.dumps(self.definition))


@lru_cache(maxsize=2000)
def _compiled(key: str, definition: str) -> Move:
    """Every roll needs all of its character's moves."""
    return Recipe.model_validate_json(definition).as_move(key)


class Rewording(CampaignRow):
    move = models.CharField(max_length=KEY_LENGTH)
    definition = models.JSONField(default=dict)
    hidden = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "move"], name="one_wording_per_move")]

    def __str__(self) -> str:
        return self.move

    @property
    def words(self) -> Words:
        return Words.model_validate(self.definition)


class Playbook(CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH)
    stat_lines = models.JSONField(default=list)
    definition = models.JSONField(default=dict)

    most = 200

    def __str__(self) -> str:
        return self.name

    @property
    def design(self) -> Design:
        return Design.model_validate(self.definition)
