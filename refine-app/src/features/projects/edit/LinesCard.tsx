import { Alert, App, Button, Card } from "antd";
import { type Ref, useState } from "react";

import { EditGrid, type GridColumn, type GridHandle, tidyNumber } from "@/components/grid";
import { fieldsOf, RowButton } from "@/crud";
import { LINE_SEARCH, PICKING_COLUMNS } from "@/features/requisitions/columns";
import type { FieldMeta, Product, RequisitionLine, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { ImportLines } from "./ImportLines";
import { LineExtras } from "./LineExtras";
import { type DraftLine, fromProduct, fromRequisition, isBlank, MOST_LINES, newLine, TYPED, type Typed } from "./lines";
import { Picker } from "./Picker";

const WIDTHS: Partial<Record<Typed, number>> = { smCode: 120, smModel: 110, smUnit: 76, smNum: 110 };

type Props = {
  meta: ResourceMeta;
  lines: DraftLine[];
  onChange: (lines: DraftLine[]) => void;
  problem: string | undefined;
  grid: Ref<GridHandle>;
};

export function LinesCard({ meta, lines, onChange, problem, grid }: Props) {
  const { can } = useSession();
  const { message } = App.useApp();
  const [opened, setOpened] = useState<DraftLine>();

  function append(added: DraftLine[], kept = lines.filter((line) => !isBlank(line))) {
    if (kept.length + added.length <= MOST_LINES) onChange([...kept, ...added]);
    else void message.error(t("一个项目的物料最多 {most} 行", { most: MOST_LINES }));
  }
  const buttons: GridColumn<DraftLine> = {
    key: "buttons",
    title: t("操作"),
    width: 150,
    span: 3,
    render: (line) => (
      <>
        <div className="row-buttons">
          <RowButton onClick={() => setOpened(line)}>
            {t("照片与备注")}
            {(line.buyerNote || line.samplePhoto.length > 0) && " ✓"}
          </RowButton>
          <RowButton danger onClick={() => onChange(lines.filter((other) => other !== line))}>
            {t("删除")}
          </RowButton>
        </div>
        {line.srpCode && <small className="muted">{t("请购单 {number}", { number: line.srpCode })}</small>}
        {["smId", "samplePhoto", "buyerNote"].map(
          (wire) =>
            line.problems?.[wire] && (
              <div key={wire} className="grid-problem">
                {line.problems[wire]}
              </div>
            ),
        )}
      </>
    ),
  };

  return (
    <Card title={t("物料信息")}>
      <div className="toolbar">
        {can("purchasematerial_view") && (
          <Picker<RequisitionLine>
            label={t("选择请购物料")}
            path="purchaseMaterial"
            filters={{ pickable: true }}
            search={LINE_SEARCH}
            columns={PICKING_COLUMNS}
            empty={t("没有待询价的请购物料")}
            nothingPicked={t("请选择请购单")}
            isTaken={(row) => lines.some((line) => line.smId === row.id)}
            onPick={(rows) => append(rows.map(fromRequisition))}
          />
        )}
        {can("productLibrary_view") && (
          <Picker<Product>
            label={t("从产品库选择")}
            path="productLibrary"
            columns={["code", "name", "spec", "unit", "type"]}
            onPick={(rows) => append(rows.map(fromProduct))}
          />
        )}
        <ImportLines meta={meta} room={MOST_LINES - lines.filter((line) => !isBlank(line)).length} onRead={append} />
        <Button onClick={() => append([newLine()], lines)}>{t("添加一行")}</Button>
        <span className="muted wide-only">{t("也可以直接输入，或从 Excel 复制多行多列后粘贴")}</span>
      </div>
      {problem && <Alert className="notice" type="error" showIcon message={problem} />}
      <EditGrid
        ref={grid}
        rows={lines}
        rowKey={(line) => line.key}
        columns={[...fieldsOf(meta, TYPED).map(toColumn), buttons]}
        onChange={onChange}
        problem={(line, column) => line.problems?.[column]}
        growth={{ blank: newLine, most: MOST_LINES }}
      />
      {opened && (
        <LineExtras
          meta={meta}
          line={opened}
          onDone={(extras) => {
            if (extras)
              onChange(lines.map((line) => (line.key === opened.key ? newLine({ ...line, ...extras }) : line)));
            setOpened(undefined);
          }}
        />
      )}
    </Card>
  );
}

function toColumn(field: FieldMeta): GridColumn<DraftLine> {
  const wire = field.wire as Typed;
  const isNumeric = wire === "smNum";
  return {
    key: wire,
    title: field.label,
    width: WIDTHS[wire],
    isRequired: field.required,
    cell: {
      get: (line) => line[wire],
      set: (line, text) => ({ ...line, [wire]: text, problems: { ...line.problems, [wire]: undefined } }),
      tidy: isNumeric ? tidyNumber : undefined,
      isNumeric,
      // The requisition says what the material is.
      isLocked: (line) => Boolean(line.smId) && !isNumeric && wire !== "remark",
    },
  };
}
