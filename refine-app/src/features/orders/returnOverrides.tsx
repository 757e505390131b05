import { Link } from "react-router";

import { RowButton } from "@/crud";
import type { PageOverrides } from "@/crud/pages/place";
import type { Return } from "@/generated/types";
import { t } from "@/locales";

import { pageOfOrder } from "./addresses";
import { ReturnTag, ReviewButtons } from "./returning";

export const overrides: PageOverrides<Return> = {
  title: t("退回审核"),
  empty: t("还没有退回申请。采购员可以在订单详情中申请退回"),
  removal: { label: t("撤回"), batchLabel: t("批量撤回"), question: t("确定撤回所选的退回申请?") },
  overrides: {
    spoId: { render: (asked) => <Link to={pageOfOrder({ id: asked.spoId })}>{asked.spoCode}</Link> },
    acceptState: { render: (asked) => <ReturnTag asked={asked} /> },
  },
  rowButtons: (asked) => <ReviewButtons asked={asked} as={RowButton} />,
  detailButtons: (asked) => (
    <>
      <Link to={pageOfOrder({ id: asked.spoId })}>{t("查看订单")}</Link>
      <ReviewButtons asked={asked} />
    </>
  ),
  detailFields: [
    "spoId",
    "orderLineId",
    "num",
    "total",
    "taxTotalPrice",
    "acceptType",
    "buyerId",
    "startTime",
    "content",
    "acceptState",
    "reviewerId",
    "reviewTime",
    "acceptReason",
  ],
};
