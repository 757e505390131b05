import { Alert, Table } from "antd";

import { fieldsOf } from "@/crud";
import { FileChoice } from "@/crud/sheets/Choosing";
import { ReadSheet } from "@/crud/sheets/ReadSheet";
import { MOST_MEGABYTES } from "@/crud/sheets/useImport";
import type { ResourceMeta, SheetLines } from "@/generated/types";
import { t } from "@/locales";

import { type DraftLine, MOST_LINES, newLine, TYPED } from "./lines";

const PATH = "project/productList";

type Props = { meta: ResourceMeta; room: number; onRead: (lines: DraftLine[]) => void };

/** Reads a sheet into the grid. Nothing is stored until the project is saved. */
export function ImportLines({ meta, room, onRead }: Props) {
  return (
    <ReadSheet<SheetLines>
      label={t("从表格导入")}
      title={t("从表格导入物料")}
      path={`${PATH}/read`}
      choice={(onChosen) => (
        <FileChoice
          path={PATH}
          limits={t("支持 Excel、WPS 表格和 CSV，不超过 {size} MB、{most} 行", {
            size: MOST_MEGABYTES,
            most: MOST_LINES,
          })}
          advice={t("表格须有物料名称、单位和数量三列。导入的物料不占用请购单的数量。")}
          onChosen={onChosen}
        />
      )}
      okText={t("添加到物料信息")}
      canTake={({ productList }) => productList.length <= room}
      onTake={({ productList }) => onRead(productList.map((line) => newLine(line)))}
    >
      {({ productList: lines, notes }, isOpen) => (
        <>
          {isOpen && lines.length > room ? (
            <Alert showIcon type="error" message={t("一个项目的物料最多 {most} 行", { most: MOST_LINES })} />
          ) : (
            <Alert showIcon message={t("读到 {count} 行物料，将添加在已有物料之后", { count: lines.length })} />
          )}
          {notes.map((note) => (
            <Alert key={note} showIcon type="warning" message={note} />
          ))}
          <Table
            size="small"
            dataSource={lines.map((line, key) => ({ ...line, key }))}
            columns={fieldsOf(meta, TYPED).map(({ wire, label }) => ({ title: label, dataIndex: wire }))}
            pagination={{ hideOnSinglePage: true, showSizeChanger: false, pageSize: 8 }}
            scroll={{ x: true }}
          />
        </>
      )}
    </ReadSheet>
  );
}
