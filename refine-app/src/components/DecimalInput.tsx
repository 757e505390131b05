import { Input, type InputProps } from "antd";
import { useState } from "react";

import { fromPercent, toPercent } from "./decimals";

type Props = Omit<InputProps, "value" | "onChange"> & {
  value?: string | number | null;
  onChange?: (value: string | null) => void;
};

/** Holds text as typed. antd's InputNumber would round or drop a bad figure without a word. */
export function DecimalInput({ value, onChange, ...rest }: Props) {
  return (
    <Input
      inputMode="decimal"
      autoComplete="off"
      className="figure-input"
      {...rest}
      value={value ?? ""}
      onChange={(event) => onChange?.(event.target.value || null)}
    />
  );
}

/** The value is a fraction, and the user types a percentage. */
export function RateInput({ value, onChange, ...rest }: Props) {
  // "1." and "1.0" are one fraction, so the text cannot be worked out from the value while it is being typed.
  const [typed, setTyped] = useState("");
  const fraction = String(value ?? "");
  return (
    <DecimalInput
      suffix="%"
      {...rest}
      value={fromPercent(typed) === fraction ? typed : toPercent(fraction)}
      onChange={(text) => {
        setTyped(text ?? "");
        onChange?.(text && fromPercent(text));
      }}
    />
  );
}
