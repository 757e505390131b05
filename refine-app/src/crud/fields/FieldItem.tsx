import { Form, type FormItemProps } from "antd";
import type { ReactElement, ReactNode } from "react";

import type { FieldMeta } from "@/generated/types";

import { isWide } from "../meta";
import { FieldInput, type FieldInputProps } from "./FieldInput";
import { forRecord, problemWith } from "./rules";

type Props = Omit<FormItemProps, "children"> &
  Pick<FieldInputProps, "path" | "record" | "disabled" | "placeholder"> & {
    /** Nothing is drawn for undefined, which is how `fieldOf` reports a hidden field. */
    field: FieldMeta | undefined;
    /** A control of your own, in place of the field's. */
    children?: ReactElement;
  };

/** An antd form item with the field's name, label, help and rules. */
export function FieldItem({ field: given, path, record, disabled, placeholder, rules = [], children, ...item }: Props) {
  if (!given) return null;
  const field = forRecord(given, record);
  const validator = async (_rule: unknown, value: unknown) => {
    const problem = problemWith(field, value);
    if (problem) throw new Error(problem);
  };
  return (
    <Form.Item
      name={field.wire}
      label={field.label}
      extra={field.help}
      required={field.required}
      className={isWide(field) ? "form-wide" : undefined}
      rules={[{ validator }, ...rules]}
      {...item}
    >
      {children ?? <FieldInput {...{ field, path, record, disabled, placeholder }} />}
    </Form.Item>
  );
}

/** Lays the items of a vertical form out in as many columns as fit. */
export function FormGrid({ children }: { children: ReactNode }) {
  return <div className="form-grid">{children}</div>;
}
