import { SyncOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { lazy, Suspense, useState } from "react";

import { t } from "@/locales";
import { useSession } from "@/providers";

const SyncDialog = lazy(() => import("./SyncDialog"));

/** Nothing, for someone who may not sync. */
export function SyncButton() {
  const [isOpen, setOpen] = useState(false);
  if (!useSession().can("requisitionpurchase_sync")) return null;
  return (
    <>
      <Button icon={<SyncOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t("同步 ERP")}
      </Button>
      <Suspense>{isOpen && <SyncDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
