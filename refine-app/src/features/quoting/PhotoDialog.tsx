import { Modal } from "antd";
import { useState } from "react";

import { FileUpload, useIsUploading } from "@/components";
import type { Upload } from "@/generated/types";
import { t } from "@/locales";

import type { QuoteRow } from "./draft";
import { photoRule } from "./uploads";

export function PhotoDialog({ row, onDone }: { row: QuoteRow; onDone: (photos?: Upload[]) => void }) {
  const [photos, setPhotos] = useState(row.photos);
  return (
    <Modal
      open
      title={t("样品照片：{name}", { name: row.line.smName })}
      maskClosable={false}
      okButtonProps={{ disabled: useIsUploading() }}
      onOk={() => onDone(photos)}
      onCancel={() => onDone()}
    >
      <p className="muted">{t("照片随这一行的报价一起提交，开标后采购方才能看到。")}</p>
      <FileUpload rule={photoRule()} value={photos} onChange={setPhotos} />
    </Modal>
  );
}
