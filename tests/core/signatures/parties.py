import io
from datetime import UTC, datetime

from PIL import Image

from core.signatures import issuing, placing, signing
from core.signatures.facts import Placement
from tests.support.signatures import plain_pdf

NOW = datetime.now(UTC).replace(microsecond=0)
BUYER, SELLER = "示例制造有限公司", "示例（乌鲁木齐）机电设备安装工程技术咨询服务股份有限公司第一分公司"


def png(image):
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def prepare(pdf, field, page=1, x=0.5, y=0.5, seal=None):
    seal = seal or Image.new("RGBA", (8, 8), "red")
    return placing.add_field(pdf, field=field, placement=Placement(page, x, y), seal_png=png(seal))


def sign(prepared, field, credentials):
    return signing.sign(prepared, field=field, credentials=credentials, reason="签署", signer="张三", time=NOW)


class Parties:
    """A contract that the buyer has signed, as handed to the seller, and as both have signed it."""

    def __init__(self):
        self.authority = issuing.new_authority("Test CA", NOW)
        self.buyer, self.seller = (issuing.issue(self.authority, name=n, code="91", now=NOW) for n in (BUYER, SELLER))
        self.once = sign(prepare(plain_pdf(), "Buyer", x=0.3), "Buyer", self.buyer)
        self.handed = prepare(self.once, "Seller", page=2, x=0.7)
        self.twice = sign(self.handed, "Seller", self.seller)
