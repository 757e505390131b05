import { Card, Form, Tag } from "antd";

import { RowButton } from "@/crud";
import type { PageOverrides } from "@/crud/pages/place";
import type { FileTemplate, Upload } from "@/generated/types";
import { t } from "@/locales";

import { DownloadButton, PreviewButton } from "./TemplateButtons";
import { TemplateCheck } from "./TemplateCheck";
import { TemplateFileInput } from "./TemplateFileInput";

function CheckOfForm({ record }: { record?: FileTemplate }) {
  const fileTplType = Form.useWatch<number | undefined>("fileTplType");
  const fileId = Form.useWatch<Upload[] | undefined>("file")?.[0]?.id;
  return (
    <div className="form-wide">
      {fileTplType ? (
        <TemplateCheck source={fileId ? { fileId, fileTplType } : { id: record?.id, fileTplType }} />
      ) : (
        <span className="muted">{t("选择模版类型后，这里会列出可用的占位符，并检查上传的文件")}</span>
      )}
    </div>
  );
}

export const overrides: PageOverrides<FileTemplate> = {
  overrides: {
    originalName: {
      render: (row) => (row.isSample ? <Tag color="orange">{t("内置示例，须经法务审核")}</Tag> : row.originalName),
    },
  },
  empty: t("还没有合同模版。新增时可以下载示例，修改后上传"),
  rowButtons: ({ id }) => (
    <>
      <PreviewButton source={{ id }} as={RowButton} />
      <DownloadButton source={{ id }} as={RowButton} />
    </>
  ),
  formItem(field, { record }) {
    if (field.wire !== "file") return;
    const isSample = record?.isSample ?? false;
    return {
      required: !isSample,
      rules: [{ required: !isSample, message: t("请选择模版文件") }],
      children: <TemplateFileInput rule={field.upload!} isSample={isSample} />,
    };
  },
  besideForm: {
    items: (record) => <CheckOfForm record={record} />,
    body: () => ({}),
    calls: { create: "submit", edit: "submit" },
  },
  detailFields: ["fileTplName", "fileTplType", "fileTplCode", "originalName", "isSample", "updateTime"],
  detailButtons: ({ id }) => <DownloadButton source={{ id }} />,
  detail: ({ id, fileTplType, version }) => (
    <Card title={t("检查结果与占位符")}>
      <TemplateCheck key={version} source={{ id, fileTplType }} />
    </Card>
  ),
};
