import { Button, type ButtonProps } from "antd";
import type { ComponentType } from "react";
import { useNavigate } from "react-router";

import { useConfirm } from "@/components";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation } from "@/providers";

import { pageOf } from "./addresses";
import { useViewer } from "./useViewer";

type Props = {
  project: Project;
  /** `RowButton` in a table. */
  as?: ComponentType<ButtonProps>;
  /** Between one project's pages, so that "back" still leads to the list. */
  replace?: boolean;
};

function Primary(props: ButtonProps) {
  return <Button type={props.danger ? "default" : "primary"} {...props} />;
}

/** The button for the viewer's next move, if it is theirs. An invitation also gets its refusal. */
export function NextMove({ project, as: Control = Primary, replace }: Props) {
  const { move } = useViewer().nextStepOf(project);
  const navigate = useNavigate();
  const confirm = useConfirm();
  const query = { projectId: project.id };
  const publish = useApiMutation("project/publish", {
    success: (sent) => (sent.publishTime ? t("发布成功，请前往项目列表查看!") : t("已提交审批，通过后自动发布")),
  });
  const decline = useApiMutation("projectSupplier/reject");
  const join = useApiMutation("projectSupplier/accept", {
    success: t("正在前往【我参与的】进行报价"),
    onSuccess: () => navigate(pageOf.quote(project.id), { replace }),
  });
  if (!move) return null;

  async function act() {
    if (!move) return;
    if ("to" in move) await navigate(move.to, { replace });
    else if (move.call === "join") join.mutate({ query });
    else if (await confirm(t("确定提交并发布吗?")))
      publish.mutate({ query: { id: project.id, version: project.version } });
  }
  async function refuse() {
    const question = { content: t("拒绝后不能再参与本项目，除非采购方重新邀请。"), danger: true };
    if (await confirm(t("确定拒绝本次邀请?"), question)) decline.mutate({ query });
  }
  return (
    <>
      <Control loading={publish.isPending || join.isPending} onClick={act}>
        {move.label}
      </Control>
      {project.actions.includes("decline") && (
        <Control danger loading={decline.isPending} onClick={refuse}>
          {t("拒绝邀请")}
        </Control>
      )}
    </>
  );
}
