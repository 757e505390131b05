import { WarningOutlined } from "@ant-design/icons";
import { Alert, Button, Card, Tabs } from "antd";
import { useState } from "react";

import { Blank, Page } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import { ProgressDialog } from "@/features/workflow/ProgressDialog";
import { StandingTag } from "@/features/workflow/StandingTag";
import type { ApprovalInstance } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { AssignDialog, CancelDialog, ReassignDialog } from "./interventions";
import { StateTag } from "./StateTag";

type Open = { dialog: "progress" | "assign" | "cancel"; instance: ApprovalInstance } | { dialog: "reassign" };

const PATH = "blade-flow/follow";

function Handlers({ assigneeName, isStranded }: ApprovalInstance) {
  if (!isStranded) return assigneeName || <Blank />;
  return (
    <>
      {assigneeName}{" "}
      <StateTag color="red" icon={<WarningOutlined aria-hidden />}>
        {t("无人可办")}
      </StateTag>
    </>
  );
}

export default function FollowPage() {
  const mayAssign = useSession().can("flow_follow_assign");
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const holders = useApiQuery("blade-flow/follow/holders", undefined, { enabled: mayAssign });
  const absent = holders.data?.filter(({ isAble, taskCount }) => !isAble && taskCount > 0) ?? [];

  const rowButtons = (instance: ApprovalInstance) => (
    <>
      <RowButton onClick={() => setOpen({ dialog: "progress", instance })}>{t("审核进度")}</RowButton>
      {instance.actions.includes("assign") && (
        <RowButton onClick={() => setOpen({ dialog: "assign", instance })}>{t("指派")}</RowButton>
      )}
      {instance.actions.includes("cancel") && (
        <RowButton danger onClick={() => setOpen({ dialog: "cancel", instance })}>
          {t("撤销")}
        </RowButton>
      )}
    </>
  );
  const running = (
    <ResourceTable<ApprovalInstance>
      path={PATH}
      url="running"
      filters={{ isRunning: true }}
      columns={[
        "verifyName",
        "category",
        "taskName",
        { wire: "assigneeName", render: (row) => <Handlers {...row} /> },
        "startUserId",
        "startTime",
      ]}
      rowButtons={rowButtons}
      empty={t("没有进行中的审批")}
    />
  );
  const finished = (
    <ResourceTable<ApprovalInstance>
      path={PATH}
      url="finished"
      filters={{ isRunning: false }}
      columns={[
        "verifyName",
        "category",
        { wire: "verifyStatus", render: (row) => <StandingTag of={row} /> },
        "startUserId",
        "startTime",
        "endTime",
      ]}
      rowButtons={rowButtons}
    />
  );
  return (
    <Page
      title={t("流程跟踪")}
      extra={mayAssign && <Button onClick={() => setOpen({ dialog: "reassign" })}>{t("人员交接")}</Button>}
    >
      {absent.length > 0 && (
        <Alert
          type="warning"
          showIcon
          message={t("{names}已不能审批，但仍有待办，请办理人员交接。", {
            names: absent.map(({ name }) => name).join(t("、")),
          })}
        />
      )}
      <Card className="tabbed">
        <Tabs
          destroyOnHidden
          items={[
            { key: "running", label: t("审批中"), children: running },
            { key: "finished", label: t("已结束"), children: finished },
          ]}
        />
      </Card>
      {open?.dialog === "progress" && <ProgressDialog processInstanceId={open.instance.id} onClose={close} />}
      {open?.dialog === "assign" && <AssignDialog instance={open.instance} onClose={close} />}
      {open?.dialog === "cancel" && <CancelDialog instance={open.instance} onClose={close} />}
      {open?.dialog === "reassign" && <ReassignDialog onClose={close} />}
    </Page>
  );
}
