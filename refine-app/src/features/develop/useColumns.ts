import { useQuery } from "@tanstack/react-query";
import { Form, type FormInstance } from "antd";

import { usePaused } from "@/components";
import { type CodeModuleForm, Shape } from "@/generated/types";
import { api } from "@/providers";

import { isFieldName, shaping } from "./choices";

/** The columns of the form's tables, read again whenever something changes that their defaults depend on. */
export function useColumns(form: FormInstance<CodeModuleForm>) {
  const asked = usePaused(Form.useWatch((values) => JSON.stringify(questionOf(values)), { form, preserve: true }));
  const body: CodeModuleForm = JSON.parse(asked ?? "{}");
  return useQuery({
    queryKey: ["blade-develop/code/columns", body],
    queryFn: () => api.post("blade-develop/code/columns", { body }),
    enabled: Boolean(body.datasourceId && body.tableName),
    placeholderData: (last) => (last?.[0]?.name === body.tableName ? last : undefined),
  });
}

function questionOf(values: CodeModuleForm): CodeModuleForm {
  const { datasourceId, tableName, tablePrefix, pkName, packageName, baseMode, shape, parentColumn } = values;
  return {
    datasourceId,
    tableName,
    tablePrefix,
    pkName,
    baseMode,
    shape,
    parentColumn,
    packageName: isFieldName(packageName ?? "") ? packageName : undefined,
    detailList: shape === Shape.MASTER ? values.detailList : [],
    columnList: shaping(values.columnList ?? []),
  };
}
