import "@/crud/sheets/sheets.css";

import { UploadOutlined } from "@ant-design/icons";
import { Alert, Button, Modal, Spin } from "antd";
import { useState } from "react";

import { DownloadButton } from "@/components/DownloadButton";
import { SheetDrop } from "@/crud/sheets/Choosing";
import { Faults } from "@/crud/sheets/Faults";
import { copyOf, posting } from "@/crud/sheets/useImport";
import type { SheetPrices } from "@/generated/types";
import { t } from "@/locales";
import { type ApiError, downloadOr, request } from "@/providers";

import type { QuoteRow } from "./draft";
import { type Filled, fillFrom } from "./filling";

const READ = "productSupplierQuoted/readQuotePrice";
const MOST_MEGABYTES = 10;

type Props = { projectId: number; rows: QuoteRow[]; isDirty: boolean; onChange: (rows: QuoteRow[]) => void };
type Reading = { file: File; prices?: SheetPrices; error?: ApiError };

/** The quote as a sheet, out and back in. What comes back only fills the form: the supplier checks it and submits. */
export function QuoteSheet({ projectId, rows, isDirty, onChange }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const [reading, setReading] = useState<Reading>();
  const [unsentFile, setUnsentFile] = useState<string>();
  if (unsentFile && !isDirty) setUnsentFile(undefined);
  const { prices, error } = reading ?? {};
  const filled = prices && fillFrom(rows, prices);

  async function read(chosen: File) {
    const started: Reading = { file: chosen };
    // The user may have closed the dialog and chosen another file meanwhile.
    const finish = (outcome: Reading) => setReading((now) => (now === started ? outcome : now));
    let file = chosen;
    setReading(started);
    try {
      file = await copyOf(chosen);
      finish({ file, prices: await request<SheetPrices>(READ, posting(file, { projectId })) });
    } catch (refusal) {
      finish({ file, error: refusal as ApiError });
    }
  }
  function open() {
    setReading(undefined);
    setIsOpen(true);
  }
  function fill() {
    onChange(filled!.rows);
    setUnsentFile(reading!.file.name);
    setIsOpen(false);
  }
  const saveMarked = async () => void (await downloadOr(READ, posting(reading!.file, { projectId, marked: true })));

  const footer = (
    <>
      <Button onClick={() => setIsOpen(false)}>{t("取消")}</Button>
      {(prices || error) && <Button onClick={open}>{t("重新选择文件")}</Button>}
      {prices && (
        <Button type="primary" disabled={!isOpen} onClick={fill}>
          {t("填入页面核对")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <DownloadButton path="productSupplierQuoted/exportQuotePrice" query={{ projectId }}>
        {t("下载报价单")}
      </DownloadButton>
      <Button icon={<UploadOutlined aria-hidden />} onClick={open}>
        {t("导入报价单")}
      </Button>
      {unsentFile && (
        <Alert
          className="import-unsent"
          type="warning"
          showIcon
          message={t("尚未提交")}
          description={t("“{name}”中的价格只是填入了页面。请核对后点“提交报价”，否则不会生效。", { name: unsentFile })}
        />
      )}
      <Modal
        open={isOpen}
        title={t("导入报价单")}
        width={760}
        centered
        maskClosable={false}
        footer={footer}
        onCancel={() => setIsOpen(false)}
      >
        <div className="import">
          {reading ? (
            <div className="muted import-file">{reading.file.name}</div>
          ) : (
            <>
              <SheetDrop
                limits={t("支持 Excel、WPS 表格和 CSV，不超过 {size} MB", { size: MOST_MEGABYTES })}
                onChosen={read}
              />
              <span className="muted">{t("请用本页下载的报价单填写。导入只会填入页面，核对后还要点“提交报价”。")}</span>
            </>
          )}
          {reading && !prices && !error && (
            <div className="import-working">
              <Spin />
            </div>
          )}
          {error && <Faults error={error} isWriting={false} saveMarked={saveMarked} />}
          {filled && isOpen && <Outcome filled={filled} notes={prices.notes} />}
        </div>
      </Modal>
    </>
  );
}

function Outcome({ filled: { priced, changed, cleared, unknown }, notes }: { filled: Filled; notes: string[] }) {
  return (
    <>
      <Alert
        showIcon
        message={t("读到 {count} 项报价，尚未提交", { count: priced })}
        description={t("页面上已填的物料中，{changed} 项将被改动，{cleared} 项将被清空。", { changed, cleared })}
      />
      {unknown > 0 && (
        <Alert
          showIcon
          type="error"
          message={t("有 {count} 项物料不在本页上，不会填入。请刷新页面后重新导入", { count: unknown })}
        />
      )}
      {notes.map((note) => (
        <Alert key={note} showIcon type="warning" message={note} />
      ))}
    </>
  );
}
