import { Card } from "antd";
import { useParams } from "react-router";

import { Loaded, Page } from "@/components";
import { PaperButtons } from "@/features/bulletins/PaperButtons";
import { pageOf } from "@/features/projects/addresses";
import { ProgressButton } from "@/features/workflow/ProgressButton";
import { ReviewNotice } from "@/features/workflow/ReviewNotice";
import { useApiQuery } from "@/providers";

import { changePage } from "./addresses";
import { ChangeInfo } from "./ChangeInfo";
import { ChangeTag } from "./statuses";

export default function ChangePage() {
  const id = Number(useParams().changeId);
  return (
    <Loaded query={useApiQuery("projectChange/detail", { id })}>
      {(change) => (
        <Page
          title={change.changeTitle}
          subtitle={<ChangeTag of={change} />}
          back={pageOf.changes(change.projectId)}
          extra={
            <>
              {change.status && <ProgressButton categories={["flow_2"]} businessId={id} />}
              <PaperButtons path="projectChange" row={change} editPage={changePage.edit(change)} />
            </>
          }
        >
          {change.status && <ReviewNotice categories={["flow_2"]} businessId={id} />}
          <Card>
            <ChangeInfo change={change} />
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
