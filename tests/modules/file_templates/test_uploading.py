"""An admin uploads a template, sees it checked and previewed, and can save only one that works."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from core.documents import container
from core.identity.actors import actor_for
from core.kernel.actor import acting_as
from core.kernel.errors import Conflict
from modules.file_templates import rendering, samples
from modules.file_templates.facts import ContractKind
from modules.file_templates.models import FileTemplate
from tests.support.caller import PDF
from tests.support.database import nothing_written
from tests.support.documents import docx, p, text_of
from tests.support.world import holder_of, role

PATH = "system/filetpl"
FORM = {"fileTplName": "我们的", "fileTplType": 2, "fileTplCode": "ours"}
GOOD = docx(p("{{ title }}：{{ earnestMoney }}"), p("甲方（盖章）{{ purchaser.name }}"))


def try_upload(caller, *files):
    body = encode_multipart(BOUNDARY, {"file": [SimpleUploadedFile(*file) for file in files]})
    return caller.send("POST", f"{PATH}/upload", body, MULTIPART_CONTENT)


def upload(caller, content):
    return try_upload(caller, ("我们的.DOCX", content)).data


def test_only_one_real_docx_is_taken(world):
    locked = container.COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le")
    with nothing_written():
        assert try_upload(world.root, ("a.doc", GOOD)).refusal(400) == "只能上传docx文件"
        assert try_upload(world.root, ("a.docx", GOOD), ("b.docx", GOOD)).refusal(400) == "只能上传一个附件"
        assert "不是 Word 文档" in try_upload(world.root, ("a.docx", PDF)).refusal(400)
        assert "打开密码" in try_upload(world.root, ("a.docx", locked)).refusal(400)
        assert "是空的" in try_upload(world.root, ("a.docx", b"")).refusal(400)
        assert "10M" in try_upload(world.root, ("a.docx", bytes(10 * 2**20 + 1))).refusal(413)
        assert world.root.try_post(f"{PATH}/submit", {}).errors == {
            "fileTplName": "请输入模版名称",
            "fileTplType": "请输入模版类型",
            "fileTplCode": "请输入模版编号",
            "file": "请选择模版文件",
        }
    body = FORM | {"fileUrl": world.root.upload()["link"]}
    assert world.root.try_post(f"{PATH}/submit", body).errors == {"file": "只能上传docx文件"}


def test_unknown_placeholders_are_explained_and_keep_a_template_from_being_saved(world):
    names = ["taxtotal", "乙方名称", "prepay", "line.name", "xyzzy"]
    loop = "{% for x in lines %}{{ x.quanity }}{% endfor %}"
    file = upload(world.root, docx(*(p(f"前文{{{{ {name} }}}}") for name in names), p(loop)))
    errors = world.root.get(f"{PATH}/check", fileId=file["id"], fileTplType=2)["errors"]

    assert [each["message"] for each in errors] == [
        "没有 taxtotal 这个占位符，是否想写 taxTotal？",
        "没有 乙方名称 这个占位符，是否想写 supplier.name？",
        "prepay（预付款）不是“货物（无预付款）”类模版的占位符",
        "line.name 只能用在 {% for line in lines %} 和它的结束标记之间",
        "没有 xyzzy 这个占位符",
        "没有 x.quanity 这个占位符，是否想写 x.quantity？",
    ]
    with nothing_written():
        refusal = world.root.try_post(f"{PATH}/submit", FORM | {"file": [file]}).errors["file"]
        assert refusal == f"{errors[0]['message']}（位于“前文{{{{ taxtotal }}}}”）（共 6 处错误）"
        assert world.root.try_get(f"{PATH}/preview", fileId=file["id"], fileTplType=2).refusal(400) == refusal


def test_a_template_is_previewed_saved_downloaded_and_used_by_a_buyer(world):
    file = upload(world.root, GOOD)
    report = world.root.get(f"{PATH}/check", fileId=file["id"], fileTplType=2)
    before = world.root.try_get(f"{PATH}/preview", fileId=file["id"], fileTplType=2).response.content
    saved = world.root.post(f"{PATH}/submit", FORM | {"fileUrl": file["link"], "originalName": file["originalName"]})

    warned = "".join(each["message"] for each in report["warnings"])
    assert (report["errors"], report["used"], report["pages"]) == ([], ["title", "earnestMoney", "purchaser.name"], 1)
    assert all(word in warned for word in ("taxTotal", "lines", "supplier.name", "交货地点", "乙方（盖章）"))
    assert not any(word in warned for word in ("purchaser.name", "质保金", "甲方（盖章）"))
    assert text_of(before) == "办公楼网络改造采购合同：2,825.00甲方（盖章）示例制造有限公司"
    assert (saved["fileUrl"], saved["originalName"], saved["isSample"]) == (file["link"], "我们的.DOCX", False)
    assert world.root.try_get(f"{PATH}/download", id=saved["id"]).response.content == GOOD
    with acting_as(actor_for(world.buyer.user)):
        template = FileTemplate.objects.get(pk=saved["id"])
        assert text_of(rendering.to_pdf(template, samples.example(ContractKind.GOODS))) == text_of(before)
        template.kind = ContractKind.SERVICES
        with pytest.raises(Conflict, match="未能用模版“我们的”生成 PDF：earnestMoney"):
            rendering.to_pdf(template, samples.example(ContractKind.SERVICES))
    with nothing_written():
        assert "earnestMoney" in world.root.try_post(f"{PATH}/submit", saved | {"fileTplType": 1}).errors["file"]
        assert world.root.try_post(f"{PATH}/submit", {"id": saved["id"], "file": []}).refusal(400) == "请选择模版文件"


def test_a_sample_can_be_sent_back_as_it_is_or_be_replaced(world):
    [sample] = world.root.records(PATH, fileTplType=2)
    kept = world.root.post(f"{PATH}/submit", sample)
    replaced = world.root.post(f"{PATH}/submit", kept | {"fileUrl": upload(world.root, GOOD)["link"]})
    assert (kept["isSample"], replaced["isSample"]) == (True, False)
    shipped = world.root.try_get(f"{PATH}/download", fileTplType=2).response.content
    assert shipped == samples.docx(sample["fileTplCode"])


def test_nobody_reads_a_file_through_a_template_that_they_could_not_download(world):
    theirs, [sample] = upload(world.root, GOOD), world.root.records(PATH, fileTplType=2)
    for verb in ("download", "check", "preview"):
        for caller in (holder_of(role("filetpl_view", "filetpl_add")), world.foreign_admin):
            caller.try_get(f"{PATH}/{verb}", fileId=theirs["id"], fileTplType=2).refusal(404)
        world.foreign_admin.try_get(f"{PATH}/{verb}", id=sample["id"]).refusal(404)
