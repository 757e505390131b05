import "./develop.css";

import { Alert, Button, Card, Form } from "antd";

import { showErrors } from "@/components";
import { FieldItem, fieldOf, FormGrid } from "@/crud";
import { type DataSource, type DataSourceForm, Driver } from "@/generated/types";
import { t } from "@/locales";

import { driverOf, EXAMPLES, successOf, useConnectionTest } from "./connection";
import { type Editing, FormFrame, LoadedForm } from "./FormFrame";
import { SOURCES } from "./places";

const CONNECTION = ["driverClass", "url", "username", "password"] as const;
const MAY_HOLD_CREDENTIALS = /@|[?&](user|username|password)=/;

export default function SourcePage() {
  return <LoadedForm place={SOURCES} form={SourceForm} />;
}

function SourceForm(editing: Editing<DataSource>) {
  const { meta, record } = editing;
  const [form] = Form.useForm<DataSourceForm>();
  const driver = Form.useWatch("driverClass", form) ?? record?.driverClass ?? Driver.MYSQL;
  const test = useConnectionTest();
  const hasPassword = record !== undefined && record.driverClass !== Driver.SQLITE;

  function onChange(changed: DataSourceForm) {
    if (CONNECTION.some((name) => name in changed)) test.reset();
    const typed = changed.url && driverOf(changed.url);
    if (typed) form.setFieldValue("driverClass", typed);
  }

  async function testConnection() {
    const values = await form.validateFields([...CONNECTION]).catch(() => null);
    if (values) test.mutate({ ...values, id: record?.id }, { onError: (error) => showErrors(form, error) });
  }

  // The server takes them from the URL too, and knows better whether they are there.
  const needed = (message: string) => [
    () => ({ required: !MAY_HOLD_CREDENTIALS.test(form.getFieldValue("url") ?? ""), message }),
  ];
  const testButton = (
    <Button loading={test.isPending} onClick={testConnection}>
      {t("测试连接")}
    </Button>
  );
  return (
    <FormFrame
      {...editing}
      form={form}
      initial={{ driverClass: Driver.MYSQL }}
      onChange={onChange}
      buttons={testButton}
    >
      <Card>
        <FormGrid>
          <FieldItem field={fieldOf(meta, "name")} />
          <FieldItem field={fieldOf(meta, "driverClass")} />
          <FieldItem
            field={fieldOf(meta, "url")}
            className="form-wide"
            placeholder={EXAMPLES[driver]}
            extra={
              driver === Driver.SQLITE
                ? t("服务器上的文件，请写绝对路径。只读打开，不会创建或修改")
                : t("JDBC 地址或普通地址均可。只读取表结构，建议使用只读账号")
            }
          />
          {driver !== Driver.SQLITE && (
            <>
              <FieldItem field={fieldOf(meta, "username")} required rules={needed(t("请输入用户名"))} />
              <FieldItem
                field={fieldOf(meta, "password")}
                required={!hasPassword}
                rules={hasPassword ? [] : needed(t("请输入密码"))}
                placeholder={hasPassword ? t("不修改请留空") : undefined}
                extra={t("加密保存，不再显示。更换主机或端口后须重新输入")}
              />
            </>
          )}
          <FieldItem field={fieldOf(meta, "remark")} />
        </FormGrid>
        {test.data && <Alert type="success" showIcon message={successOf(test.data)} />}
        {test.error && <Alert type="error" showIcon message={test.error.message} />}
      </Card>
    </FormFrame>
  );
}
