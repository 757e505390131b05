import { Button, Form, Input } from "antd";
import { useState } from "react";

import { FormDialog } from "@/components/FormDialog";
import { PeopleSelect } from "@/features/flows/PeopleSelect";
import type { ReviewProgress } from "@/generated/types";
import { t } from "@/locales";
import { api, useSession } from "@/providers";

import { LONGEST_COMMENT } from "./limits";

type Props = { review: ReviewProgress; taskId: number; onDone: () => void };

export function HandOverButton({ review, taskId, onDone }: Props) {
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("转交")}</Button>
      {isOpen && (
        <FormDialog<{ userId: number; comment?: string }>
          title={t("转交给同事")}
          send={(values) => api.post("blade-flow/work/transfer-task", { body: { ...values, taskId } })}
          outcome={{ success: t("已转交"), refetch: false, onSuccess: onDone }}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="userId"
            label={t("接手人")}
            extra={t("接手人将能看到此事项，并代替你审批。")}
            rules={[{ required: true, message: t("请选择接手人") }]}
          >
            <PeopleSelect except={[user.id, review.startUserId]} />
          </Form.Item>
          <Form.Item name="comment" label={t("说明")}>
            <Input.TextArea rows={2} count={{ show: true, max: LONGEST_COMMENT }} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
