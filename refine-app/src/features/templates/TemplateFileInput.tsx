import { UploadOutlined } from "@ant-design/icons";
import { useMutation } from "@tanstack/react-query";
import { Alert, Button, Flex, Upload as Picker } from "antd";

import { FileList } from "@/components";
import { UPLOADING } from "@/components/FileUpload";
import type { Upload, UploadRule } from "@/generated/types";
import { t } from "@/locales";
import { request } from "@/providers";

type Props = {
  rule: UploadRule;
  /** What is used while no file is chosen. */
  isSample?: boolean;
  id?: string;
  value?: Upload[] | null;
  onChange?: (files: Upload[]) => void;
};

/** A new file takes the last one's place, since a template is corrected and uploaded again and again. */
export function TemplateFileInput({ rule, isSample, id, value, onChange }: Props) {
  const upload = useMutation({
    mutationKey: UPLOADING,
    async mutationFn([file, ...others]: File[]) {
      if (!file || others.length > 0) throw new Error(t("只能上传一个附件"));
      if (!/\.docx$/i.test(file.name)) throw new Error(rule.message);
      if (file.size > rule.maxBytes) throw new Error(t("单个文件最大不超过{most}M", { most: rule.maxBytes / 2 ** 20 }));
      const data = new FormData();
      data.append("file", file);
      onChange?.([await request<Upload>("system/filetpl/upload", { method: "POST", data })]);
    },
  });

  function choose(file: File, chosen: File[]): false {
    if (file === chosen[0]) upload.mutate(chosen);
    return false;
  }

  const hasFile = Boolean(value?.length);
  return (
    <Flex id={id} vertical gap={8}>
      <div className="upload">
        <Picker accept=".docx" fileList={[]} disabled={upload.isPending} beforeUpload={choose}>
          <Button icon={<UploadOutlined aria-hidden />} loading={upload.isPending}>
            {hasFile ? t("重新上传") : t("上传文件")}
          </Button>
        </Picker>
        <span className="muted">{isSample && !hasFile ? t("正在使用内置的示例，上传后将替换它") : rule.message}</span>
      </div>
      {upload.error && <Alert type="error" showIcon message={upload.error.message} />}
      {hasFile && <FileList files={value} />}
    </Flex>
  );
}
