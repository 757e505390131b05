import type { PDFDocumentProxy, RenderTask } from "pdfjs-dist";
import { type ReactNode, useEffect, useRef, useState } from "react";

import { t } from "@/locales";

const A4 = { width: 595, height: 842 };
// Safari on a phone draws nothing on a larger canvas.
const MOST_PIXELS = 4096 * 4096;

/** The size is in points. */
export type Overlay = (page: { number: number; width: number; height: number }) => ReactNode;

type Props = {
  pdf: PDFDocumentProxy;
  number: number;
  zoom: number;
  turn: number;
  scroller: HTMLElement;
  over?: Overlay;
};

/** Holds pixels only while it is in or near view, so that a long scan fits a phone's memory. */
export function PdfPage({ pdf, number, zoom, turn, scroller, over }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  const [size, setSize] = useState(A4);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const options = { root: scroller, rootMargin: "100%" };
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), options);
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, [scroller]);

  useEffect(() => {
    if (!isNear) return;
    const [holder, canvas] = [frame.current!, document.createElement("canvas")];
    let task: RenderTask | undefined;
    let isWanted = true;
    async function draw() {
      const page = await pdf.getPage(number);
      if (!isWanted) return;
      const rotation = (page.rotate + turn) % 360;
      const { width, height } = page.getViewport({ scale: 1, rotation });
      const sharp = (scroller.clientWidth * zoom * devicePixelRatio) / width;
      const viewport = page.getViewport({
        scale: Math.min(sharp, Math.sqrt(MOST_PIXELS / (width * height))),
        rotation,
      });
      [canvas.width, canvas.height] = [viewport.width, viewport.height];
      setSize({ width, height });
      task = page.render({ canvas, viewport });
      await task.promise;
      page.cleanup();
      if (isWanted) holder.append(canvas);
    }
    draw().catch(() => isWanted && setFailed(true));
    return () => {
      isWanted = false;
      task?.cancel();
      canvas.remove();
      canvas.width = 0;
    };
  }, [pdf, number, zoom, turn, isNear, scroller]);

  return (
    <div
      ref={frame}
      className="pdf-page"
      role={over ? "group" : "img"}
      aria-label={t("第 {number} 页", { number })}
      style={{ width: `${zoom * 100}%`, aspectRatio: size.width / size.height }}
    >
      <span className="muted">{hasFailed ? t("无法预览，请下载后查看") : t("第 {number} 页", { number })}</span>
      {over?.({ number, ...size })}
    </div>
  );
}
