import { Form } from "antd";

import { FormDialog } from "@/components/FormDialog";
import type { FlowCategory, FlowDefinition } from "@/generated/types";
import { t } from "@/locales";
import { api, useSession } from "@/providers";

import { PeopleSelect } from "./PeopleSelect";

type Values = { reviewers: { userIds: number[] }[] };

export function ReviewersDialog({ category, onClose }: { category: FlowCategory; onClose: () => void }) {
  const { user } = useSession();
  const { slots, inForce } = category;
  const send = ({ reviewers }: Values) =>
    api.post("blade-flow/manager/setReviewer", {
      body: {
        flowCategory: category.value as FlowDefinition["category"],
        reviewers: slots.map(({ slot }, n) => ({ slot, userIds: reviewers[n]!.userIds })),
      },
    });
  return (
    <FormDialog<Values>
      title={t("设置审核人：{category}", { category: category.label })}
      initial={{ reviewers: slots.map(({ users }) => ({ userIds: users.map(({ id }) => id) })) }}
      {...{ send, onClose }}
    >
      <p className="muted">
        {t("只用于“{tenant}”。同一级中任一人审批即可，发起人不能审批自己的申请。已到达的待办不会改派。", {
          tenant: user.tenantName,
        })}
      </p>
      {slots.map(({ slot, name, users }, n) => (
        <Form.Item
          key={slot}
          name={["reviewers", n, "userIds"]}
          label={name}
          extra={inForce && !inForce.slots.includes(slot) && t("当前流程没有用到这一级，但仍须设置，以备更换流程。")}
          rules={[{ required: true, message: t("请设置审核人") }]}
        >
          <PeopleSelect mode="multiple" known={users} />
        </Form.Item>
      ))}
    </FormDialog>
  );
}
