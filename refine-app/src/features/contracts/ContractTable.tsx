import { Link } from "react-router";

import { useConfirm } from "@/components";
import { type ColumnChoice, ResourceTable, type ResourceTableProps, RowButton } from "@/crud";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import { contractPage } from "./addresses";
import { StepButtons } from "./Buttons";
import { ContractTag, ResponseTime } from "./Standing";

const overrides: ResourceTableProps<Contract>["overrides"] = {
  title: { render: (contract) => <Link to={contractPage.detail(contract)}>{contract.title}</Link> },
  stage: { render: (contract) => <ContractTag of={contract} /> },
};

export const responseTime: ColumnChoice<Contract> = {
  wire: "signatureDue",
  title: t("剩余响应时间"),
  render: (contract) => <ResponseTime of={contract} />,
};

export function ContractTable(props: Omit<ResourceTableProps<Contract>, "path">) {
  return (
    <ResourceTable<Contract>
      path="contract"
      overrides={overrides}
      rowButtons={(contract) => <RowButtons of={contract} />}
      empty={t("还没有合同")}
      {...props}
    />
  );
}

function RowButtons({ of }: { of: Contract }) {
  const confirm = useConfirm();
  const remove = useApiMutation("contract/remove");
  const ask = async () =>
    (await confirm(t("确定将选择数据删除?"), { danger: true })) && remove.mutate({ query: { ids: [of.id] } });
  return (
    <>
      <RowButton to={contractPage.detail(of)}>{t("查看")}</RowButton>
      <StepButtons of={of} as={RowButton} />
      {of.actions.includes("edit") && <RowButton to={contractPage.edit(of)}>{t("编辑")}</RowButton>}
      {of.actions.includes("delete") && (
        <RowButton danger loading={remove.isPending} onClick={ask}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );
}
