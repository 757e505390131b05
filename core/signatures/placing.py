"""Adds an empty signature field that looks like the seal.

Each signer adds a field just before signing it. Moving one that was made earlier would void the signatures since.
"""

import io
from typing import Any

from PIL import Image
from pyhanko.pdf_utils import generic, images
from pyhanko.pdf_utils.generic import pdf_name
from pyhanko.sign import fields
from pyhanko.sign.signers.constants import ESIC_EXTENSION_1

from core.signatures.facts import SEAL_MM, Fault, Placement
from core.signatures.updating import Update, update_of

SIDE = SEAL_MM / 25.4 * 72
# A page on screen rounds its fractions.
SLACK = 1
OPACITY = 0.9
# By the page's /Rotate: turns the seal the other way, so that it is seen upright.
UPRIGHT = {0: (1, 0, 0, 1), 90: (0, 1, -1, 0), 180: (-1, 0, 0, -1), 270: (0, -1, 1, 0)}


def add_field(pdf: bytes, *, field: str, placement: Placement, seal_png: bytes) -> bytes:
    with update_of(pdf) as update:
        pages = int(update.root["/Pages"]["/Count"])
        if not 1 <= placement.page <= pages:
            raise Fault("文件共 {pages} 页，没有第 {page} 页", pages=pages, page=placement.page)
        if any(fields.enumerate_sig_fields(update, with_name=field)):
            raise Fault("文件中已有这一方的签章")
        page_ref = update.find_page_for_modification(placement.page - 1)[0]
        page = page_ref.get_object()
        rotation = int(_inherited(page, "/Rotate") or 0) // 90 * 90 % 360
        box = _box(_visible(page), rotation, placement)
        _, made = fields.prepare_sig_field(field, update.root, update, box=box, include_on_page=page_ref)
        widget = made.get_object()
        widget["/AP"] = generic.DictionaryObject({pdf_name("/N"): _appearance(update, seal_png, rotation)})
        widget["/BM"] = pdf_name("/Multiply")
        # Signing would otherwise make these two changes in its own revision.
        fields.ensure_sig_flags(update, lock_sig_flags=True)
        if update.output_version < (2, 0):
            update.register_extension(ESIC_EXTENSION_1)
        update.write(prepared := io.BytesIO())
    return prepared.getvalue()


def _inherited(node: Any, key: str) -> Any:
    while key not in node and "/Parent" in node:
        node = node["/Parent"]
    # `get` would leave a reference unresolved.
    return node[key] if key in node else None  # noqa: SIM401


def _visible(page: Any) -> tuple[float, float, float, float]:
    boxes = [
        [float(number.get_object()) for number in box]
        for key in ("/MediaBox", "/CropBox")
        if (box := _inherited(page, key))
    ]
    return (
        max(min(box[0::2]) for box in boxes),
        max(min(box[1::2]) for box in boxes),
        min(max(box[0::2]) for box in boxes),
        min(max(box[1::2]) for box in boxes),
    )


def _box(visible: tuple[float, float, float, float], rotation: int, placement: Placement) -> list[float]:
    left, bottom, right, top = visible
    x, y = float(placement.x), float(placement.y)
    across, up = {0: (x, 1 - y), 90: (y, x), 180: (1 - x, y), 270: (1 - y, 1 - x)}[rotation]
    x, y, half = left + across * (right - left), bottom + up * (top - bottom), SIDE / 2
    margin = half - SLACK
    if not (left + margin <= x <= right - margin and bottom + margin <= y <= top - margin):
        raise Fault("印章超出了页面，请把它完整地放在页面内")
    return [x - half, y - half, x + half, y + half]


def _appearance(update: Update, seal_png: bytes, rotation: int) -> generic.IndirectObject:
    """Multiplied with the page, as ink is, so that text shows through."""
    picture = images.pil_image(Image.open(io.BytesIO(seal_png)).convert("RGBA"), update)
    ink = _dictionary(BM=pdf_name("/Multiply"), ca=generic.FloatObject(str(OPACITY)))
    form = _dictionary(
        Type=pdf_name("/XObject"),
        Subtype=pdf_name("/Form"),
        BBox=_numbers(0, 0, 100, 100),
        Matrix=_numbers(*UPRIGHT[rotation], 0, 0),
        Resources=_dictionary(XObject=_dictionary(Seal=picture), ExtGState=_dictionary(Ink=ink)),
    )
    return update.add_object(generic.StreamObject(form, stream_data=b"q /Ink gs 100 0 0 100 0 0 cm /Seal Do Q"))


def _dictionary(**entries: generic.PdfObject) -> generic.DictionaryObject:
    return generic.DictionaryObject({pdf_name(f"/{key}"): value for key, value in entries.items()})


def _numbers(*numbers: int) -> generic.ArrayObject:
    return generic.ArrayObject(map(generic.NumberObject, numbers))
