import "./reports.css";

import { Card, Empty, Table, type TableProps } from "antd";
import { useEffect } from "react";

import { Failure, Loaded, Page, useIsPhone } from "@/components";
import type { Column } from "@/crud";
import { asCards, asTable } from "@/crud/table/columns";
import { COUNTED, useCounting } from "@/crud/table/counting";
import { ExportButton } from "@/crud/table/ExportButton";
import { type Filters, PAGE_SIZES, useListState } from "@/crud/table/listState";
import { SearchForm } from "@/crud/table/SearchForm";
import type { ReportChoices, ReportRow } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { COLUMNS } from "./columns";
import { type SearchName, searchesOf, toQuery } from "./searches";
import { SpentFigures } from "./SpentFigures";

const PAGE_SIZE = 100;

type Props = {
  title: string;
  exportType: 0 | 1;
  search: SearchName[];
  /** What is searched for until the user chooses otherwise. */
  usual?: Filters;
  leftOut?: (keyof ReportRow)[];
};

/** The monthly report and the data report: the same rows, searched in different ways. */
export function Report(props: Props) {
  return (
    <Page title={props.title}>
      <Card>
        <Loaded query={useApiQuery("dataReport/choices")} inline>
          {(choices) => <Rows {...props} choices={choices} />}
        </Loaded>
      </Card>
    </Page>
  );
}

function Rows({ exportType, search, usual = {}, leftOut = [], choices }: Props & { choices: ReportChoices }) {
  const isPhone = useIsPhone();
  const fields = searchesOf(choices, search);
  const names = fields.map((field) => field.wire);
  const [{ current, size, sort, ...state }, update] = useListState("", names, PAGE_SIZE);
  const filters = {
    ...Object.fromEntries(Object.entries(usual).filter(([name]) => names.includes(name))),
    ...state.filters,
  };
  const searched = toQuery(filters);
  const asked = { ...searched, ...(sort && { [`${sort.order}s`]: sort.field }) };
  const { countLimit, showTotal } = useCounting(asked, current * size, false);
  const page = { current, size, countLimit, withSpent: false };
  const query = useApiQuery("dataReport/getDataReportList", { ...asked, ...page }, { keepPrevious: true });
  const { records = [], total = 0, pages = 0 } = query.data ?? {};
  // Apart, so that neither the rows nor a turn of the page wait for a sum over years of orders.
  const spent = useApiQuery("dataReport/total", searched);
  const error = query.error ?? spent.error;
  const reload = () => void Promise.all([query.refetch(), spent.refetch()]);

  useEffect(() => {
    if (query.isSuccess && !query.isFetching && current > Math.max(1, pages)) update({ current: Math.max(1, pages) });
  });

  const columns = COLUMNS.filter(({ key }) => choices.columns.includes(key) && !leftOut.includes(key)).map(
    (column): Column<ReportRow> => ({ ...column, sortOrder: sort?.field === column.key ? `${sort.order}end` : null }),
  );
  const onChange: TableProps<ReportRow>["onChange"] = (page, _filters, sorter, { action }) => {
    if (action === "paginate")
      return update({ current: page.pageSize === size ? page.current : 1, size: page.pageSize });
    const { columnKey, order } = [sorter].flat()[0]!;
    update({
      current: 1,
      sort: order ? { field: String(columnKey), order: order === "ascend" ? "asc" : "desc" } : undefined,
    });
  };

  function find(typed: Filters) {
    update({ current: 1, filters: typed });
    if (current === 1 && names.every((name) => (typed[name] || undefined) === filters[name])) reload();
  }

  return (
    <div className="list">
      <SearchForm path="dataReport" fields={fields} filters={filters} onSearch={find} />
      <div className="list-toolbar">
        {spent.data && <SpentFigures spent={spent.data} />}
        <div className="list-export">
          <ExportButton
            path="dataReport"
            call="exportDataReport"
            query={{ ...asked, exportType }}
            question={t("是否导出数据报表?")}
          />
        </div>
      </div>
      {error && <Failure error={error} onRetry={reload} />}
      <Table<ReportRow>
        className="rows"
        rowKey="id"
        size="middle"
        dataSource={records}
        columns={isPhone ? asCards(columns) : asTable(columns)}
        showHeader={!isPhone}
        showSorterTooltip={false}
        scroll={isPhone ? undefined : { x: true }}
        loading={{ spinning: query.isPending || query.isPlaceholderData, delay: 150 }}
        locale={{
          emptyText: query.isSuccess ? (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("没有符合条件的数据")} />
          ) : (
            <div className="list-waiting" />
          ),
        }}
        pagination={{
          current,
          pageSize: size,
          total,
          // The rows of an earlier query may have been counted to another limit.
          showTotal: () => !(query.isPlaceholderData && total > COUNTED) && showTotal(total, total === countLimit),
          pageSizeOptions: PAGE_SIZES,
          showSizeChanger: !isPhone,
          simple: isPhone,
        }}
        onChange={onChange}
      />
    </div>
  );
}
