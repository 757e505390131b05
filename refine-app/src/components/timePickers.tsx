import { DatePicker } from "antd";
import dayjs, { type Dayjs } from "dayjs";
import dayjsConfig from "rc-picker/es/generate/dayjs";
import { type ComponentProps, useMemo } from "react";

import { t } from "@/locales";
import { DATE, now, TIME, toDayjs } from "@/providers/time";

const parse = (text: string, formats: string[]) =>
  formats.map((format) => dayjs.utc(text, format, true)).find((time) => time.isValid()) ?? null;

/** antd's picker on the server's clock: "today" is Shanghai's, whatever the browser's zone. */
const Picker = DatePicker.generatePicker<Dayjs>({
  ...dayjsConfig,
  getNow: () => toDayjs(now()),
  getFixedDate: (text) => dayjsConfig.getFixedDate(text).utc(true),
  locale: {
    ...dayjsConfig.locale,
    parse: (_locale, text, formats) => parse(text, formats),
  },
});

const DAYS = [DATE, "YYYY-M-D", "YYYY/MM/DD", "YYYY/M/D"];
const TIMES = [" HH:mm:ss", " H:mm:ss", " HH:mm", " H:mm", ""].flatMap((clock) => DAYS.map((day) => day + clock));

type Passed = "id" | "disabled" | "placeholder" | "status" | "size" | "allowClear" | "presets";
type Props = Pick<ComponentProps<typeof Picker>, Passed> & {
  value?: string | null;
  onChange?: (value: string | null) => void;
  dateOnly?: boolean;
  /** Days before this time cannot be picked. */
  min?: string;
};

export function TimePicker({ value, onChange, dateOnly, min, ...rest }: Props) {
  const format = dateOnly ? DATE : TIME;

  // The picker drops text in any other format. Given these too, it would rewrite a time that is half typed.
  function keepTyped(input: EventTarget) {
    const text = input instanceof HTMLInputElement ? input.value.trim() : "";
    const time = parse(text, dateOnly ? DAYS : TIMES);
    if (time && time.format(format) !== text) onChange?.(time.format(format));
  }

  return (
    <Picker
      {...rest}
      className="full-width"
      classNames={{ popup: { root: "time-popup" } }}
      placeholder={rest.placeholder ?? (dateOnly ? t("请选择日期") : t("请选择时间"))}
      format={format}
      onBlur={(event) => keepTyped(event.target)}
      onKeyDown={(event) => event.key === "Enter" && keepTyped(event.target)}
      showTime={!dateOnly}
      // Otherwise a time that is typed, and then tabbed away from, is silently dropped.
      needConfirm={false}
      minDate={min ? toDayjs(min).startOf("day") : undefined}
      value={value ? toDayjs(value) : null}
      onChange={(time) => onChange?.((time as Dayjs | null)?.format(format) ?? null)}
    />
  );
}

export type DateRange = [from: string | undefined, to: string | undefined];

type RangeProps = {
  id?: string;
  value?: DateRange;
  onChange?: (value: DateRange) => void;
  /** Picks months, as `2025-03`. */
  months?: boolean;
};

const dayOf = (text?: string) => (text && toDayjs(text).isValid() ? toDayjs(text) : null);

export function RangePicker({ id, value: [from, to] = [undefined, undefined], onChange, months }: RangeProps) {
  const format = months ? "YYYY-MM" : DATE;
  // A new array would make the picker drop what is being typed.
  const days = useMemo((): [Dayjs | null, Dayjs | null] => [dayOf(from), dayOf(to)], [from, to]);
  return (
    <Picker.RangePicker
      id={id}
      className="full-width"
      classNames={{ popup: { root: "time-popup" } }}
      allowEmpty
      picker={months ? "month" : "date"}
      value={days}
      onChange={(picked) => onChange?.([picked?.[0]?.format(format), picked?.[1]?.format(format)])}
    />
  );
}
