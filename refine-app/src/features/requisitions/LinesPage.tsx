import { PlusOutlined } from "@ant-design/icons";
import { Button, Card } from "antd";
import { useNavigate } from "react-router";

import { Page, useConfirm } from "@/components";
import { RowButton } from "@/crud";
import { Receipt, type RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useSession } from "@/providers";

import { LINES } from "./addresses";
import { LINE_SEARCH, MATERIAL, ORIGIN, STATUS, WANTED } from "./columns";
import { CountedTabs, type ListTab, useTab } from "./CountedTabs";
import { LineTable, type LineTableProps } from "./LineTable";
import { ASSIGNING_KEY } from "./useHandling";

const FIRST = [ORIGIN, MATERIAL, WANTED, "smClassId"];

function tabsFor(assigns: boolean): (ListTab & LineTableProps)[] {
  const unassigned: ListTab & LineTableProps = {
    key: "unassigned",
    label: t("待分配"),
    filters: { acceptState: Receipt.AWAITED, hasBuyer: false, isApproved: true },
    columns: [...FIRST, "reqNote"],
    search: [...LINE_SEARCH, "smClassId"],
    steps: ["assign"],
    primary: "assign",
    picksBuyers: true,
    empty: t("所有物料都已有采购员"),
  };
  return [
    {
      key: "awaited",
      label: t("待接收"),
      filters: { acceptState: Receipt.AWAITED, hasBuyer: true, isApproved: true },
      columns: [...FIRST, "buyerId", "reqNote"],
      steps: ["accept", "reject", "assign"],
      primary: "accept",
      empty: t("没有待接收的物料"),
    },
    ...(assigns ? [unassigned] : []),
    {
      key: "rejected",
      label: t("已拒收"),
      filters: { acceptState: Receipt.REJECTED },
      columns: [...FIRST, { wire: "buyerId", title: t("原采购员") }, { wire: "reason", title: t("拒收原因") }],
      steps: assigns ? ["assign"] : [],
      primary: "assign",
      picksBuyers: true,
      empty: t("没有被拒收的物料"),
    },
    {
      key: "accepted",
      label: t("已接收"),
      filters: { acceptState: Receipt.ACCEPTED },
      columns: [...FIRST, "buyerId", STATUS],
      steps: assigns ? ["assign"] : [],
      empty: t("还没有接收的物料"),
    },
    {
      key: "all",
      label: t("全部"),
      filters: {},
      columns: [...FIRST, "buyerId", STATUS],
      steps: [],
      rowButtons: (line) => <EditButtons line={line} />,
    },
  ];
}

export default function LinesPage() {
  const { can } = useSession();
  const navigate = useNavigate();
  const assigns = can(ASSIGNING_KEY);
  const tabs = tabsFor(assigns);
  const [{ key, label: _label, ...table }, open] = useTab(tabs);
  const add = can("purchasematerial_add") && (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => navigate(`${LINES}/new`)}>
      {t("新增")}
    </Button>
  );
  return (
    <Page title={t("请购物料")} extra={add}>
      <Card className="tabbed crowded">
        <CountedTabs path="purchaseMaterial" tabs={tabs} active={key} onChange={open} />
        <LineTable key={key} url={key} search={assigns ? [...LINE_SEARCH, "buyerId"] : LINE_SEARCH} {...table} />
      </Card>
    </Page>
  );
}

function EditButtons({ line }: { line: RequisitionLine }) {
  const confirm = useConfirm();
  const remove = useApiMutation("purchaseMaterial/remove");
  async function ask() {
    if (await confirm(t("确定将选择数据删除?"), { danger: true })) remove.mutate({ query: { ids: [line.id] } });
  }
  return (
    <>
      <RowButton to={`${LINES}/${line.id}`}>{t("查看")}</RowButton>
      {line.actions.includes("edit") && <RowButton to={`${LINES}/${line.id}/edit`}>{t("编辑")}</RowButton>}
      {line.actions.includes("delete") && (
        <RowButton danger onClick={ask}>
          {t("删除")}
        </RowButton>
      )}
    </>
  );
}
