/** The dialogs with which an admin steps into running reviews. */

import { App, Checkbox, Form, Input, Select } from "antd";

import { FormDialog } from "@/components/FormDialog";
import { LONGEST_COMMENT } from "@/features/workflow/limits";
import type { ApprovalInstance, Cancellation, Reassignment, TaskAssignment } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery } from "@/providers";

import { labelOf, PeopleSelect } from "./PeopleSelect";

type Props = { instance: ApprovalInstance; onClose: () => void };

const remark = <Input.TextArea rows={2} count={{ show: true, max: LONGEST_COMMENT }} />;

export function CancelDialog({ instance, onClose }: Props) {
  return (
    <FormDialog<Pick<Cancellation, "deleteReason">>
      title={t("撤销审批：{name}", { name: instance.verifyName })}
      danger
      send={(values) =>
        api.post("blade-flow/follow/delete-process-instance", { body: { ...values, processInstanceId: instance.id } })
      }
      onClose={onClose}
    >
      <p className="muted">{t("将退回发起人，修改后可以重新提交。")}</p>
      <Form.Item
        name="deleteReason"
        label={t("撤销原因")}
        rules={[{ required: true, whitespace: true, message: t("请填写撤销原因") }]}
      >
        {remark}
      </Form.Item>
    </FormDialog>
  );
}

export function AssignDialog({ instance, onClose }: Props) {
  const { taskId, taskName, assigneeName } = instance;
  return (
    <FormDialog<Omit<TaskAssignment, "taskId">>
      title={t("指派：{name}", { name: instance.verifyName })}
      send={(values) => api.post("blade-flow/follow/assign", { body: { ...values, taskId: taskId! } })}
      onClose={onClose}
    >
      <p className="muted">
        {t("“{step}”将改由所选的人办理，其中任一人审批即可。原办理人：{names}", {
          step: taskName,
          names: assigneeName || t("无"),
        })}
      </p>
      <Form.Item name="userIds" label={t("接手人")} rules={[{ required: true, message: t("请选择接手人") }]}>
        <PeopleSelect mode="multiple" except={[instance.startUserId]} />
      </Form.Item>
      <Form.Item name="comment" label={t("说明")}>
        {remark}
      </Form.Item>
    </FormDialog>
  );
}

export function ReassignDialog({ onClose }: { onClose: () => void }) {
  const { message } = App.useApp();
  const holders = useApiQuery("blade-flow/follow/holders");
  const options = holders.data?.map((holder) => ({
    value: holder.id,
    label: t("{who}：{tasks} 项待办，{slots} 个审核级别", {
      who: labelOf(holder),
      tasks: holder.taskCount,
      slots: holder.slotCount,
    }),
  }));

  async function send(body: Reassignment) {
    const { taskCount: tasks, slotCount: slots } = await api.post("blade-flow/follow/reassign", { body });
    void message.success(t("已交接 {tasks} 项待办、{slots} 个审核级别", { tasks, slots }));
  }

  return (
    <FormDialog<Reassignment>
      title={t("人员交接")}
      initial={{ withSlots: true }}
      outcome={{ success: false }}
      {...{ send, onClose }}
    >
      <p className="muted">{t("有人离职或调岗时，把其全部待办转给另一人。")}</p>
      <Form.Item name="fromUserId" label={t("原办理人")} rules={[{ required: true, message: t("请选择原办理人") }]}>
        <Select
          showSearch
          optionFilterProp="label"
          placeholder={t("请选择")}
          loading={holders.isPending}
          options={options}
          notFoundContent={holders.error?.message}
        />
      </Form.Item>
      <Form.Item name="toUserId" label={t("接手人")} rules={[{ required: true, message: t("请选择接手人") }]}>
        <PeopleSelect />
      </Form.Item>
      <Form.Item name="withSlots" valuePropName="checked">
        <Checkbox>{t("同时接替其审核人身份，以后的审批也交给接手人")}</Checkbox>
      </Form.Item>
      <Form.Item name="comment" label={t("说明")}>
        {remark}
      </Form.Item>
    </FormDialog>
  );
}
