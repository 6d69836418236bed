"""A map for the demo, drawn here so that no picture has to be shipped."""

import io
import math

from PIL import Image, ImageDraw

from pictures.rules import encoding
from pictures.rules.encoding import Encoded

_SAND, _SALT, _INK, _RUST, _WATER = "#dcc9a0", "#f4eedc", "#4a3a28", "#a8622c", "#5b8a94"


def salt_flats_map() -> Encoded:
    paper = Image.new("RGB", (1500, 1000), _SAND)
    pen = ImageDraw.Draw(paper)
    for scale, fill in ((1.3, None), (1.15, None), (1, _SALT)):
        pen.polygon(_shore(scale), fill=fill, outline=_RUST, width=2)
    pen.line([(0, 860), (300, 700), (520, 720), (900, 470), (1180, 300), (1500, 240)], _INK, 9, joint="curve")
    pen.line([(330, 640), (480, 480), (640, 430), (700, 330)], _WATER, 12, joint="curve")
    for x, y in ((110, 190), (200, 150), (290, 200), (190, 270), (1250, 830), (1340, 780), (1390, 870)):
        pen.line([(x - 45, y + 35), (x, y - 35), (x + 45, y + 35)], _INK, 5, joint="curve")
    for name, x, y in (("The hold", 300, 680), ("The pumps", 700, 320), ("The culvert", 900, 470)):
        pen.rectangle((x - 22, y - 22, x + 22, y + 22), _RUST, _INK, 5)
        pen.text((x, y + 32), name, _INK, anchor="ma", font_size=38, stroke_width=5, stroke_fill=_SALT)
    file = io.BytesIO()
    paper.save(file, "PNG", compress_level=0)
    return encoding.encode(file, megapixels=2)


def _shore(scale: float) -> list[tuple[float, float]]:
    angles = [math.radians(degrees) for degrees in range(0, 360, 3)]
    reaches = [scale * (1 + 0.12 * math.sin(3 * angle) + 0.05 * math.sin(7 * angle + 1)) for angle in angles]
    return [(800 + 420 * r * math.cos(a), 500 + 290 * r * math.sin(a)) for a, r in zip(angles, reaches, strict=True)]
