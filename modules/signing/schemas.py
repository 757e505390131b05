from typing import Annotated

from typing_extensions import TypedDict

from core.http.payload import Payload
from core.meta import kinds
from modules.signing.identities import SigningCertificate


class SealHolder(TypedDict):
    # None for a supplier.
    deptId: int | None
    name: str


class SealAndCertificate(SealHolder):
    # A data URL.
    seal: str
    isSealDrawn: bool
    # None until the first signature or change.
    certificate: SigningCertificate | None


class HolderQuery(Payload):
    dept_id: Annotated[int | None, kinds.Id("公司", required=False)] = None


class IdentityChange(HolderQuery):
    password: Annotated[str, kinds.Password("登录密码")]


class KeyUpload(IdentityChange):
    # As typed, so it is not a Text, which trims.
    file_password: str = ""
