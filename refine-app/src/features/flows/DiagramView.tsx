import "./diagram.css";

import { ZoomInOutlined, ZoomOutOutlined } from "@ant-design/icons";
import { Alert, Button } from "antd";
import { useEffect, useRef, useState } from "react";

import { Loading } from "@/components";
import { t } from "@/locales";

import type { Picture } from "./bpmn/viewer";
import { type Mark, MARKS } from "./marks";

type Props = {
  xml: string;
  /** Ids of the nodes and sequence flows gone through. */
  passed?: string[];
  current?: string | null;
  /** The step at which the review was rejected or cancelled. */
  stopped?: string | null;
};

export function DiagramView({ xml, passed = [], current, stopped }: Props) {
  const marks: Record<string, Mark> = Object.fromEntries(passed.map((id) => [id, "passed"]));
  if (current) marks[current] = "current";
  if (stopped) marks[stopped] = "stopped";
  const marksText = JSON.stringify(marks);

  const box = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<Picture | "failed">();
  const [isEnlarged, setEnlarged] = useState(false);

  useEffect(() => {
    let isWanted = true;
    let picture: Picture | undefined;
    import("./bpmn/viewer")
      .then(({ draw }) => draw(xml, JSON.parse(marksText)))
      .then((drawn) => {
        if (!isWanted || !box.current) return drawn.destroy();
        picture = drawn;
        drawn.attachTo(box.current);
        setOutcome(drawn);
      })
      .catch(() => isWanted && setOutcome("failed"));
    return () => {
      isWanted = false;
      picture?.destroy();
    };
  }, [xml, marksText]);

  const width = typeof outcome === "object" ? outcome.width : undefined;
  const used = (Object.keys(MARKS) as Mark[]).filter((mark) => Object.values(marks).includes(mark));
  return (
    <figure className="flow-diagram" aria-label={t("流程图")}>
      {outcome === undefined && <Loading />}
      {outcome === "failed" && <Alert type="error" showIcon message={t("流程图无法显示，请刷新页面后重试")} />}
      <div className="flow-frame" hidden={!width}>
        <div className="flow-scroll">
          <div
            ref={box}
            className="flow-picture"
            style={isEnlarged && width ? { width: width * 1.25 } : { maxWidth: width }}
          />
        </div>
      </div>
      {width && (
        <figcaption>
          {used.map((mark) => (
            <span key={mark}>
              <svg className={`flow-badge flow-${mark}`} viewBox="-11 -11 22 22" aria-hidden>
                <circle r="10" />
                <path d={MARKS[mark].sign} />
              </svg>
              {MARKS[mark].label}
            </span>
          ))}
          <Button
            size="small"
            type="text"
            icon={isEnlarged ? <ZoomOutOutlined aria-hidden /> : <ZoomInOutlined aria-hidden />}
            onClick={() => setEnlarged(!isEnlarged)}
          >
            {isEnlarged ? t("显示全图") : t("放大")}
          </Button>
        </figcaption>
      )}
    </figure>
  );
}
