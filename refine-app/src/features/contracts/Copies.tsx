import { Table, Tag } from "antd";

import { Blank } from "@/components";
import { RowButton } from "@/crud";
import type { Contract, ContractCopy } from "@/generated/types";
import { t } from "@/locales";
import { download, useWrite } from "@/providers";

const STEPS = [t("生成文件"), t("采购方签章"), t("供应商签章")];

export const stepName = (isSignature: number) => STEPS[isSignature];

/** Every PDF that the contract has been. */
export function Copies({ of }: { of: Contract }) {
  const save = useWrite((copyId: number) => download("contract/pdf", { id: of.id, copyId }), {
    success: false,
    refetch: false,
  });
  const edition = ({ edition: number, voidTime }: ContractCopy) => (
    <span className="nowrap">
      {t("第 {number} 版", { number })} {voidTime && <Tag bordered={false}>{t("已作废")}</Tag>}
    </span>
  );
  return (
    <Table<ContractCopy>
      className="rows"
      rowKey="id"
      size="middle"
      scroll={{ x: true }}
      pagination={false}
      dataSource={of.copies?.toReversed()}
      columns={[
        { title: t("版本"), render: edition },
        { title: t("步骤"), className: "nowrap", render: (copy: ContractCopy) => stepName(copy.isSignature) },
        { title: t("经办人"), className: "nowrap", dataIndex: "makerName" },
        { title: t("时间"), className: "nowrap", dataIndex: "time" },
        { title: t("证书持有人"), render: (copy: ContractCopy) => copy.certificateSubject ?? <Blank /> },
        { title: "SHA-256", render: (copy: ContractCopy) => <code className="digest">{copy.digest}</code> },
        {
          title: t("操作"),
          render: (copy: ContractCopy) => <RowButton onClick={() => save.mutate(copy.id)}>{t("下载")}</RowButton>,
        },
      ]}
    />
  );
}
