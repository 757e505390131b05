import type { FormInstance } from "antd";

import type { ApiError } from "@/providers/http";

/** Puts each of the server's messages under its field, and brings the first into view. */
export function showErrors(form: FormInstance, error: ApiError): void {
  const fields = Object.entries(error.errors).map(([path, message]) => ({
    name: path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    errors: [message],
  }));
  const earlier = form.getFieldsError().filter(({ errors }) => errors.length > 0);
  form.setFields([...earlier.map(({ name }) => ({ name, errors: [] })), ...fields]);
  if (fields[0]) form.scrollToField(fields[0].name, { block: "center" });
}
