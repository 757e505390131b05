import "./printing.css";

import { PrinterOutlined } from "@ant-design/icons";
import { Button, theme } from "antd";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";

import { t } from "@/locales";

import { useIsShown } from "./tab";

/** While its page is in front, the browser prints `children` in place of the screen. `title` names a saved PDF. */
export function PrintButton({ title, children }: { title: string; children: ReactNode }) {
  const isShown = useIsShown();
  const { fontFamily } = theme.useToken().token;
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    if (!isShown) return undefined;
    const listening = new AbortController();
    let usualTitle = "";
    function before() {
      usualTitle ||= document.title;
      document.title = title;
      flushSync(() => setPrinting(true));
    }
    function after() {
      document.title = usualTitle || document.title;
      usualTitle = "";
      setPrinting(false);
    }
    addEventListener("beforeprint", before, { signal: listening.signal });
    addEventListener("afterprint", after, { signal: listening.signal });
    return () => listening.abort();
  }, [isShown, title]);
  return (
    <>
      <Button icon={<PrinterOutlined aria-hidden />} onClick={() => print()}>
        {t("打印")}
      </Button>
      {isPrinting &&
        createPortal(
          <div className="printed" style={{ fontFamily }}>
            {children}
          </div>,
          document.body,
        )}
    </>
  );
}
