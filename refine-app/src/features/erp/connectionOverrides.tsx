import { RowButton } from "@/crud";
import type { FormItemOverride } from "@/crud/fields/RecordFields";
import type { PageOverrides } from "@/crud/pages/place";
import { statusColumn } from "@/features/messaging/statusColumn";
import { AccountStatus, type ErpConnection, ErpProtocol } from "@/generated/types";
import { t } from "@/locales";

import { TrialButton } from "./TrialButton";

const NCC_NEEDS = new Set(["clientId", "publicKey", "businessCentre"]);
const NCC_OPTIONS = new Set(["dataSource", "userCode", "signing", "security"]);

const formItem: FormItemOverride<ErpConnection> = (field, { values }) => {
  const isNcc = values.protocol === ErpProtocol.NCC;
  if (NCC_OPTIONS.has(field.wire)) return isNcc && {};
  if (!NCC_NEEDS.has(field.wire)) return undefined;
  const asked = { required: true, message: t("请输入{label}", { label: field.label }) };
  return isNcc && { field: { ...field, required: true, rules: [asked, ...field.rules] } };
};

export const overrides: PageOverrides<ErpConnection> = {
  overrides: { status: statusColumn({ [AccountStatus.ACTIVE]: "green" }) },
  empty: t("还没有 ERP 连接。没有 ERP 时，请购单可以手工录入或导入，订单不推送"),
  rowButtons: (connection) => (
    <>
      {connection.actions?.includes("test") && <TrialButton connection={connection} as={RowButton} />}
      <RowButton to={`/erp/connection/${connection.id}/mapping`}>{t("接口映射")}</RowButton>
    </>
  ),
  formItem,
};
