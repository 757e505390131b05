import { Card, Table } from "antd";
import { lazy, Suspense, useMemo } from "react";
import { Link, useNavigate } from "react-router";

import { Figure, groupDigits, Money, toPercent, useIsPhone } from "@/components";
import type { Column } from "@/crud";
import { asTable } from "@/crud/table/columns";
import type { SpendShare } from "@/generated/types";
import { t } from "@/locales";

const BarChart = lazy(() => import("./BarChart"));

const MOST_RANKED = 12;

type Props = {
  title: string;
  heading: string;
  shares: SpendShare[];
  /** Largest first, of which the chart shows only the first few. */
  isRanked?: boolean;
  /** Where the order lines behind a figure are listed. */
  pageOf: ((share: SpendShare) => string) | undefined;
};

/** A chart, and a table of the same figures. */
export function Breakdown({ title, heading, shares, isRanked = false, pageOf }: Props) {
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const drawn = useMemo(() => (isRanked ? shares.slice(0, MOST_RANKED) : shares), [shares, isRanked]);
  const columns: Column<SpendShare>[] = [
    {
      key: "name",
      title: heading,
      render: (share) => (pageOf && share.orderCount > 0 ? <Link to={pageOf(share)}>{share.name}</Link> : share.name),
    },
    { key: "gross", title: t("价税合计"), align: "right", render: (share) => <Money value={share.taxTotalPrice} /> },
    {
      key: "net",
      title: t("不含税金额"),
      align: "right",
      hidden: isPhone,
      render: (share) => <Money value={share.total} />,
    },
    {
      key: "share",
      title: t("占比"),
      align: "right",
      render: (share) => <Figure value={share.share && `${groupDigits(toPercent(share.share), 2)}%`} />,
    },
    {
      key: "orders",
      title: t("订单数"),
      align: "right",
      hidden: isPhone,
      render: (share) => <Figure value={share.orderCount} />,
    },
  ];
  const isCut = drawn.length < shares.length;
  return (
    <Card
      title={title}
      extra={isCut && <span className="muted">{t("图中为金额最大的 {count} 项", { count: drawn.length })}</span>}
      role="region"
      aria-label={title}
    >
      <div className="breakdown">
        <div className="breakdown-chart" style={isRanked ? { height: 40 * drawn.length + 50 } : undefined}>
          <Suspense>
            <BarChart shares={drawn} isAcross={isRanked} onPick={pageOf && ((share) => navigate(pageOf(share)))} />
          </Suspense>
        </div>
        <Table<SpendShare>
          className="rows"
          rowKey="key"
          size="small"
          dataSource={shares}
          columns={asTable(columns)}
          pagination={{ pageSize: MOST_RANKED, hideOnSinglePage: true, showSizeChanger: false }}
        />
      </div>
    </Card>
  );
}
