import { useQuery } from "@tanstack/react-query";
import { Button, Form, Modal } from "antd";

import { showErrors } from "@/components";
import type { FlowModel } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiMutation } from "@/providers";

import { CheckReport } from "./CheckReport";
import { Deployed, type Target, TargetFields } from "./deploying";
import { inDesignersWords } from "./elements";

export function DeployDialog({ model, onClose }: { model: FlowModel; onClose: () => void }) {
  const [form] = Form.useForm<Target>();
  const category = Form.useWatch("category", form) ?? model.category;
  const deploy = useApiMutation("blade-flow/model/deploy", {
    success: false,
    onError: (error) => showErrors(form, error),
  });
  const check = useQuery({
    queryKey: ["flow model check", model.id, category],
    async queryFn() {
      const { xml } = await api.get("blade-flow/model/diagram", { id: model.id });
      return api.post("blade-flow/model/check", { body: { xml, category } });
    },
    gcTime: 0,
  });
  return (
    <Modal
      open
      width={760}
      title={t("部署“{name}”", { name: model.name })}
      okText={t("部署")}
      okButtonProps={{ loading: deploy.isPending, disabled: !check.isSuccess }}
      footer={deploy.data ? null : undefined}
      maskClosable={false}
      onOk={form.submit}
      onCancel={onClose}
    >
      {deploy.data && (
        <Deployed outcome={deploy.data} onLeave={onClose}>
          <Button onClick={onClose}>{t("关闭")}</Button>
        </Deployed>
      )}
      <Form<Target>
        name="deployment"
        form={form}
        layout="vertical"
        hidden={deploy.isSuccess}
        initialValues={{ category: model.category }}
        onFinish={(target) => deploy.mutate({ body: { ...target, modelId: model.id } })}
      >
        <TargetFields />
        <CheckReport query={check} reword={inDesignersWords} />
      </Form>
    </Modal>
  );
}
