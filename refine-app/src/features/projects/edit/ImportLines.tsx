import "@/crud/sheets/sheets.css";

import { UploadOutlined } from "@ant-design/icons";
import { Alert, Button, Modal, Spin, Table } from "antd";
import { useState } from "react";

import { fieldsOf } from "@/crud";
import { FileChoice } from "@/crud/sheets/Choosing";
import { Faults } from "@/crud/sheets/Faults";
import { copyOf, MOST_MEGABYTES, posting } from "@/crud/sheets/useImport";
import type { ResourceMeta, SheetLines } from "@/generated/types";
import { t } from "@/locales";
import { type ApiError, downloadOr, request } from "@/providers";

import { type DraftLine, MOST_LINES, newLine, TYPED } from "./lines";

const PATH = "project/productList";

type Props = { meta: ResourceMeta; room: number; onRead: (lines: DraftLine[]) => void };
type Reading = { file: File; lines?: DraftLine[]; notes?: string[]; error?: ApiError };

/** Reads a sheet into the grid. Nothing is stored until the project is saved. */
export function ImportLines({ meta, room, onRead }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const [reading, setReading] = useState<Reading>();
  const { lines, notes = [], error } = reading ?? {};

  async function read(chosen: File) {
    const started: Reading = { file: chosen };
    // The user may have closed the dialog and chosen another file meanwhile.
    const finish = (outcome: Reading) => setReading((now) => (now === started ? outcome : now));
    let file = chosen;
    setReading(started);
    try {
      file = await copyOf(chosen);
      const found = await request<SheetLines>(`${PATH}/read`, posting(file, {}));
      finish({ file, lines: found.productList.map((line) => newLine(line)), notes: found.notes });
    } catch (refusal) {
      finish({ file, error: refusal as ApiError });
    }
  }
  function open() {
    setReading(undefined);
    setIsOpen(true);
  }
  function add() {
    onRead(lines!);
    setIsOpen(false);
  }
  const saveMarked = async () => void (await downloadOr(`${PATH}/read`, posting(reading!.file, { marked: true })));

  const footer = (
    <>
      <Button onClick={() => setIsOpen(false)}>{t("取消")}</Button>
      {(lines || error) && <Button onClick={open}>{t("重新选择文件")}</Button>}
      {lines && (
        <Button type="primary" disabled={!isOpen || lines.length > room} onClick={add}>
          {t("添加到物料信息")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Button icon={<UploadOutlined aria-hidden />} onClick={open}>
        {t("从表格导入")}
      </Button>
      <Modal
        open={isOpen}
        title={t("从表格导入物料")}
        width={880}
        centered
        maskClosable={false}
        footer={footer}
        onCancel={() => setIsOpen(false)}
      >
        <div className="import">
          {reading ? (
            <div className="muted import-file">{reading.file.name}</div>
          ) : (
            <FileChoice
              path={PATH}
              limits={t("支持 Excel、WPS 表格和 CSV，不超过 {size} MB、{most} 行", {
                size: MOST_MEGABYTES,
                most: MOST_LINES,
              })}
              advice={t("表格须有物料名称、单位和数量三列。导入的物料不占用请购单的数量。")}
              onChosen={read}
            />
          )}
          {reading && !lines && !error && (
            <div className="import-working">
              <Spin />
            </div>
          )}
          {error && <Faults error={error} isWriting={false} saveMarked={saveMarked} />}
          {lines && (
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
                dataSource={lines}
                columns={fieldsOf(meta, TYPED).map(({ wire, label }) => ({ title: label, dataIndex: wire }))}
                pagination={{ hideOnSinglePage: true, showSizeChanger: false, pageSize: 8 }}
                scroll={{ x: true }}
              />
            </>
          )}
        </div>
      </Modal>
    </>
  );
}
