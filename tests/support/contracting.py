"""One contract, walked through the API."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.caller import Answer, md5
from tests.support.signatures import poppler
from tests.support.world import PASSWORD

CONTACT = {"contactPerson": "联系人甲", "contactTel": "010-12345678"}
GOODS = {
    "fileTplCode": "goods_materials_not_prepay",
    "goodsAdress": "一号仓库",
    "wayInstall": 3,
    "jfName": "收货人甲",
    "jfPhone": "13800000001",
    "yfName": "经办人乙",
    "yfPhone": "13800000002",
    **CONTACT,
}
PREPAID = {
    **GOODS,
    "fileTplCode": "goods_materials_prepay",
    "prepayPercent": "30",
    "paymentGoodsPercent": "65",
    "earnestMoneyPercent": "5",
    "guaranteePeriod": 12,
}
SERVICES = {
    "fileTplCode": "technical_services",
    "workplace": "一号厂区",
    "projectAbout": "铸件探伤",
    "serviceContent": "超声波检测",
    "qualityRequirements": "按图纸",
    "clearingForm": "90",
    "serviceDeadline": 30,
    **CONTACT,
}


def form(inquiry, supplier, terms=GOODS, **changes):
    head = {"projectId": inquiry.id, "supplierId": supplier.supplier_id, "title": "紧固件采购合同"}
    return {**head, "signatureResponseTime": 24, **terms, **changes}


def contractors(inquiry, **query):
    found = inquiry.buyer.get("contract/getCanContractSupplerList", projectId=inquiry.id, **query)
    return [each["supplierId"] for each in found]


def verify(caller, pdf, **query):
    url = "/api/contract/verify" + (f"?id={query['id']}" if query else "")
    return Answer(caller.client.post(url, {"file": SimpleUploadedFile("合同.pdf", pdf)}, headers=caller.headers))


def text_of(pdf, folder):
    """With no white space, since a line may break anywhere."""
    (file := folder / "read.pdf").write_bytes(pdf)
    return "".join(poppler("pdftotext", "-raw", file, "-").decode().split())


class Deal:
    """Drafted by the inquiry's buyer."""

    def __init__(self, inquiry, supplier, terms=GOODS, **changes):
        self.inquiry, self.buyer, self.supplier = inquiry, inquiry.buyer, supplier
        self.id = self.buyer.post("contract/submit", form(inquiry, supplier, terms, **changes))["id"]

    def detail(self, viewer=None):
        return (viewer or self.buyer).get("contract/detail", id=self.id)

    @property
    def stage(self):
        return self.detail()["stage"]

    def pdf(self, viewer=None, **query):
        answer = (viewer or self.buyer).try_get("contract/pdf", id=self.id, **query)
        assert answer.status == 200, answer
        return answer.content

    def events(self):
        return [event["action"] for event in self.buyer.get("contract/events", id=self.id)["records"]]

    def try_edit(self, **changes):
        return self.buyer.try_post("contract/submit", {"id": self.id, **changes})

    def signature(self, **changes):
        place = {"page": 1, "x": "0.3", "y": "0.8"}
        copy_id = self.detail()["copies"][-1]["id"]
        return {"id": self.id, "copyId": copy_id, **place, "password": md5(PASSWORD), **changes}

    def try_sign(self, signer=None, **changes):
        return (signer or self.buyer).try_post("contract/sign", self.signature(**changes))

    def try_to(self, action):
        return self.buyer.try_post(f"contract/{action}", id=self.id)

    def try_decline(self, reason="账号有误"):
        return self.supplier.try_post("contract/decline", {"id": self.id, "reason": reason})

    def try_remove(self):
        return self.buyer.try_post("contract/remove", ids=self.id)

    def signed(self):
        assert self.try_sign().data["isSignature"] == 1
        return self

    def submitted(self):
        assert self.try_to("submitReview").status == 200
        return self

    def countersigned(self):
        assert self.try_sign(self.supplier, x="0.7").data["isSignature"] == 2
        return self

    def archived(self):
        assert self.try_to("archive").data["isArchive"] == 1
        return self
