import { Button, Card } from "antd";
import { useNavigate } from "react-router";

import { Page, useLeaveGuard } from "@/components";
import { NEW_PROJECT } from "@/features/projects/addresses";
import { type RequisitionLine, Route } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { ANNUAL } from "./cells";
import { HINTED_MATERIAL, leftAs, LINE_SEARCH, MATERIAL, ORIGIN } from "./columns";
import { CountedTabs, useTab } from "./CountedTabs";
import { LineTable } from "./LineTable";
import { AnnualList } from "./ordering/AnnualList";
import { OfflineList } from "./ordering/OfflineList";
import { useDrafts } from "./ordering/useDrafts";
import { useWithTicked } from "./useHandling";

const TABS = [
  { key: "pending", label: t("待询价"), filters: { pickable: true } },
  { key: "annual", label: t("年度合同"), filters: { pickable: true, smType: ANNUAL } },
  { key: "offline", label: t("线下议价"), filters: { isNegotiable: true } },
  { key: "terminated", label: t("已终止"), filters: { inquirySheetState: Route.TERMINATED } },
];

export default function InquiryPage() {
  const [{ key, filters }, open] = useTab(TABS);
  // Kept here, so that looking at another tab loses nothing that was typed.
  const [annual, offline] = [useDrafts(), useDrafts()];
  useLeaveGuard(offline.unsaved.length > 0);
  const list = { url: key, filters };
  return (
    <Page title={t("采购处理")}>
      <Card className="tabbed crowded">
        <CountedTabs path="purchaseMaterial" tabs={TABS} active={key} onChange={open} />
        {key === "pending" && (
          <LineTable
            {...list}
            search={[...LINE_SEARCH, "smClassId"]}
            columns={[ORIGIN, HINTED_MATERIAL, leftAs(t("待询价数量")), "buyerId", "reqNote"]}
            steps={["negotiate", "terminate"]}
            toolbar={(ticked) => <InquireButton lines={ticked} />}
            empty={t("没有待询价的请购物料")}
          />
        )}
        {key === "annual" && <AnnualList {...list} drafts={annual} />}
        {key === "offline" && <OfflineList {...list} drafts={offline} />}
        {key === "terminated" && (
          <LineTable
            {...list}
            columns={[ORIGIN, MATERIAL, leftAs(t("终止数量")), "buyerId", { wire: "reason", title: t("终止原因") }]}
            steps={["restore"]}
            empty={t("没有已终止的物料")}
          />
        )}
      </Card>
    </Page>
  );
}

function InquireButton({ lines }: { lines: RequisitionLine[] }) {
  const navigate = useNavigate();
  const withTicked = useWithTicked(lines);
  if (!useSession().can("project_add")) return null;
  return (
    <Button type="primary" onClick={withTicked((picked) => navigate(NEW_PROJECT, { state: { picked } }))}>
      {t("发起询价")}
    </Button>
  );
}
