from typing import Any, ClassVar

from django.db import models
from django.utils.safestring import SafeString, mark_safe

from campaigns.markdown import as_html, as_plain_text
from campaigns.models.base import CampaignRow
from common.words import shortened


class MarkdownRow(CampaignRow):
    """A row with a text in Markdown, which is rendered when it is saved and not each time it is shown."""

    # Empty in a row from before this column, until housekeeping gets to it.
    html = models.TextField(blank=True, default="", editable=False)

    markdown_field: ClassVar[str] = "text"

    class Meta(CampaignRow.Meta):
        abstract = True

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None or self.markdown_field in fields:
            self.render()
            options["update_fields"] = fields and [*fields, "html"]
        super().save(**options)

    def render(self) -> None:
        self.html = as_html(getattr(self, self.markdown_field))

    @property
    def rendered(self) -> SafeString:
        if not self.html and getattr(self, self.markdown_field):
            self.render()
        return mark_safe(self.html)

    @property
    def excerpt(self) -> str:
        return shortened(as_plain_text(self.rendered), 200)
