import "./develop.css";

import { useMutation } from "@tanstack/react-query";
import { Alert, Card, Empty, Form, Radio, Select } from "antd";
import { Link } from "react-router";

import { Failure, Loading } from "@/components";
import { FieldItem, fieldOf, FormGrid } from "@/crud";
import { type CodeModule, type CodeModuleForm, Shape, type TableColumns } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery } from "@/providers";

import { type Choice, choiceOf, isFieldName } from "./choices";
import { ColumnEditor } from "./ColumnEditor";
import { DetailTables } from "./DetailTables";
import { type Editing, FormFrame, LoadedForm } from "./FormFrame";
import { NamePicker } from "./NamePicker";
import { CODES, previewRoute, SOURCES } from "./places";
import { useColumns } from "./useColumns";

export default function CodePage() {
  return <LoadedForm place={CODES} form={CodeForm} />;
}

function CodeForm({ record: stored, ...editing }: Editing<CodeModule>) {
  const { meta } = editing;
  // One that a program saved may leave its shape to the generator.
  const record = stored?.detailList.length && !stored.shape ? { ...stored, shape: Shape.MASTER } : stored;
  const [form] = Form.useForm<CodeModuleForm>();
  const sourceId = Form.useWatch("datasourceId", form);
  const tableName = Form.useWatch("tableName", form);
  const shape = Form.useWatch("shape", form);
  const sources = useApiQuery("blade-develop/datasource/select");
  const tables = useApiQuery("blade-develop/datasource/tables", { id: sourceId! }, { enabled: Boolean(sourceId) });
  const columns = useColumns(form);
  const main = columns.data?.[0];

  const suggestion = useMutation({
    mutationFn: (table: string) => api.get("blade-develop/code/suggest", { datasourceId: sourceId!, tableName: table }),
  });

  function onTablePicked(table: string) {
    // What the user typed stays; what the last table suggested goes.
    const last: CodeModuleForm = suggestion.data ?? {};
    const onSuccess = (suggested: CodeModuleForm) => {
      const typed = (["codeName", "packageName", "serviceName"] as const).flatMap((name) => {
        const value = form.getFieldValue(name);
        return value && value !== last[name] ? [[name, value]] : [];
      });
      form.setFieldsValue({ ...suggested, ...Object.fromEntries(typed) });
    };
    form.setFieldsValue({ parentColumn: null, detailList: [] });
    suggestion.mutate(table, { onSuccess });
  }

  const item = (wire: string) => <FieldItem field={fieldOf(meta, wire)} />;
  const initial = Object.fromEntries(meta.fields.map((field) => [field.wire, field.initial ?? undefined]));
  const onward = { label: t("保存并预览"), route: (id: number) => previewRoute([id]) };
  const noSource = sources.data?.length === 0 && <Link to={`${SOURCES.route}/new`}>{t("还没有数据源，去新增")}</Link>;
  const failed = [tables, columns].find((query) => query.error);
  return (
    <FormFrame<CodeModuleForm> {...{ ...editing, record, form, initial, onward }}>
      <Card title={t("数据表")}>
        <FormGrid>
          <FieldItem field={fieldOf(meta, "datasourceId")} extra={noSource}>
            <Select
              placeholder={t("请选择")}
              showSearch
              optionFilterProp="name"
              loading={sources.isPending}
              options={sources.data}
              fieldNames={{ value: "id", label: "name" }}
            />
          </FieldItem>
          <FieldItem field={fieldOf(meta, "tableName")}>
            <NamePicker among={tables.data} loading={tables.isFetching} disabled={!sourceId} onChange={onTablePicked} />
          </FieldItem>
          <FieldItem field={fieldOf(meta, "shape")}>
            <Radio.Group optionType="button" options={fieldOf(meta, "shape")?.options ?? []} />
          </FieldItem>
          {shape === Shape.TREE && (
            <FieldItem field={fieldOf(meta, "parentColumn")} normalize={(column) => column ?? null}>
              <NamePicker
                among={main?.columns}
                allowClear
                status={main && !main.pointer ? "warning" : undefined}
                placeholder={main?.pointer ? t("自动：{column}", { column: main.pointer }) : t("请选择")}
              />
            </FieldItem>
          )}
          {shape === Shape.MASTER && (
            <FieldItem
              field={fieldOf(meta, "detailList")}
              className="form-wide"
              required
              rules={[{ type: "array", required: true, message: t("主子表至少要有一张子表") }]}
            >
              <DetailTables candidates={tables.data?.filter(({ name }) => name !== tableName)} read={columns.data} />
            </FieldItem>
          )}
        </FormGrid>
        {failed?.error && <Failure error={failed.error} onRetry={() => void failed.refetch()} />}
        {!failed && suggestion.error && <Alert type="error" showIcon message={suggestion.error.message} />}
      </Card>
      <Card title={t("模块")}>
        <FormGrid>
          {item("codeName")}
          {item("packageName")}
          {item("serviceName")}
          {item("tablePrefix")}
          {item("pkName")}
          {item("apiPath")}
          {item("webPath")}
          {item("baseMode")}
          {item("wrapMode")}
        </FormGrid>
      </Card>
      <Card title={t("列设置")} extra={<span className="muted wide-only">{t("没改过的设置会跟随表结构变化")}</span>}>
        {/* Always in the form, so that the choices are saved even if the source has since stopped answering. */}
        <Form.Item
          name="columnList"
          className="column-list"
          hidden={!columns.data}
          // Or one fault would turn every cell red.
          validateStatus=""
          rules={[{ validator: async (_rule, list) => checkChoices(list ?? [], columns.data ?? []) }]}
        >
          <ColumnEditor tables={columns.data ?? []} />
        </Form.Item>
        {!columns.data &&
          (tableName && !failed ? (
            <Loading />
          ) : (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={failed ? t("未能读取表结构") : t("请先选择表")} />
          ))}
      </Card>
    </FormFrame>
  );
}

/** Only those on screen: a choice outlives its column, and then means nothing. */
function checkChoices(list: Choice[], tables: TableColumns[]): void {
  const shown = tables.flatMap((table) => table.columns.flatMap((each) => choiceOf(list, table.name, each.name) ?? []));
  for (const { columnName: column, skip, widget, dictionary, name } of shown) {
    if (!skip && widget === "dictionary" && !dictionary) throw new Error(t("请为列 {column} 选择字典", { column }));
    if (name && !isFieldName(name))
      throw new Error(t("列 {column} 的字段名须以小写字母开头，只含小写字母、数字和下划线", { column }));
  }
}
