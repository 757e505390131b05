import { Tag } from "antd";

import type { PageOverrides } from "@/crud/pages/place";
import type { AnnualContract } from "@/generated/types";
import { t } from "@/locales";

const COLOURS: Record<string, string> = { inForce: "green", notStarted: "blue", expired: "orange", blacklisted: "red" };

export const overrides: PageOverrides<AnnualContract> = {
  empty: t("还没有年度合同。有了合同，其中的物料不必询价就可以下单"),
  overrides: {
    sacCode: { render: (row) => <span className="nowrap">{row.sacCode}</span> },
    standing: { render: (row) => <Tag color={COLOURS[row.standing ?? ""]}>{row.standingName}</Tag> },
  },
  opensNewRecord: true,
  detailFields: [
    "sacCode",
    "sacName",
    "standing",
    "supplierId",
    "startDate",
    "endDate",
    "purchasedOrg",
    "total",
    "taxTotalPrice",
    "contractType",
    "contractVersion",
    "currency",
    "srpCode",
    "outsourcing",
    "createUser",
  ],
};
