import { groupDigits, toPercent } from "./decimals";

type Props = { value: string | number | null | undefined; strong?: boolean };

/** What stands where there is no value. */
export function Blank() {
  return <span className="blank">—</span>;
}

/** Tabular figures. In a table cell they keep to the right. */
export function Figure({ value, strong, places }: Props & { places?: number }) {
  return (
    <span className={strong ? "figure figure-strong" : "figure"}>
      {value == null || value === "" ? <Blank /> : groupDigits(value, places)}
    </span>
  );
}

export function Money(props: Props) {
  return <Figure {...props} places={2} />;
}

export function Rate({ value, strong }: Props) {
  return <Figure value={value == null || value === "" ? null : `${toPercent(String(value))}%`} strong={strong} />;
}
