import "./reports.css";

import { Card, Empty } from "antd";

import { Loaded, Page } from "@/components";
import { type Filters, useListState } from "@/crud/table/listState";
import { SearchForm } from "@/crud/table/SearchForm";
import type { ReportChoices, SpendReport, SpendShare } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { DATA } from "./addresses";
import { Breakdown } from "./Breakdown";
import { rangeOf, searchesOf, toQuery } from "./searches";
import { SpentFigures } from "./SpentFigures";

const TERMINATED = 4;

export default function SpendPage() {
  return (
    <Page title={t("采购分析")} subtitle={t("按下单月份统计，已扣除同意的退回")}>
      <Loaded query={useApiQuery("dataReport/choices")}>{(choices) => <Spend choices={choices} />}</Loaded>
    </Page>
  );
}

function Spend({ choices }: { choices: ReportChoices }) {
  const routes = choices.routes.filter(({ value }) => value !== TERMINATED);
  const fields = searchesOf({ ...choices, routes }, ["orderMonth", "route", "category", "supplier"]);
  const [{ filters }, update] = useListState(
    "",
    fields.map((field) => field.wire),
    0,
  );
  const query = useApiQuery("dataReport/spend", toQuery(filters), { keepPrevious: true });
  // The server settles an open end of the period.
  const months = query.isPlaceholderData ? undefined : query.data?.months;
  const settled = months ? { ...filters, orderDate: rangeOf(months[0]?.key, months.at(-1)?.key) } : filters;
  return (
    <>
      <Card>
        <div className="list">
          <SearchForm
            path="dataReport"
            fields={fields}
            filters={settled}
            onSearch={(typed) => update({ filters: typed })}
          />
          <div className="list-toolbar spent-large">{query.data && <SpentFigures spent={query.data.spent} />}</div>
        </div>
      </Card>
      <Loaded query={query} inline>
        {(report) => <Breakdowns report={report} filters={settled} />}
      </Loaded>
    </>
  );
}

function Breakdowns({
  report: { spent, months, categories, suppliers },
  filters,
}: {
  report: SpendReport;
  filters: Filters;
}) {
  const { can } = useSession();
  if (spent.orderCount === 0) {
    return (
      <Card>
        <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("这段时间没有符合条件的订单")} />
      </Card>
    );
  }
  const behind = (narrower: (key: string) => Filters) =>
    can("dataReport_view")
      ? ({ key }: SpendShare) => `${DATA}?${new URLSearchParams({ ...filters, ...narrower(key) })}`
      : undefined;
  return (
    <>
      <Breakdown
        title={t("按月份")}
        heading={t("月份")}
        shares={months}
        pageOf={behind((key) => ({ orderDate: rangeOf(key, key) }))}
      />
      {categories && (
        <Breakdown
          title={t("按物料分类")}
          heading={t("物料分类")}
          shares={categories}
          isRanked
          pageOf={behind((smClassId) => ({ smClassId }))}
        />
      )}
      {suppliers && (
        <Breakdown
          title={t("按供应商")}
          heading={t("供应商")}
          shares={suppliers}
          isRanked
          pageOf={behind((supplierId) => ({ supplierId }))}
        />
      )}
    </>
  );
}
