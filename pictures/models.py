from django.db import models

from campaigns.models import CampaignRow, Member
from common.lengths import NAME_LENGTH


class Image(CampaignRow):
    """A picture. Its pixels never change, so a browser may keep them for good.

    Portraits and pages name one by a plain id. Uploading and deleting are not recorded, so undo never needs the bytes.
    """

    uploader = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    # The bytes that it takes of the campaign's quota.
    size = models.PositiveIntegerField()
    caption = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    # Whether it is on every screen, and the seq of the entry that last put it there.
    shown = models.BooleanField(default=False)
    shown_seq = models.PositiveIntegerField(default=0)
    # By the id of a cast member or a threat, how far across and how far down its pin is, from 0 to 1.
    pins = models.JSONField(default=dict)
    # Its files are gone. The row stays, since the log's changes may name it.
    removed = models.BooleanField(default=False)

    most = 1000

    class Meta(CampaignRow.Meta):
        verbose_name = "picture"

    def __str__(self) -> str:
        return f"“{self.caption}”" if self.caption else "a picture"


class ImageFiles(models.Model):
    """An image's WebP files, apart from it so that listing pictures reads no bytes."""

    image = models.OneToOneField(Image, models.CASCADE, primary_key=True, related_name="+")
    # Smallest first, because SQLite reads through a row to reach a column.
    small = models.BinaryField()
    medium = models.BinaryField()
    full = models.BinaryField()

    def __str__(self) -> str:
        return f"Files of {self.image_id}"
