import type { ReactNode } from "react";

import { t } from "@/locales";

type Line = {
  smName: string;
  smCode?: string | null;
  smSpec?: string | null;
  smModel?: string | null;
  isFailed?: boolean | null;
};

/** A material in one cell: its name, and below it what tells it from its neighbours. */
export function Material({ line, children }: { line: Line; children?: ReactNode }) {
  const details = [line.smSpec, line.smModel, line.smCode].filter(Boolean).join(" · ");
  return (
    <div className="material" title={`${line.smName} ${details}`}>
      <span>
        {line.isFailed && <em className="failed-mark">{t("已流标")}</em>}
        {line.smName}
      </span>
      <small>{details}</small>
      {children}
    </div>
  );
}
