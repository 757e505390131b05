import { Alert, Card, Tabs } from "antd";
import { Link, Navigate, useSearchParams } from "react-router";

import { Page } from "@/components";
import { fieldOf, useMeta } from "@/crud";
import { OrderType, PushStatus } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { OrderTable } from "./OrderTable";

const ALL = "0";
const TABS = [
  { key: String(OrderType.INQUIRY), label: t("询价订单"), origin: ["projectId"] },
  { key: String(OrderType.ANNUAL), label: t("年度合同"), origin: ["sacId"] },
  { key: String(OrderType.OFFLINE), label: t("线下议价"), origin: [] },
  { key: ALL, label: t("全部"), origin: ["orderType"] },
];
const STAFF_SEARCH = ["spoCode", "srpCode", "smCode", "smName", "supplierId", "pushStatus", "orderDate"];
const SUPPLIER_SEARCH = ["spoCode", "smName", "orderDate"];
// Other programs' links page the list by these names.
const ALIASES = { listPage: "current", listSize: "size" };

export default function OrdersPage() {
  const isSupplier = useSession().user.supplierId !== null;
  const [params, setParams] = useSearchParams();
  const meta = useMeta("purchaseOrder").data;
  if (Object.keys(ALIASES).some((alias) => params.has(alias))) return <Navigate replace to={unaliased(params)} />;

  // A supplier cares what to deliver, and not by which route it was bought.
  const tab = TABS.find(({ key }) => key === params.get("activeName")) ?? TABS.at(isSupplier ? -1 : 0)!;
  function turnTo(activeName: string) {
    const kept = [...params].filter(([name]) => !["activeName", "current"].includes(name));
    setParams([["activeName", activeName], ...kept], { replace: true });
  }

  const parties = isSupplier ? [] : ["supplierId"];
  return (
    <Page title={t("采购订单")}>
      {meta && fieldOf(meta, "pushStatus") && <FailedPushes />}
      <Card className="tabbed">
        <Tabs activeKey={tab.key} items={TABS.map(({ key, label }) => ({ key, label }))} onChange={turnTo} />
        <OrderTable
          exportable
          filters={tab.key === ALL ? undefined : { orderType: tab.key }}
          search={isSupplier ? SUPPLIER_SEARCH : STAFF_SEARCH}
          columns={[
            "spoCode",
            "pushStatus",
            ...tab.origin,
            ...parties,
            "srpCode",
            "smName",
            "taxTotalPrice",
            "orderDate",
            "buyerId",
          ]}
        />
      </Card>
    </Page>
  );
}

function unaliased(params: URLSearchParams): string {
  const names: Record<string, string | undefined> = ALIASES;
  return `?${new URLSearchParams([...params].map(([name, value]) => [names[name] ?? name, value]))}`;
}

/** They would otherwise hide in another tab, or on a later page. */
function FailedPushes() {
  const count = useApiQuery("purchaseOrder/page", { pushStatus: PushStatus.FAILED, size: 1 }).data?.total;
  if (!count) return null;
  return (
    <Alert
      showIcon
      type="error"
      message={t("有 {count} 张订单没有推送到 ERP", { count })}
      action={
        <Link replace to={`?activeName=${ALL}&pushStatus=${PushStatus.FAILED}`}>
          {t("只看这些订单")}
        </Link>
      }
    />
  );
}
