/** The only file that imports echarts, and only the parts that bars need. Floats size the bars, and are never shown. */

import { theme } from "antd";
import { BarChart as Bars, type BarSeriesOption } from "echarts/charts";
import {
  GridComponent,
  type GridComponentOption,
  TooltipComponent,
  type TooltipComponentOption,
} from "echarts/components";
import { type ComposeOption, init, use as register } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { useEffect, useRef } from "react";

import { groupDigits, useIsPhone, useIsShown } from "@/components";
import type { SpendShare } from "@/generated/types";
import { language } from "@/locales/language";

register([Bars, GridComponent, TooltipComponent, SVGRenderer]);

type Option = ComposeOption<BarSeriesOption | GridComponentOption | TooltipComponentOption>;
type Props = { shares: SpendShare[]; isAcross: boolean; onPick?: (share: SpendShare) => unknown };

const brief = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 4 });

/** An element, since echarts would read text as HTML. */
function tipOf({ name, taxTotalPrice }: SpendShare): HTMLElement {
  const tip = document.createElement("div");
  tip.className = "multiline";
  tip.textContent = `${name}\n${groupDigits(taxTotalPrice, 2)}`;
  return tip;
}

export default function BarChart({ shares, isAcross, onPick }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  useEffect(() => void (pick.current = onPick));
  const { token } = theme.useToken();
  const [isShown, isPhone] = [useIsShown(), useIsPhone()];

  useEffect(() => {
    if (!box.current || !isShown) return;
    const label = { color: token.colorTextDescription, fontFamily: token.fontFamily };
    const names = {
      type: "category",
      data: shares.map((share) => share.name),
      inverse: isAcross,
      axisLine: { lineStyle: { color: token.colorBorder } },
      axisLabel: { ...label, width: isPhone ? 96 : 180, overflow: "truncate" },
    } as const;
    const amounts = {
      type: "value",
      splitNumber: isAcross ? 3 : 5,
      axisLabel: { ...label, hideOverlap: true, formatter: (yuan: number) => brief.format(yuan) },
      splitLine: { lineStyle: { color: token.colorBorderSecondary } },
    } as const;
    const option: Option = {
      animation: false,
      grid: { top: 12, right: 20, bottom: 0, left: 0 },
      xAxis: isAcross ? amounts : names,
      yAxis: isAcross ? names : amounts,
      tooltip: { confine: true, formatter: (bar) => tipOf(shares[[bar].flat()[0]!.dataIndex]!) },
      series: {
        type: "bar",
        data: shares.map((share) => Number(share.taxTotalPrice)),
        color: token.colorPrimary,
        barMaxWidth: isAcross ? 20 : 32,
        cursor: pick.current ? "pointer" : "default",
      },
    };
    const chart = init(box.current, null, { renderer: "svg" });
    chart.setOption(option);
    chart.on("click", ({ dataIndex }) => void pick.current?.(shares[dataIndex]!));
    const sizes = new ResizeObserver(() => chart.resize());
    sizes.observe(box.current);
    return () => {
      sizes.disconnect();
      chart.dispose();
    };
  }, [shares, isAcross, isShown, isPhone, token]);

  // The table beside it says the same to a screen reader.
  return <div ref={box} aria-hidden />;
}
