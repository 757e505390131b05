import "./preview.css";

import { RotateRightOutlined, ZoomInOutlined, ZoomOutOutlined } from "@ant-design/icons";
import { Alert, Button, Spin } from "antd";
import type { PDFDocumentLoadingTask, PDFDocumentProxy } from "pdfjs-dist";
import { useEffect, useState } from "react";

import { t } from "@/locales";
import { ApiError } from "@/providers";

import { type Overlay, PdfPage } from "./PdfPage";

/** Of the viewer's width. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];
// A file can claim any number of pages.
const MOST_PAGES = 1000;

type Props = {
  /** Called once. Give the view another `key` to show another file. */
  load: () => Promise<ArrayBuffer>;
  /** Where the browser's own viewer finds it. */
  link?: string;
  firstZoom?: number;
  /** Drawn over each page, which can then no longer be turned. */
  over?: Overlay;
  onOpen?: (pdf: PDFDocumentProxy) => void;
};

export function PdfView({ load, link, firstZoom = 1, over, onOpen }: Props) {
  const { pdf, problem } = usePdf(load, onOpen);
  const [zoom, setZoom] = useState(firstZoom);
  const [turn, setTurn] = useState(0);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  if (problem) return <Alert type="error" showIcon message={problem} />;
  const zoomBy = (steps: number) => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + steps];
    return { disabled: !next, onClick: () => setZoom(next!) };
  };
  const count = pdf?.numPages ?? 0;
  return (
    <>
      <div className="pdf-tools">
        <Button size="small" icon={<ZoomOutOutlined />} aria-label={t("缩小")} {...zoomBy(-1)} />
        <span>{zoom * 100}%</span>
        <Button size="small" icon={<ZoomInOutlined />} aria-label={t("放大")} {...zoomBy(1)} />
        {!over && (
          <Button
            size="small"
            icon={<RotateRightOutlined />}
            aria-label={t("旋转")}
            onClick={() => setTurn(turn + 90)}
          />
        )}
        {pdf && <span className="muted">{t("共 {count} 页", { count })}</span>}
        {count > MOST_PAGES && <span>{t("只显示前 {most} 页，其余请下载后查看", { most: MOST_PAGES })}</span>}
        {/* The browser's own viewer can search, copy and print. Most phones have none. */}
        {link && navigator.pdfViewerEnabled && (
          <a href={link} target="_blank" rel="noreferrer">
            {t("在新窗口打开")}
          </a>
        )}
      </div>
      <div className="pdf-pages" ref={setScroller} tabIndex={0}>
        {pdf && scroller ? (
          Array.from({ length: Math.min(count, MOST_PAGES) }, (_, index) => (
            <PdfPage key={index} number={index + 1} {...{ pdf, zoom, turn, scroller, over }} />
          ))
        ) : (
          <Spin />
        )}
      </div>
    </>
  );
}

function usePdf(read: Props["load"], onOpen: Props["onOpen"]) {
  const [first] = useState({ read, onOpen });
  const [state, setState] = useState<{ pdf?: PDFDocumentProxy; problem?: string }>({});
  useEffect(() => {
    let task: PDFDocumentLoadingTask | undefined;
    let isWanted = true;
    async function load() {
      const [{ openPdf }, data] = await Promise.all([import("./pdf"), first.read()]);
      if (!isWanted) return;
      task = openPdf(data);
      const pdf = await task.promise;
      setState({ pdf });
      first.onOpen?.(pdf);
    }
    load().catch((error: Error) => isWanted && setState({ problem: problemOf(error) }));
    return () => {
      isWanted = false;
      void task?.destroy();
    };
  }, [first]);
  return state;
}

function problemOf(error: Error): string {
  if (error instanceof ApiError) return error.message;
  if (error.name === "PasswordException") return t("这个 PDF 设有密码，请下载后打开");
  return error.name === "InvalidPDFException" ? t("这个 PDF 已损坏，无法预览") : t("无法预览，请下载后查看");
}
