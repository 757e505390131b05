import { Alert } from "antd";
import { type ComponentProps, lazy, Suspense } from "react";

import { Loading, useIsPhone } from "@/components";
import type { Contract } from "@/generated/types";
import { t } from "@/locales";
import { fetchFile } from "@/providers/http";

const PdfView = lazy(async () => ({ default: (await import("@/components/preview/PdfView")).PdfView }));

type Props = { of: Contract } & Pick<ComponentProps<typeof PdfView>, "over" | "onOpen">;

/** The latest copy. */
export function ContractPdf({ of, ...view }: Props) {
  const isPhone = useIsPhone();
  const copy = of.copies?.at(-1);
  if (!copy) return <Alert type="info" showIcon message={t("合同文件含有你无权查看的字段")} />;
  return (
    <Suspense fallback={<Loading />}>
      <PdfView
        key={copy.id}
        link={copy.link}
        load={() => fetchFile("contract/pdf", { id: of.id, copyId: copy.id })}
        firstZoom={isPhone ? 1 : 0.75}
        {...view}
      />
    </Suspense>
  );
}
