import { Button, Form, Input, Modal, Select } from "antd";
import { useState } from "react";

import { showErrors } from "@/components";
import { usePaused } from "@/components/usePaused";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery, useSession } from "@/providers";

import { LONGEST_COMMENT } from "./limits";

type Props = { review: ReviewProgress; taskId: number; onDone: () => void };

export function HandOverButton({ review, taskId, onDone }: Props) {
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const [form] = Form.useForm<{ userId: number; comment?: string }>();
  const keyword = usePaused(typed);
  const colleagues = useApiQuery("blade-flow/work/colleagues", { keyword }, { enabled: isOpen, keepPrevious: true });
  const handOver = useApiMutation("blade-flow/work/transfer-task", {
    success: t("已转交"),
    refetch: false,
    onSuccess: onDone,
    onError: (error) => showErrors(form, error),
  });
  const options = colleagues.data
    ?.filter(({ id }) => id !== user.id && id !== review.startUserId)
    .map(({ id, name, account }) => ({ value: id, label: t("{name}（{account}）", { name, account }) }));
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("转交")}</Button>
      <Modal
        open={isOpen}
        title={t("转交给同事")}
        okButtonProps={{ loading: handOver.isPending }}
        onOk={form.submit}
        onCancel={() => setOpen(false)}
      >
        <Form
          name="handover"
          form={form}
          layout="vertical"
          onFinish={(values) => handOver.mutate({ body: { ...values, taskId } })}
        >
          <Form.Item
            name="userId"
            label={t("接手人")}
            extra={t("接手人将能看到此事项，并代替你审批。")}
            rules={[{ required: true, message: t("请选择接手人") }]}
          >
            <Select
              showSearch
              filterOption={false}
              loading={colleagues.isFetching}
              options={options}
              onSearch={setTyped}
            />
          </Form.Item>
          <Form.Item name="comment" label={t("说明")}>
            <Input.TextArea rows={2} count={{ show: true, max: LONGEST_COMMENT }} />
          </Form.Item>
        </Form>
      </Modal>
    </>
  );
}
