"""Other people's picture files, made into WebP files that hold nothing but upright pixels."""

import io
import struct
from contextlib import suppress
from typing import IO, NamedTuple

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from common.errors import Invalid
from pictures.rules import limits

# `_open` has a lower limit, and can say how far over it a picture is.
Image.MAX_IMAGE_PIXELS = None

DAMAGED = "That picture is damaged or cut short."
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# What the decoders raise for a damaged file.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)


class Encoded(NamedTuple):
    width: int
    height: int
    # By the keys of `limits.SIDES`.
    files: dict[str, bytes]

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))


def encode(file: IO[bytes], megapixels: int) -> Encoded:
    """Of an animation, only the first frame is kept. For other people's files, use `pictures.decoder`."""
    try:
        pixels = _pixels(_open(file, megapixels))
    except UnidentifiedImageError:
        raise Invalid("file", "That is not a JPEG, PNG, WebP or HEIC picture.") from None
    except _DAMAGE as error:
        raise Invalid("file", DAMAGED) from error
    return _encoded(pixels)


def square(stored: bytes, *, x: float, y: float, zoom: float) -> Encoded:
    """The largest square that fits, made `zoom` times smaller, with its centre as near to `x` and `y` as it can be."""
    pixels: Image.Image = Image.open(io.BytesIO(stored), formats=["WEBP"])
    side = max(1, round(min(pixels.size) / zoom))
    left, top = (
        min(max(0, round(centre * length - side / 2)), length - side)
        for centre, length in zip((x, y), pixels.size, strict=True)
    )
    return _encoded(_within(pixels.crop((left, top, left + side, top + side)), limits.PORTRAIT_SIDE))


def _open(file: IO[bytes], megapixels: int) -> Image.Image:
    """Only the header is read so far."""
    opened = Image.open(file, formats=_FORMATS)
    if opened.width * opened.height > megapixels * 1_000_000:
        size = f"{opened.width:,} by {opened.height:,} pixels"
        raise Invalid("file", f"That picture is {size}, which is over the limit of {megapixels} megapixels.")
    return opened


def _pixels(opened: Image.Image) -> Image.Image:
    longest = limits.SIDES["full"]
    # A JPEG can be decoded straight to a smaller size.
    opened.draft(None, _fitted(opened.size, longest))
    opened.load()
    profile = opened.info.get("icc_profile")
    if opened.mode == "I;16":
        # Converting would clip all but the darkest greys to white.
        opened = opened.point(lambda level: level / 256)
    mode = "RGBA" if opened.has_transparency_data else "RGB"
    # It is shrunk before it is copied or turned, to spare memory.
    pixels = _within(opened if opened.mode == mode else opened.convert(mode), longest)
    ImageOps.exif_transpose(pixels, in_place=True)
    if profile:
        # Phones use wide colours, which look washed out without their profile. One that won't apply is left out.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(pixels, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    pixels.info.clear()
    return pixels


def _encoded(pixels: Image.Image) -> Encoded:
    while len(full := _as_webp(pixels)) > limits.STORED_BYTES:
        pixels = _within(pixels, max(pixels.size) * 2 // 3)
    medium = _within(pixels, limits.SIDES["medium"])
    small = _within(medium, limits.SIDES["small"])
    return Encoded(*pixels.size, {"full": full, "medium": _as_webp(medium), "small": _as_webp(small)})


def _fitted(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _within(pixels: Image.Image, longest: int) -> Image.Image:
    return pixels.resize(_fitted(pixels.size, longest), Image.Resampling.LANCZOS, reducing_gap=2)


def _as_webp(pixels: Image.Image) -> bytes:
    file = io.BytesIO()
    pixels.save(file, "WEBP", quality=82, method=2)
    return file.getvalue()
