import { groupDigits } from "@/components";
import type { RequisitionLine } from "@/generated/types";

import { StatusTag } from "../cells";
import { holdsSome, sharesOf } from "./shares";

/** A line's status, with the quantities if it is in several places, and the reason if it was turned away. */
export function Whereabouts({ line }: { line: RequisitionLine }) {
  const shares = sharesOf(line).filter(holdsSome);
  const named = shares.map(({ label, quantity }) => `${label} ${groupDigits(quantity)}`);
  return (
    <div className="material">
      <StatusTag line={line} />
      {shares.length > 1 && <small>{named.join(" · ")}</small>}
      {line.reason && <small>{line.reason}</small>}
    </div>
  );
}
