/** The parts of a requisition line that every list shows alike. */

import "@/features/projects/projects.css";
import "./requisitions.css";

import { Tag } from "antd";
import { Link } from "react-router";

import { Figure, groupDigits } from "@/components";
import { BidOutcome, LineStatus, type RequisitionLine } from "@/generated/types";
import { t } from "@/locales";

import { pageOfRequisition } from "./addresses";

export const ANNUAL = 2;
const COLOURS: Partial<Record<LineStatus, string>> = {
  [LineStatus.REJECTED]: "red",
  [LineStatus.UNASSIGNED]: "orange",
  [LineStatus.AWAITED]: "orange",
  [LineStatus.OFFLINE]: "blue",
  [LineStatus.INQUIRING]: "blue",
  [LineStatus.AWARDED]: "blue",
  [LineStatus.ORDERED]: "green",
};

type Props = { line: RequisitionLine };

export function Origin({ line, isBrief }: Props & { isBrief?: boolean }) {
  return (
    <div className="material nowrap">
      <Link to={pageOfRequisition(line.srpId)}>{line.srpCode}</Link>
      <small>{[!isBrief && line.purchaseDate, line.demandDepartment].filter(Boolean).join(" · ")}</small>
    </div>
  );
}

/** What is left to buy, and the whole if that is more. */
export function Left({ line }: Props) {
  return (
    <div className="material nowrap">
      <Figure value={line.availableNum} /> <span className="muted">{line.smUnit}</span>
      {line.smNum && line.smNum !== line.availableNum && (
        <small>{t("请购 {count}", { count: groupDigits(line.smNum) })}</small>
      )}
    </div>
  );
}

export function StatusTag({ line }: Props) {
  return (
    <Tag bordered={false} color={COLOURS[line.status]}>
      {line.statusName}
    </Tag>
  );
}

/** What a buyer should know before asking for quotes. */
export function Hints({ line }: Props) {
  return (
    <>
      {line.smType === ANNUAL && (
        <Tag bordered={false} color="green">
          {t("有年度合同")}
        </Tag>
      )}
      {line.failBid === BidOutcome.FAILED && (
        <Tag bordered={false} color="orange">
          {t("曾流标")}
        </Tag>
      )}
    </>
  );
}
