import { Alert, Flex, Spin } from "antd";

import { Failure } from "@/components/Loaded";
import type { TemplateFinding } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { Placeholders } from "./Placeholders";
import type { TemplateSource } from "./source";
import { DownloadButton, PreviewButton } from "./TemplateButtons";

type Props = { source: TemplateSource & { fileTplType: number } };

/** What the server found in a template, above the placeholders that its type has. */
export function TemplateCheck({ source }: Props) {
  const { fileTplType } = source;
  const hasFile = Boolean(source.fileId ?? source.id);
  const check = useApiQuery("system/filetpl/check", source, { enabled: hasFile, snapshot: true });
  const report = check.data;
  return (
    <Flex vertical gap={12}>
      {!hasFile && (
        <Alert
          type="info"
          showIcon
          message={t("可以下载这一类型的示例，用 Word 或 WPS 修改后上传")}
          action={<DownloadButton source={{ fileTplType }}>{t("下载示例")}</DownloadButton>}
        />
      )}
      {check.isFetching && <Alert icon={<Spin size="small" />} showIcon message={t("正在检查模版")} />}
      {check.error && <Failure error={check.error} onRetry={() => void check.refetch()} />}
      {report?.errors.length === 0 && (
        <Alert
          type="success"
          showIcon
          message={t("检查通过：用到 {count} 个占位符，试填后共 {pages} 页", {
            count: report.used.length,
            pages: report.pages,
          })}
          action={<PreviewButton source={source} />}
        />
      )}
      <Findings type="error" title={t("改正以下问题后才能保存")} findings={report?.errors} />
      <Findings type="warning" title={t("请留意")} findings={report?.warnings} />
      <Placeholders fileTplType={fileTplType} used={report?.used} />
    </Flex>
  );
}

type FindingsProps = { type: "error" | "warning"; title: string; findings?: TemplateFinding[] };

function Findings({ type, title, findings }: FindingsProps) {
  if (!findings?.length) return null;
  const list = (
    <ul className="template-findings">
      {findings.map(({ message, near }, index) => (
        <li key={index}>
          {message}
          {near && <div className="muted">{t("位置：{near}", { near })}</div>}
        </li>
      ))}
    </ul>
  );
  return <Alert type={type} showIcon message={title} description={list} />;
}
