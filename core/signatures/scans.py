"""Lifts a seal off a scan or a photo: one colour of ink on nothing, cropped and squared."""

import io
import warnings

from PIL import Image, ImageChops, ImageOps, ImageStat

from core.signatures.facts import Fault

SIDE = 500
SMALLEST_SIDE = 60
MOST_MEGAPIXELS = 60
# An A4 page at this size still has 400 pixels across its seal.
WORKING_SIDE = 3000
MOST_INKED = 0.6
# Of 255. Fainter than this is paper, a shadow or JPEG's noise.
FAINTEST = 40
# Darker ink would hide the text under it.
DARKEST = 130


def lift(content: bytes) -> bytes:
    page = _on_white(_open(content))
    red, green, blue = page.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    colourfulness = ImageChops.subtract(ImageChops.lighter(ImageChops.lighter(red, green), blue), darkest)
    # Coloured ink is told from shadows and print by its colour. A black and white scan has only darkness.
    ink = _ink(colourfulness) or _ink(ImageChops.invert(darkest))
    if ink is None:
        raise Fault("图片中找不到印章，请把印章盖在白纸上再扫描或拍照")
    strength, box = ink
    strength, page = strength.crop(box), page.crop(box)
    if max(strength.size) < SMALLEST_SIDE:
        raise Fault("图片中的印章太小，至少要有 {pixels} 像素宽", pixels=SMALLEST_SIDE)
    if ImageStat.Stat(strength).mean[0] > 255 * MOST_INKED:
        raise Fault("图片的着色面积过大，不像是印章，请把印章盖在白纸上再扫描或拍照")
    seal = Image.new("RGBA", (SIDE, SIDE), _colour(page, strength))
    seal.putalpha(ImageOps.pad(strength, (SIDE, SIDE), Image.Resampling.LANCZOS))
    seal.save(made := io.BytesIO(), "PNG")
    return made.getvalue()


def _open(content: bytes) -> Image.Image:
    too_large = Fault("图片过大，不能超过 {pixels} 万像素", pixels=MOST_MEGAPIXELS * 100)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG"])
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip
                return _reduced(image.point(lambda value: value / 256).convert("L"))
            return _reduced(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Fault("印章图片须为完好的 PNG 或 JPG 文件") from None


def _reduced(image: Image.Image) -> Image.Image:
    image.thumbnail((WORKING_SIDE, WORKING_SIDE))
    return ImageOps.exif_transpose(image).convert("RGBA")


def _on_white(image: Image.Image) -> Image.Image:
    """Also bleaches the paper, which a lamp makes yellow and a scanner grey."""
    page = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    paper = [max(_percentile(band, 0.75), 128) for band in page.split()]
    return page.point([min(255, value * 255 // white) for white in paper for value in range(256)])


def _ink(amount: Image.Image) -> tuple[Image.Image, tuple[int, int, int, int]] | None:
    """How opaque each pixel is, and the box around the seal."""
    marked = amount.point(lambda value: 255 * (value > FAINTEST))
    # Judged by cells, so that a speck of dust does not stretch the box.
    cell = max(1, max(amount.size) // 150)
    cells = marked.reduce(cell).point(lambda value: 255 * (value > 50)).getbbox()
    if cells is None:
        return None
    left, top = (max(0, edge - 1) * cell for edge in cells[:2])
    around = (left, top, (cells[2] + 1) * cell, (cells[3] + 1) * cell)
    x0, y0, x1, y1 = marked.crop(around).getbbox() or (0, 0, 0, 0)
    full = max(ImageStat.Stat(amount, marked).median[0], FAINTEST + 1)
    strength = amount.point(lambda value: max(0, min(255, (value - FAINTEST) * 255 // (full - FAINTEST))))
    return strength, (left + x0, top + y0, left + x1, top + y1)


def _colour(page: Image.Image, strength: Image.Image) -> tuple[int, ...]:
    colour = ImageStat.Stat(page, strength.point(lambda value: 255 * (value > 200))).median
    lightening = max(0, DARKEST - max(colour))
    return tuple(band + lightening for band in colour)


def _percentile(band: Image.Image, share: float) -> int:
    remaining = share * band.width * band.height
    for value, count in enumerate(band.histogram()):
        if (remaining := remaining - count) <= 0:
            return value
    return 255
