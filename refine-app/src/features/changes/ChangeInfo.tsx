import "@/features/projects/projects.css";

import { Loaded } from "@/components";
import { RecordDescriptions, useMeta } from "@/crud";
import { Section } from "@/features/projects/ProjectFrame";
import type { ProjectChange } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { ChangeBody } from "./ChangeBody";

export function ChangeInfo({ change }: { change: ProjectChange }) {
  const fields = [
    "projectId",
    "changeTitle",
    "createUser",
    change.publishTime ? "publishTime" : "createTime",
    ...(change.changedEnclosure?.length ? ["changedEnclosure"] : []),
  ];
  return (
    <>
      <Loaded query={useMeta("projectChange")} inline>
        {(meta) => <RecordDescriptions meta={meta} record={change} fields={fields} />}
      </Loaded>
      <Section title={t("变更内容")}>
        <ChangeBody change={change} />
      </Section>
    </>
  );
}

export function ReviewedChange({ id }: { id: number }) {
  return (
    <Loaded query={useApiQuery("projectChange/detail", { id })} inline>
      {(change) => <ChangeInfo change={change} />}
    </Loaded>
  );
}
