import Big from "big.js";

import { type RequisitionLine, Route } from "@/generated/types";
import { t } from "@/locales";

type Quantities = Pick<
  RequisitionLine,
  "availableNum" | "inquiringNum" | "awardedNum" | "orderedNum" | "inquirySheetState"
>;
export type Share = { label: string; quantity: string };

const LEFT = { [Route.INQUIRY]: t("待采购"), [Route.OFFLINE]: t("线下议价"), [Route.TERMINATED]: t("已终止") };

/** They add up to the line's quantity, unless the reader may not see one of them. */
export function sharesOf(line: Quantities): Share[] {
  return [
    { label: LEFT[line.inquirySheetState] ?? LEFT[Route.INQUIRY], quantity: line.availableNum },
    { label: t("询价中"), quantity: line.inquiringNum },
    { label: t("待下单"), quantity: line.awardedNum },
    { label: t("已下单"), quantity: line.orderedNum },
  ].filter(({ quantity }) => quantity != null);
}

export const holdsSome = ({ quantity }: Share) => Big(quantity).gt(0);
