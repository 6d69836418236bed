from django.db import models

from campaigns.models.base import ID_LENGTH, CampaignRow, MayBeSecret
from campaigns.models.campaign import Session
from common.lengths import KEY_LENGTH
from games.format.base import Option
from games.format.prompt import Input, Wording


class PromptState(models.TextChoices):
    OPEN = "open"
    ANSWERED = "answered"
    DISMISSED = "dismissed"
    WITHDRAWN = "withdrawn"


class Prompt(CampaignRow, MayBeSecret):
    """A choice that the rules put to one person."""

    kind = models.CharField(max_length=KEY_LENGTH)
    state = models.CharField(max_length=10, choices=PromptState.choices, default=PromptState.OPEN)
    # The id of the character whose player is asked; null asks the MC.
    character = models.CharField(max_length=ID_LENGTH, null=True)  # noqa: DJ001
    # The seq of the entry that raised it, and that entry's session.
    seq = models.PositiveIntegerField()
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="+")

    text = models.TextField()
    options = models.JSONField(default=list)
    min = models.PositiveSmallIntegerField()
    max = models.PositiveSmallIntegerField()
    fields = models.JSONField(default=list)
    says = models.TextField(blank=True)
    # What the kind's handler needs to know, and the names that follow-up prompts reuse.
    context = models.JSONField(default=dict)

    class Meta(CampaignRow.Meta):
        indexes = [
            models.Index(fields=["campaign", "state", "id"], name="prompts_by_state"),
            models.Index(fields=["campaign", "state", "kind"], name="prompts_by_kind"),
            models.Index(fields=["campaign", "state", "character", "-id"], name="prompts_by_character"),
        ]
        constraints = [
            models.CheckConstraint(condition=models.Q(min__lte=models.F("max")), name="prompt_is_answerable")
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def subject_key(self) -> str | None:
        return self.context.get("character_id") or self.character

    @property
    def asked(self) -> str | None:
        """The id of the character whose player may answer. The MC answers for one who isn't in on the secret."""
        return self.character if self.secret_of in ("", self.character) else None

    @property
    def offered(self) -> list[Option]:
        return [Option(**option) for option in self.options]

    @property
    def inputs(self) -> list[Input]:
        return [Input(**field) for field in self.fields]

    @property
    def is_one_tap(self) -> bool:
        """Whether picking an option is the whole answer."""
        return self.max == 1 and not any(field.option for field in self.inputs)

    @property
    def has_own_form(self) -> bool:
        """Whether the page answers it in a drawer."""
        return any(option.leads_to == "improvement-form" for option in self.offered)

    @property
    def has_text_box(self) -> bool:
        """A box that is for one option goes when that option no longer asks for words."""
        could, does = (any(each.leads_to == "text" for each in part) for part in (self.wording.options, self.offered))
        return bool(self.wording.text_label) and not self.has_own_form and (does or not could)

    @property
    def wording(self) -> Wording:
        return self.campaign.game.prompts[self.kind]
