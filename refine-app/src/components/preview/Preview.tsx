import "./preview.css";

import { Alert, Button, ConfigProvider, Image, Modal } from "antd";
import { useState } from "react";

import type { Upload } from "@/generated/types";
import { t } from "@/locales";
import { fetchFile } from "@/providers/http";

import { FILE_CALL, isImage, useSave } from "./files";
import { PdfView } from "./PdfView";

type Props = { file: Upload; among: readonly Upload[]; onShow: (file: Upload | undefined) => void };

export default function Preview({ file, among, onShow }: Props) {
  const save = useSave();
  const place = among.findIndex(({ id }) => id === file.id);
  const step = (label: string, to: Upload | undefined) => (
    <Button disabled={!to} onClick={() => onShow(to)}>
      {label}
    </Button>
  );
  const footer = (
    <>
      {among.length > 1 && step(t("上一个"), among[place - 1])}
      {among.length > 1 && step(t("下一个"), among[place + 1])}
      <Button loading={save.isPending} onClick={() => save.mutate(file)}>
        {t("下载")}
      </Button>
    </>
  );
  return (
    // A read-only form still lets its files be looked at.
    <ConfigProvider componentDisabled={false}>
      <Modal
        open
        centered
        className="preview"
        width={1000}
        title={file.originalName}
        footer={footer}
        onCancel={() => onShow(undefined)}
      >
        {isImage(file) ? (
          <ImageView key={file.id} file={file} />
        ) : (
          <PdfView key={file.id} link={file.link} load={() => fetchFile(FILE_CALL, { id: file.id })} />
        )}
      </Modal>
    </ConfigProvider>
  );
}

function ImageView({ file }: { file: Upload }) {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return <Alert type="error" showIcon message={t("图片无法显示，请下载后查看")} />;
  return (
    <div className="preview-image">
      <Image
        src={file.link}
        alt={file.originalName}
        preview={{ mask: t("放大或旋转") }}
        onError={() => setFailed(true)}
      />
    </div>
  );
}
