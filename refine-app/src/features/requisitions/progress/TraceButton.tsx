import { Drawer } from "antd";
import { useState } from "react";

import { RowButton } from "@/crud";
import type { RequisitionLine } from "@/generated/types";
import { t } from "@/locales";

import { LineTrace } from "./LineTrace";

export function TraceButton({ line }: { line: RequisitionLine }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RowButton onClick={() => setOpen(true)}>{t("去向")}</RowButton>
      {isOpen && (
        <Drawer open width={820} title={t("物料去向")} onClose={() => setOpen(false)}>
          <LineTrace id={line.id} />
        </Drawer>
      )}
    </>
  );
}
