from django.db import models

from core.meta import fields as f
from core.meta.attachments import WORD
from core.meta.base import TenantModel


class FileTemplate(TenantModel):
    name = f.Text("模版名称", max_length=50, wire="fileTplName", missing="请输入模版名称")
    kind = f.Dictionary("模版类型", "file_tpl_type", wire="fileTplType", missing="请输入模版类型")
    code = f.Text("模版编号", max_length=50, wire="fileTplCode", missing="请输入模版编号")
    file = f.Files("模版文件", policy=WORD, most=1, invalid="只能上传一个附件", missing="请选择模版文件")
    # The shipped source that it stands for until a file is uploaded.
    sample = models.CharField(max_length=50, blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "code"], name="file_template_code")]

    @property
    def is_sample(self) -> bool:
        return bool(self.sample) and not self.file

    @property
    def file_name(self) -> str:
        return self.file[0]["name"] if self.file else f"{self.sample}.docx"
