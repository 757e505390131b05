import { App, Button, Modal } from "antd";
import { useState } from "react";

import { ResourceTable, type ResourceTableProps, type Row } from "@/crud";
import { t } from "@/locales";

type Props<T> = Pick<ResourceTableProps<T>, "path" | "filters" | "columns" | "search" | "empty"> & {
  label: string;
  isTaken?: (row: T) => boolean;
  /** Said when nothing is ticked. */
  nothingPicked?: string;
  onPick: (rows: T[]) => void;
};

/** A button that opens a resource's list to tick rows from. */
export function Picker<T extends Row>({ label, isTaken, nothingPicked, onPick, ...table }: Props<T>) {
  const { message } = App.useApp();
  const [picked, setPicked] = useState<T[]>();
  function finish(rows: T[]) {
    if (rows.length === 0) return void message.warning(nothingPicked ?? t("请选择至少一条数据"));
    onPick(rows);
    setPicked(undefined);
  }
  return (
    <>
      <Button onClick={() => setPicked([])}>{label}</Button>
      {picked && (
        <Modal
          open
          centered
          width={1040}
          title={label}
          onOk={() => finish(picked)}
          onCancel={() => setPicked(undefined)}
        >
          <ResourceTable<T>
            {...table}
            url={false}
            selection={{ rows: picked, onChange: setPicked, isDisabled: isTaken }}
          />
        </Modal>
      )}
    </>
  );
}
