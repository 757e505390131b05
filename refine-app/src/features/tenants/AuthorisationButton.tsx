import { Button, Form, Modal } from "antd";
import { useState } from "react";

import { showErrors } from "@/components";
import { FieldItem, fieldOf, useMeta } from "@/crud";
import type { WithSelected } from "@/crud/pages/place";
import type { Tenant } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

type Values = { accountNumber: number; expireTime?: string };

export function AuthorisationButton({ withSelected }: { withSelected: WithSelected<Tenant> }) {
  const [tenants, setTenants] = useState<Tenant[]>();
  return (
    <>
      <Button onClick={withSelected(setTenants)}>{t("授权配置")}</Button>
      {tenants && <Dialog tenants={tenants} onClose={() => setTenants(undefined)} />}
    </>
  );
}

function Dialog({ tenants, onClose }: { tenants: Tenant[]; onClose: () => void }) {
  const [form] = Form.useForm<Values>();
  const meta = useMeta("blade-system/tenant").data!;
  const save = useApiMutation("blade-system/tenant/setting", {
    success: t("配置成功!"),
    onSuccess: onClose,
    onError: (error) => showErrors(form, error),
  });
  const ids = tenants.map((each) => each.id);
  const limit = fieldOf(meta, "accountNumber");
  return (
    <Modal
      open
      width={440}
      title={t("授权配置")}
      maskClosable={false}
      okText={t("保存")}
      okButtonProps={{ htmlType: "submit", form: "authorisation" }}
      confirmLoading={save.isPending}
      onCancel={onClose}
    >
      <p>{tenants.map((each) => each.tenantName).join(t("、"))}</p>
      <Form<Values>
        name="authorisation"
        form={form}
        layout="vertical"
        initialValues={tenants.length === 1 ? tenants[0] : undefined}
        onFinish={(values) => save.isPending || save.mutate({ query: { ...values, ids } })}
      >
        <FieldItem field={limit && { ...limit, required: true }} />
        <FieldItem field={fieldOf(meta, "expireTime")} />
      </Form>
    </Modal>
  );
}
