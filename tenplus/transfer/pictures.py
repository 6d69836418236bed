"""Pictures in a campaign's file. Each row carries its full-size file, and the rest is made from that again."""

import base64
from typing import Any

from campaigns.models import Member
from common.errors import Invalid
from pictures import decoder
from pictures.rules import limits
from pictures.rules.encoding import Encoded
from pictures.selectors import images, pins

# No file that Tenplus stores has more, and a campaign's file can hold very many.
_MEGAPIXELS = 10
# Encoding them again can make a full quota a little larger.
_MOST_BYTES = limits.CAMPAIGN_BYTES * 5 // 4


def exported(viewer: Member, row: dict[str, Any]) -> dict[str, Any]:
    return {
        "pins": {target: row["pins"][target] for target in pins.targets(viewer, row["pins"])},
        "file": base64.b64encode(images.file_of(row["id"], "full")).decode(),
    }


class PictureReader:
    """Checks one campaign's pictures as uploads are checked."""

    def __init__(self) -> None:
        self._bytes = 0

    def read(self, text: str) -> Encoded:
        try:
            content = base64.b64decode(text, validate=True)
        except ValueError:
            raise Invalid("file", "It is not base64.") from None
        encoded = decoder.read_picture(content, _MEGAPIXELS)
        self._bytes += encoded.size
        if self._bytes > _MOST_BYTES:
            raise Invalid("file", f"A campaign holds at most {limits.CAMPAIGN_MEGABYTES} MB of pictures.")
        return encoded
