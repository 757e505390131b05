import { CloseOutlined, PaperClipOutlined } from "@ant-design/icons";
import { Button, Modal } from "antd";
import { useState } from "react";

import type { Upload } from "@/generated/types";
import { t } from "@/locales";
import { download, useWrite } from "@/providers";

import { Blank } from "./Figures";

const isImage = (file: Upload) => /\.(jpe?g|png)$/i.test(file.originalName);
// Most phones cannot show a PDF inside a page.
const canPreview = (file: Upload) => isImage(file) || (/\.pdf$/i.test(file.originalName) && navigator.pdfViewerEnabled);

type Props = { files: readonly Upload[] | null | undefined; onRemove?: (file: Upload) => void };

/** A name previews an image or a PDF, and downloads anything else. */
export function FileList({ files, onRemove }: Props) {
  const [shown, setShown] = useState<Upload>();
  const save = useWrite(({ id }: Upload) => download("blade-resource/oss/endpoint/file", { id }), {
    success: false,
    refetch: false,
  });
  if (!files?.length) return <Blank />;
  return (
    <>
      <ul className="files">
        {files.map((file) => (
          <li key={file.id}>
            <PaperClipOutlined aria-hidden />
            <button type="button" className="link" onClick={() => (canPreview(file) ? setShown : save.mutate)(file)}>
              {file.originalName}
            </button>
            {onRemove && (
              <Button
                type="text"
                size="small"
                icon={<CloseOutlined />}
                aria-label={t("移除 {name}", { name: file.originalName })}
                onClick={() => onRemove(file)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown && (
        <Modal
          open
          centered
          width={960}
          title={shown.originalName}
          onCancel={() => setShown(undefined)}
          footer={
            <Button disabled={false} loading={save.isPending} onClick={() => save.mutate(shown)}>
              {t("下载")}
            </Button>
          }
        >
          {isImage(shown) ? (
            <img className="preview" src={shown.link} alt={shown.originalName} />
          ) : (
            <iframe className="preview" src={shown.link} title={shown.originalName} />
          )}
        </Modal>
      )}
    </>
  );
}
