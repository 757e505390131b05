import { UploadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { lazy, Suspense, useState } from "react";

import { t } from "@/locales";

import type { ImportTarget } from "./useImport";

const ImportDialog = lazy(() => import("./ImportDialog"));

export function ImportButton(target: ImportTarget) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={<UploadOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t("导入")}
      </Button>
      <Suspense>{isOpen && <ImportDialog {...target} onClosed={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
