import { type ReactNode, useState } from "react";

import { ResourceTable, type ResourceTableProps } from "@/crud";
import type { RequisitionLine } from "@/generated/types";

import { AssignAtOnce } from "./BuyerSelect";
import { LINE_SEARCH } from "./columns";
import { TraceButton } from "./progress/TraceButton";
import { type Step, useHandling } from "./useHandling";

export type LineTableProps = Pick<
  ResourceTableProps<RequisitionLine>,
  "filters" | "search" | "columns" | "empty" | "url" | "rowButtons"
> & {
  steps: readonly Step[];
  primary?: Step;
  /** For lines that need a buyer: each row has a picker in place of its button. */
  picksBuyers?: boolean;
  /** Before the steps' own buttons. */
  toolbar?: (ticked: RequisitionLine[]) => ReactNode;
};

/** A list of requisition lines, with `steps` offered on each row and on the ticked ones. */
export function LineTable({ steps, primary, picksBuyers, toolbar, rowButtons, ...table }: LineTableProps) {
  const [ticked, setTicked] = useState<RequisitionLine[]>([]);
  const untick = (done: readonly RequisitionLine[]) =>
    setTicked((lines) => lines.filter(({ id }) => !done.some((line) => line.id === id)));
  const handling = useHandling(ticked, untick);
  return (
    <>
      <ResourceTable<RequisitionLine>
        path="purchaseMaterial"
        search={LINE_SEARCH}
        exportable
        {...table}
        selection={steps.length > 0 ? { rows: ticked, onChange: setTicked } : undefined}
        onGone={(isGone) => setTicked((lines) => lines.filter((line) => !isGone(line)))}
        toolbar={
          <>
            {toolbar?.(ticked)}
            {handling.forTicked(steps, primary)}
          </>
        }
        rowButtons={(line) => (
          <>
            {picksBuyers
              ? line.actions.includes("assign") && <AssignAtOnce line={line} onDone={() => untick([line])} />
              : handling.forRow(steps, line)}
            {rowButtons?.(line)}
            <TraceButton line={line} />
          </>
        )}
      />
      {handling.dialog}
    </>
  );
}
