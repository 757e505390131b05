import { Card } from "antd";

import { Loaded, Page, RichText } from "@/components";
import { RecordDescriptions, useMeta } from "@/crud";
import { useApiQuery } from "@/providers";

import { noticePage, NOTICES } from "./addresses";
import { PaperButtons } from "./PaperButtons";
import { NoticeTag } from "./tags";
import { useIds } from "./useIds";

const FIELDS = ["projectId", "projectType", "procurementType", "expirationTime", "publishTime"];

export default function NoticePage() {
  const meta = useMeta("bidWinnerNotice");
  return (
    <Loaded query={useApiQuery("bidWinnerNotice/detail", { id: useIds().id })}>
      {(notice) => (
        <Page
          title={notice.title}
          subtitle={notice.status && <NoticeTag of={notice} />}
          back={NOTICES}
          extra={<PaperButtons path="bidWinnerNotice" row={notice} editPage={noticePage.edit(notice)} />}
        >
          <Card>
            <Loaded query={meta} inline>
              {(loaded) => <RecordDescriptions meta={loaded} record={notice} fields={FIELDS} />}
            </Loaded>
          </Card>
          <Card>
            <RichText html={notice.content} />
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
