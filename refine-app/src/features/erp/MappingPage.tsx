import { Alert, App, Button, Card, Form, Input, Tabs } from "antd";
import { useState } from "react";
import { useParams } from "react-router";

import { Loaded, Page, showErrors, useLeaveGuard } from "@/components";
import { FormGrid } from "@/crud";
import type { ErpMapping, ErpMappingGroup } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery, useSession } from "@/providers";

import { TrialButton } from "./TrialButton";

/** By group, and then by the rest of the item's key. */
type Settings = Record<string, Record<string, string>>;

const pathOf = (key: string) => key.split(".") as [group: string, name: string];

export default function MappingPage() {
  const query = useApiQuery("erp/connection/mapping", { id: Number(useParams().id) }, { snapshot: true });
  return <Loaded query={query}>{(mapping) => <Mapping mapping={mapping} />}</Loaded>;
}

function Mapping({ mapping: { id, name, groups, ...opened } }: { mapping: ErpMapping }) {
  const [form] = Form.useForm<Settings>();
  const [tab, setTab] = useState(groups[0]!.name);
  const [version, setVersion] = useState(opened.version);
  const [isDirty, setDirty] = useState(false);
  const { can } = useSession();
  const { message } = App.useApp();
  const mayEdit = can("erpconnection_edit");
  useLeaveGuard(isDirty);

  const saving = useApiMutation("erp/connection/saveMapping", {
    success: t("保存成功"),
    onSuccess(saved) {
      setVersion(saved.version);
      setDirty(false);
    },
    onError(error) {
      const [key] = Object.keys(error.errors);
      if (key?.includes(".")) setTab(pathOf(key)[0]);
      showErrors(form, error);
    },
  });
  function save() {
    const keys = groups.flatMap((group) => group.items.map((item) => item.key));
    const settings = Object.fromEntries(keys.map((key) => [key, form.getFieldValue(pathOf(key))]));
    saving.mutate({ body: { id, version, settings } });
  }
  function restoreDefaults() {
    const { items } = groups.find((group) => group.name === tab)!;
    form.setFields(items.map((item) => ({ name: pathOf(item.key), value: item.default, errors: [] })));
    setDirty(true);
    void message.info(t("本页已填入默认值，保存后生效"));
  }

  const footer = (
    <>
      {can("erpconnection_test") && <TrialButton connection={{ id, name }} disabled={isDirty} />}
      {mayEdit && <Button onClick={restoreDefaults}>{t("本页恢复默认")}</Button>}
      {mayEdit && (
        <Button type="primary" loading={saving.isPending} onClick={save}>
          {t("保存")}
        </Button>
      )}
    </>
  );
  const tabs = groups.map((group) => ({
    key: group.name,
    label: group.title,
    forceRender: true,
    children: <Items group={group} />,
  }));
  return (
    <Page title={t("接口映射")} subtitle={name} back="/erp/connection" footer={footer}>
      <Alert
        type="info"
        showIcon
        message={t("请按 ERP 的接口文档填写。嵌套字段用英文句点连接，多个取值用逗号分隔，ERP 没有的留空。")}
      />
      <Card className="tabbed">
        <Form form={form} name="mapping" layout="vertical" disabled={!mayEdit} onValuesChange={() => setDirty(true)}>
          <Tabs activeKey={tab} onChange={setTab} items={tabs} />
        </Form>
      </Card>
    </Page>
  );
}

function Items({ group }: { group: ErpMappingGroup }) {
  return (
    <FormGrid>
      {group.items.map((item) => (
        <Form.Item
          key={item.key}
          name={pathOf(item.key)}
          label={item.label}
          required={item.isRequired}
          initialValue={item.value}
          // A rule, so that typing clears the server's message.
          rules={[{ required: item.isRequired, message: t("请输入{label}", { label: item.label }) }]}
        >
          <Input spellCheck={false} />
        </Form.Item>
      ))}
    </FormGrid>
  );
}
