import io

import pytest
from PIL import Image, ImageChops, ImageDraw

from core.signatures import scans
from core.signatures.facts import Fault

RED = (200, 30, 40)


def page(paper="white", ink=RED, mode="RGB"):
    """A ring with a mark near its top, off centre, and a speck of dust."""
    image = Image.new(mode, (900, 700), paper)
    pen = ImageDraw.Draw(image)
    pen.ellipse((500, 100, 799, 399), outline=ink, width=12)
    pen.rectangle((630, 140, 670, 180), fill=ink)
    pen.point((20, 650), fill=ink)
    return image


def saved(image, kind="PNG", **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def photo():
    """Yellow light, a shadow, and stored on its side."""
    shadow = Image.linear_gradient("L").resize((900, 700)).point(lambda value: 255 - value // 3).convert("RGB")
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(ImageChops.multiply(page((235, 220, 180)), shadow).rotate(90, expand=True), "JPEG", exif=exif)


SCANS = {
    "white": lambda: saved(page()),
    "transparent": lambda: saved(page((0, 0, 0, 0), mode="RGBA")),
    "palette": lambda: saved(page().quantize(4)),
    "grey paper": lambda: saved(page((205, 205, 205)), "JPEG", quality=60),
    "CMYK": lambda: saved(page().convert("CMYK"), "JPEG"),
    "photo": photo,
    "black and white": lambda: saved(page(1, 0, "1")),
    "16 bits": lambda: saved(page(60000, 9000, "I;16")),
}


@pytest.mark.parametrize("scan", SCANS)
def test_the_seal_is_lifted_off_its_paper(scan):
    seal = Image.open(io.BytesIO(scans.lift(SCANS[scan]())))
    opacity = seal.getchannel("A").getpixel
    red, green, _, _ = seal.getpixel((250, 100))

    assert seal.size == (500, 500)
    assert min(map(opacity, [(10, 250), (490, 250), (250, 10), (250, 490), (250, 100)])) > 200
    assert max(map(opacity, [(5, 5), (250, 250), (250, 400), (495, 495)])) == 0
    assert red == green == scans.DARKEST if scan in ("black and white", "16 bits") else red > 170 > 70 > green


BAD = {
    "找不到印章": lambda: saved(page(ink="white")),
    "着色面积过大": lambda: saved(Image.new("RGB", (200, 200), "black")),
    "太小": lambda: saved(page().reduce(8)),
    "6000 万像素": lambda: saved(Image.new("1", (8000, 8000))),
    "PNG 或 JPG": lambda: saved(page(), "GIF"),
    "完好的": lambda: saved(page())[:900],
}


@pytest.mark.parametrize("cause", BAD)
def test_what_is_no_seal_is_refused(cause):
    with pytest.raises(Fault, match=cause):
        scans.lift(BAD[cause]())
