import { Blank, Figure, FileList, Money, Rate, RichText } from "@/components";
import type { FieldMeta, Upload } from "@/generated/types";
import { t } from "@/locales";

import { isTime, read } from "../meta";

/** A key that travels without its label finds it among the field's options. */
function labelled({ options }: FieldMeta, value: unknown): unknown {
  if (!options || value == null) return value;
  return [value]
    .flat()
    .map((key) => options.find((option) => option.value === key)?.label ?? String(key))
    .join(",");
}

/** A field of a record, for reading. An id or a key shows as its label, never as itself. */
export function FieldValue({ field, record }: { field: FieldMeta; record: object }) {
  const value = field.labelWire ? read(record, field.labelWire) : labelled(field, read(record, field.wire));
  switch (field.widget) {
    case "money":
      return <Money value={value as string | null} />;
    case "rate":
      return <Rate value={value as string | null} />;
    case "number":
    case "integer":
      return <Figure value={value as string | null} />;
    case "richtext":
      return <RichText html={value as string | null} />;
    case "files":
      return <FileList files={value as Upload[] | null} thumbnails={field.upload?.policy === "photo"} />;
  }
  if (value == null || value === "" || typeof value === "object") return <Blank />;
  if (typeof value === "boolean") return value ? t("是") : <span className="muted">{t("否")}</span>;
  const text = field.multiple ? String(value).replaceAll(",", t("、")) : String(value);
  return <span className={isTime(field) ? "nowrap" : "multiline"}>{text}</span>;
}
