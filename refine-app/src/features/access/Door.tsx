import "./access.css";

import type { ReactNode } from "react";

import { Brand } from "@/components/Brand";
import { t } from "@/locales";

/** The frame of the pages that come before the shell. Each child is a `section`. */
export function Door({ children }: { children: ReactNode }) {
  return (
    <main className="door">
      <div className="door-head">
        <Brand />
        <span className="muted">{t("密封报价，从询价到订单")}</span>
      </div>
      <div className="door-card">{children}</div>
    </main>
  );
}
