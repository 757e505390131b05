import { Button, type ButtonProps } from "antd";
import { type ComponentType, lazy, Suspense, useState } from "react";

import { t } from "@/locales";

import type { Subject } from "./useSubmissions";

const Dialog = lazy(() => import("./ProgressDialog"));

/** Opens the review-progress dialog of a subject. `as` is `RowButton` in a table. */
export function ProgressButton({ as: Control = Button, ...subject }: Subject & { as?: ComponentType<ButtonProps> }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Control onClick={() => setOpen(true)}>{t("审核进度")}</Control>
      <Suspense>{isOpen && <Dialog {...subject} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
