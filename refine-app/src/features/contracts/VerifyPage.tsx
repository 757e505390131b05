import "./contracts.css";

import { InboxOutlined } from "@ant-design/icons";
import { Alert, Card, Spin, Table, Tag, Upload } from "antd";
import { Link, useSearchParams } from "react-router";

import { Blank, Page } from "@/components";
import type { FoundSignature, Verification } from "@/generated/types";
import { t } from "@/locales";
import { request, useApiQuery, useWrite } from "@/providers";

import { contractPage } from "./addresses";
import { stepName } from "./Copies";

const LOOKS: Partial<Record<Verification["verdict"], "success" | "warning">> = {
  archived: "success",
  complete: "success",
  unfinished: "warning",
  another: "warning",
};

export default function VerifyPage() {
  const id = Number(useSearchParams()[0].get("contractId")) || undefined;
  const expected = useApiQuery("contract/detail", { id: id ?? 0 }, { enabled: Boolean(id) }).data;
  const check = useWrite(
    (file: File) => {
      const data = new FormData();
      data.append("file", file);
      return request<Verification>("contract/verify", { method: "POST", params: { id }, data });
    },
    { success: false, refetch: false },
  );
  function take(file: File) {
    check.mutate(file);
    return Upload.LIST_IGNORE;
  }
  return (
    <Page title={t("合同验真")} subtitle={expected?.title} back={expected && contractPage.detail(expected)}>
      <Card>
        <Spin spinning={check.isPending}>
          <Upload.Dragger accept=".pdf" beforeUpload={take}>
            <p className="ant-upload-drag-icon">
              <InboxOutlined />
            </p>
            <p className="ant-upload-text">{t("点击或拖入合同的 PDF 文件")}</p>
            <p className="ant-upload-hint">{t("平台把它与保存的合同逐字节比对，并检查其中的签名。文件不会被保存。")}</p>
          </Upload.Dragger>
        </Spin>
      </Card>
      {check.data && <Findings name={check.variables.name} found={check.data} />}
    </Page>
  );
}

function Findings({ name, found }: { name: string; found: Verification }) {
  const details = (
    <>
      {found.contractId && (
        <div>
          <Link to={contractPage.alone(found.contractId)}>
            {found.contractCode} {found.title}
          </Link>
        </div>
      )}
      <div>{found.problem}</div>
      <code className="digest">SHA-256 {found.digest}</code>
    </>
  );
  return (
    <Card title={name} className="findings">
      <Alert
        showIcon
        className="notice"
        type={LOOKS[found.verdict] ?? "error"}
        message={found.message}
        description={details}
      />
      <Table<FoundSignature>
        className="rows"
        rowKey={(signature) => found.signatures.indexOf(signature)}
        size="middle"
        scroll={{ x: true }}
        pagination={false}
        dataSource={found.signatures}
        locale={{ emptyText: t("文件中没有数字签名") }}
        columns={[
          { title: t("签名"), className: "nowrap", render: stateOf },
          { title: t("证书持有人"), dataIndex: "subject" },
          { title: t("颁发者"), dataIndex: "issuer" },
          {
            title: t("文件声称的时间"),
            className: "nowrap",
            render: ({ claimedTime }: FoundSignature) => claimedTime ?? <Blank />,
          },
          { title: t("平台记录"), render: recordOf },
        ]}
      />
    </Card>
  );
}

function stateOf({ isIntact, hasAdditions, recordedTime }: FoundSignature) {
  const fault = isIntact ? hasAdditions && t("签名后被追加了内容") : t("签名内容已被改动");
  // Anyone can make a certificate in any name, so a signature that we did not record proves nothing here.
  const [color, text] = fault ? ["red", fault] : recordedTime ? ["green", t("有效")] : ["gold", t("来源未经证实")];
  return (
    <Tag bordered={false} color={color}>
      {text}
    </Tag>
  );
}

function recordOf({ isSignature, signerName, recordedTime }: FoundSignature) {
  if (isSignature === null) return <span className="muted">{t("没有这次签名的记录")}</span>;
  return `${stepName(isSignature)} · ${signerName} · ${recordedTime}`;
}
