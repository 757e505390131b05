import { Button, type ButtonProps } from "antd";
import type { ComponentType } from "react";
import { useNavigate } from "react-router";

import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { pageOf } from "./addresses";
import { isUnaccepted } from "./standing";

/** Where reopening is the project's next move, `NextMove` has the button. */
export function ReopenButton({ project, as: Control = Button }: { project: Project; as?: ComponentType<ButtonProps> }) {
  const navigate = useNavigate();
  const { can } = useSession();
  if (!project.actions.includes("reopen") || !can("project_add") || isUnaccepted(project)) return null;
  return <Control onClick={() => navigate(pageOf.reopen(project.id))}>{t("重开比价")}</Control>;
}
