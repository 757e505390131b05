"""What an uploaded PDF is. The verdict rests on our own digests, and never on what the file says of itself."""

from core.crud.lens import Lens
from core.kernel.text import tr
from modules.contracts import copies
from modules.contracts.models import Contract, Copy, Phase, Signed
from modules.contracts.resources import contracts
from modules.contracts.schemas import FoundSignature, Verdict, Verification
from modules.signing import checking

MESSAGES: dict[Verdict, str] = {
    "archived": "这份文件就是已归档的合同，与归档时逐字节一致",
    "complete": "这份文件是双方已签章的合同，与平台保存的一致，但尚未归档",
    "unfinished": "这份文件是合同签署过程中的版本，还没有双方的签章，不是归档的合同",
    "voided": "这份文件是合同的旧版本，其签章已因合同修改而作废",
    "another": "这份文件属于另一份合同",
    "altered": "这份文件与平台保存的合同不一致：它被改动过，或不是这份合同",
    "unknown": "在你能查看的合同中找不到这份文件：它被改动过，或不是在本平台签署的",
}


def verify(pdf: bytes, expected: Contract | None) -> Verification:
    digest, reading = copies.digest_of(pdf), checking.read(pdf)
    visible = Copy.objects.select_related("contract", "file").order_by("-id")
    same = visible.filter(digest=digest).first()
    # A damaged signature still says which one it was.
    claimed = [
        list(visible.filter(certificate_fingerprint=each.fingerprint, claimed_time=each.time))
        for each in reading.signatures
    ]
    kin = next((found[0].contract for found in reversed(claimed) if len(found) == 1), None)
    contract = same.contract if same else expected or kin
    verdict = _verdict(same, expected) if same else "altered" if contract else "unknown"
    # A supplier keeps its copy of a contract that has gone back to the purchaser, who may since have retitled it.
    named = Contract.objects.filter(pk=contract.pk).first() if contract else None
    shown = Lens(contracts).names
    return {
        "verdict": verdict,
        "message": tr(MESSAGES[verdict]),
        "problem": reading.problem,
        "digest": digest,
        "contractId": named.pk if named else None,
        "contractCode": named.number if named and "number" in shown else None,
        "title": named.title if named and "title" in shown else None,
        "signatures": [_told(each, found, pdf) for each, found in zip(reading.signatures, claimed, strict=True)],
    }


def _verdict(copy: Copy, expected: Contract | None) -> Verdict:
    if expected and expected.pk != copy.contract_id:
        return "another"
    if copy.void_time:
        return "voided"
    if copy.signed != Signed.SUPPLIER:
        return "unfinished"
    return "archived" if copy.contract.stage == Phase.ARCHIVED else "complete"


def _told(signature: checking.Signature, candidates: list[Copy], pdf: bytes) -> FoundSignature:
    """A signature is ours only if the file begins with the very bytes that we stored when it was made."""
    ours = next((copy for copy in candidates if copies.digest_of(pdf[: copy.file.size]) == copy.digest), None)
    return {
        "subject": signature.subject,
        "issuer": signature.issuer,
        "fingerprint": signature.fingerprint,
        "claimedTime": signature.time,
        "isIntact": signature.is_intact,
        "hasAdditions": signature.has_additions,
        "isSignature": ours.signed if ours else None,
        "signerName": ours.maker if ours else None,
        "recordedTime": ours.time if ours else None,
    }
