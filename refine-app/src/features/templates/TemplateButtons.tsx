import { Button, type ButtonProps, Modal } from "antd";
import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";

import { Loading } from "@/components/Loaded";
import { t } from "@/locales";
import { download, useWrite } from "@/providers";
import { fetchFile } from "@/providers/http";

import type { TemplateSource } from "./source";

const PdfView = lazy(async () => ({ default: (await import("@/components/preview/PdfView")).PdfView }));

type Props = { source: TemplateSource; as?: ComponentType<ButtonProps>; children?: ReactNode };

export function PreviewButton({ source, as: Trigger = Button }: Props) {
  const [isOpen, setOpen] = useState(false);
  const query = Object.entries(source).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  return (
    <>
      <Trigger onClick={() => setOpen(true)}>{t("预览")}</Trigger>
      {isOpen && (
        <Modal
          open
          centered
          className="preview"
          width={1000}
          title={t("模版预览（填入的是虚构数据）")}
          footer={null}
          onCancel={() => setOpen(false)}
        >
          <Suspense fallback={<Loading />}>
            <PdfView
              link={`/api/system/filetpl/preview?${query.join("&")}`}
              load={() => fetchFile("system/filetpl/preview", source)}
            />
          </Suspense>
        </Modal>
      )}
    </>
  );
}

export function DownloadButton({ source, as: Trigger = Button, children = t("下载") }: Props) {
  const save = useWrite(() => download("system/filetpl/download", source), { success: false, refetch: false });
  return <Trigger onClick={() => save.mutate()}>{children}</Trigger>;
}
