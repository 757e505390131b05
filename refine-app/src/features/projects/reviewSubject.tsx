import "./projects.css";

import type { ReactNode } from "react";

import { Loaded } from "@/components";
import type { ReviewSubject, ReviewTab } from "@/features/workflow/subjects";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { pageOf } from "./addresses";
import { ProjectInfo } from "./ProjectInfo";

export function WithProject({ id, children }: { id: number; children: (project: Project) => ReactNode }) {
  return (
    <Loaded query={useApiQuery("project/detail", { id })} inline>
      {children}
    </Loaded>
  );
}

export const infoTab = (id: number): ReviewTab => ({
  key: "project",
  label: t("项目信息"),
  children: <WithProject id={id}>{(project) => <ProjectInfo project={project} />}</WithProject>,
});

export const subject: ReviewSubject = { category: "flow_4", tabs: (id) => [infoTab(id)], page: pageOf.detail };
