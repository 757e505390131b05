import { Button, Card, Tabs, Tag } from "antd";
import { useState } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";

import { ErrorPage, Loaded, Page, useBack } from "@/components";
import { History, LinesTable, RecordDescriptions, useMeta } from "@/crud";
import { Finish, Receipt, type Requisition, type RequisitionLine, type ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { PROGRESS, REQUISITIONS } from "./addresses";
import { MATERIAL, WANTED } from "./columns";
import { TabLabel, useTab } from "./CountedTabs";
import { TraceButton } from "./progress/TraceButton";
import { Whereabouts } from "./progress/Whereabouts";
import { useHandling } from "./useHandling";

const RECEIPTS = [
  { key: "accepted", label: t("已接收"), receipt: Receipt.ACCEPTED },
  { key: "awaited", label: t("未接收"), receipt: Receipt.AWAITED },
  { key: "rejected", label: t("已拒收"), receipt: Receipt.REJECTED },
];

export default function DetailPage() {
  const [params] = useSearchParams();
  const id = useParams().id || params.get("srpId") || params.get("id");
  const number = params.get("srpCode");
  if (id) return /^\d+$/.test(id) ? <ById id={Number(id)} /> : <ErrorPage status={404} />;
  return number?.trim() ? <ByNumber number={number} /> : <ErrorPage status={404} />;
}

function ByNumber({ number }: { number: string }) {
  return (
    <Loaded query={useApiQuery("requisitionPurchase/page", { srpCode_equal: number })}>
      {({ records: [found] }) => (found ? <ById id={found.id} /> : <ErrorPage status={404} />)}
    </Loaded>
  );
}

function ById({ id }: { id: number }) {
  const meta = useMeta("requisitionPurchase");
  return (
    <Loaded query={useApiQuery("requisitionPurchase/detail", { id })}>
      {(requisition) => <Loaded query={meta}>{(loaded) => <Detail meta={loaded} requisition={requisition} />}</Loaded>}
    </Loaded>
  );
}

function Detail({ meta, requisition }: { meta: ResourceMeta; requisition: Requisition }) {
  const navigate = useNavigate();
  const list = useSession().can("requisitionpurchase_view") ? REQUISITIONS : PROGRESS;
  const buttons = (
    <>
      <Button onClick={useBack(list)}>{t("关闭")}</Button>
      {requisition.actions.includes("edit") && (
        <Button type="primary" onClick={() => navigate(`${REQUISITIONS}/${requisition.id}/edit`)}>
          {t("编辑")}
        </Button>
      )}
    </>
  );
  const subtitle = (
    <>
      {requisition.srpCode}
      {requisition.finishState === Finish.DONE && (
        <Tag bordered={false} color="green">
          {t("已采购")}
        </Tag>
      )}
    </>
  );
  return (
    <Page title={t("请购单详情")} subtitle={subtitle} back={list} extra={buttons}>
      <Card>
        <RecordDescriptions meta={meta} record={requisition} fields={[...meta.form, "isSynced", "createUser"]} />
      </Card>
      <Lines requisition={requisition} hasHistory={meta.hasHistory} />
    </Page>
  );
}

function Lines({ requisition, hasHistory }: { requisition: Requisition; hasHistory: boolean }) {
  const meta = useMeta("purchaseMaterial").data;
  const handling = useHandling([], () => {});
  const all = requisition.purchaseMaterialVOList ?? [];
  const tabs: { key: string; label: string; lines?: RequisitionLine[] }[] = [
    // A data scope may hide the receipt.
    ...(all.some((line) => line.acceptState === undefined)
      ? [{ key: "all", label: t("全部"), lines: all }]
      : RECEIPTS.map((tab) => ({ ...tab, lines: all.filter((line) => line.acceptState === tab.receipt) }))),
    ...(hasHistory ? [{ key: "history", label: t("变更记录") }] : []),
  ];
  // Chosen once: accepting a line must not turn the page to another tab.
  const [first] = useState(tabs.findIndex(({ lines }) => lines?.length));
  const [tab, open] = useTab(tabs, tabs[first]);
  const buttons = (line: RequisitionLine) => (
    <div className="row-buttons">
      {handling.forRow(["accept", "reject", "assign"], line)}
      <TraceButton line={line} />
    </div>
  );
  return (
    <Card className="tabbed">
      <Tabs
        activeKey={tab.key}
        items={tabs.map(({ key, label, lines }) => ({ key, label: <TabLabel label={label} count={lines?.length} /> }))}
        onChange={(key) => open(key)}
      />
      {tab.lines ? (
        <LinesTable<RequisitionLine>
          meta={meta}
          rows={tab.lines}
          columns={[
            MATERIAL,
            WANTED,
            "buyerId",
            { wire: "status", render: (line) => <Whereabouts line={line} /> },
            "reqNote",
            { key: "buttons", title: t("操作"), width: 1, render: buttons },
          ]}
        />
      ) : (
        <History path="requisitionPurchase" id={requisition.id} />
      )}
      {handling.dialog}
    </Card>
  );
}
