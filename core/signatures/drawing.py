"""Draws a round red seal: the name along the rim, a star, and a caption."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIDE = 500
RED = (222, 28, 36)
# Drawn larger and then reduced, for smooth edges.
CANVAS = 2 * SIDE
CENTRE = CANVAS // 2
RIM = 28
LETTER = 150
# The name runs over the top, and leaves the bottom to the caption.
WIDEST_ARC = math.radians(236)
WIDEST_STEP = math.radians(30)


def draw(name: str, caption: str, font: Path) -> bytes:
    ink = Image.new("L", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(ink)
    pen.ellipse((4, 4, CANVAS - 5, CANVAS - 5), outline=255, width=RIM)
    pen.polygon([_at(155 if point % 2 == 0 else 59, point * math.pi / 5) for point in range(10)], fill=255)
    pen.text((CENTRE, CENTRE + 290), caption, fill=255, font=ImageFont.truetype(font, 100), anchor="mm")
    _write_round(ink, name, font)
    seal = Image.new("RGBA", (SIDE, SIDE), RED)
    seal.putalpha(ink.reduce(CANVAS // SIDE))
    seal.save(made := io.BytesIO(), "PNG")
    return made.getvalue()


def _write_round(ink: Image.Image, name: str, font: Path) -> None:
    size = LETTER if len(name) <= 24 else LETTER * 2 // 3
    face = ImageFont.truetype(font, size)
    radius = CENTRE - RIM - 26 - size // 2
    widths = [face.getlength(letter) / size for letter in name]
    step = min(WIDEST_STEP, WIDEST_ARC / max(sum(widths), 1))
    # A long name's letters are narrowed, as an engraver would.
    narrowing = min(0.85, step * (radius - size * 0.3) / size)
    angle = -step * sum(widths) / 2
    for letter, width in zip(name, widths, strict=True):
        middle = angle + step * width / 2
        angle += step * width
        tile = Image.new("L", (2 * size, 2 * size))
        ImageDraw.Draw(tile).text((size, size * 0.95), letter, fill=255, font=face, anchor="mm")
        tile = tile.resize((max(1, round(2 * size * narrowing)), 2 * size))
        tile = tile.rotate(-math.degrees(middle), Image.Resampling.BILINEAR, expand=True)
        x, y = _at(radius, middle)
        ink.paste(255, (round(x - tile.width / 2), round(y - tile.height / 2)), tile)


def _at(radius: float, clockwise_from_top: float) -> tuple[float, float]:
    return CENTRE + radius * math.sin(clockwise_from_top), CENTRE - radius * math.cos(clockwise_from_top)
