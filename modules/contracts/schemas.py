from decimal import Decimal
from typing import Annotated, Literal

from typing_extensions import TypedDict

from core.http.envelope import Time
from core.http.payload import ById, Payload
from core.meta import kinds
from modules.contracts.models import AMOUNT, PERCENT
from modules.file_templates.facts import ContractKind
from modules.projects.schemas import ByProject
from modules.signing.identities import SigningCertificate
from modules.signing.stamping import Placement


class ContractorQuery(ByProject):
    contract_id: Annotated[int | None, kinds.Id("合同", required=False)] = None


class Contractor(TypedDict):
    id: int
    supplierId: int
    name: str
    supplierName: str
    contactPerson: str
    contactTel: str
    address: str | None
    postCode: str | None
    lineCount: int
    taxTotalPrice: Decimal


class KindOfContract(TypedDict):
    fileTplType: int
    terms: list[str]
    # What to say when one is left blank.
    required: dict[str, str]


class Payment(TypedDict):
    field: str
    amount: Decimal
    capitalized: str


class Payments(TypedDict):
    taxTotalCapitalized: str
    # Empty while the figures do not add up.
    payments: list[Payment]
    problem: str | None


class PaymentsQuery(Payload):
    file_tpl_type: Annotated[int, kinds.Choice("合同类型", choices=ContractKind)]
    tax_total_price: Annotated[Decimal, kinds.Money("合同金额", maximum=AMOUNT["maximum"])]
    earnest_money: Annotated[Decimal | None, kinds.Money("质保金（元）", **AMOUNT)] = None
    prepay_percent: Annotated[Decimal | None, kinds.Number("预付款比例（%）", **PERCENT)] = None
    payment_goods_percent: Annotated[Decimal | None, kinds.Number("验收款比例（%）", **PERCENT)] = None
    earnest_money_percent: Annotated[Decimal | None, kinds.Number("质保金比例（%）", **PERCENT)] = None


class CopyQuery(ById):
    copy_id: Annotated[int | None, kinds.Id("文件版本", required=False)] = None


class ContractCopy(TypedDict):
    id: int
    edition: int
    isSignature: int
    link: str
    digest: str
    time: Time
    makerName: str
    certificateSubject: str | None
    certificateFingerprint: str | None
    voidTime: Time | None


class SignatureRequest(Payload):
    id: Annotated[int, kinds.Id("合同")]
    # The PDF that the signer has read.
    copy_id: Annotated[int, kinds.Id("文件版本")]
    page: Annotated[int, kinds.Integer("签章页码", minimum=1, missing="请先在合同上放置印章")]
    x: Annotated[Decimal, kinds.Number("签章位置", places=6, maximum=1, missing="请先在合同上放置印章")]
    y: Annotated[Decimal, kinds.Number("签章位置", places=6, maximum=1, missing="请先在合同上放置印章")]
    password: Annotated[str, kinds.Password("登录密码")]

    @property
    def placement(self) -> Placement:
        return Placement(self.page, float(self.x), float(self.y))


class Signer(TypedDict):
    # A data URL.
    seal: str
    sealMillimetres: int
    certificate: SigningCertificate


class Declining(ById):
    reason: Annotated[str, kinds.Text("退回原因", max_length=300, missing="请填写退回原因")]


class VerifyQuery(Payload):
    id: Annotated[int | None, kinds.Id("合同", required=False)] = None


class FoundSignature(TypedDict):
    # What the file claims.
    subject: str
    issuer: str
    fingerprint: str
    claimedTime: Time | None
    isIntact: bool
    hasAdditions: bool
    # The platform's own record of this very signature, if it has one.
    isSignature: int | None
    signerName: str | None
    recordedTime: Time | None


Verdict = Literal["archived", "complete", "unfinished", "voided", "another", "altered", "unknown"]


class Verification(TypedDict):
    verdict: Verdict
    message: str
    # Why its signatures could not be read.
    problem: str | None
    digest: str
    contractId: int | None
    contractCode: str | None
    title: str | None
    signatures: list[FoundSignature]
