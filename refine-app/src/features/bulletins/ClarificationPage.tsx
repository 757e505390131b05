import { Card } from "antd";

import { Loaded, Page } from "@/components";
import { RecordDescriptions, useMeta } from "@/crud";
import { pageOf } from "@/features/projects/addresses";
import { useApiQuery } from "@/providers";

import { clarificationPage } from "./addresses";
import { PaperButtons } from "./PaperButtons";
import { ClarificationTag } from "./tags";
import { useIds } from "./useIds";

const FIELDS = ["projectId", "createUser", "publishTime", "clarification", "enclosure"];

export default function ClarificationPage() {
  const meta = useMeta("projectClarify");
  return (
    <Loaded query={useApiQuery("projectClarify/detail", { id: useIds().id })}>
      {(record) => (
        <Page
          title={record.clarifyName}
          subtitle={<ClarificationTag of={record} />}
          back={pageOf.clarifications(record.projectId)}
          extra={<PaperButtons path="projectClarify" row={record} editPage={clarificationPage.edit(record)} />}
        >
          <Card>
            <Loaded query={meta} inline>
              {(loaded) => <RecordDescriptions meta={loaded} record={record} fields={FIELDS} />}
            </Loaded>
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
