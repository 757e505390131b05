import { Card } from "antd";
import { useState } from "react";
import { Navigate } from "react-router";

import { Loaded, TimeInput } from "@/components";
import { FieldItem, fieldOf, FormGrid } from "@/crud";
import { ProjectInfo } from "@/features/projects/ProjectInfo";
import type { NoticeInfo, ResourceMeta, WinnerNotice } from "@/generated/types";
import { t } from "@/locales";
import { now, useApiQuery, useSession } from "@/providers";

import { noticePage, NOTICES } from "./addresses";
import { Drafted } from "./Drafted";
import { PaperForm } from "./PaperForm";
import { useIds } from "./useIds";

const path = "bidWinnerNotice";

export default function NoticeEditPage() {
  const { id, projectId } = useIds();
  return (
    <Drafted<WinnerNotice> key={`${projectId}/${id}`} {...{ path, id }} page={noticePage.detail}>
      {(meta, record) => <OfProject {...{ meta, record }} projectId={record?.projectId ?? projectId} />}
    </Drafted>
  );
}

type Props = { meta: ResourceMeta; record?: WinnerNotice };

function OfProject({ projectId, ...props }: Props & { projectId: number }) {
  return (
    <Loaded query={useApiQuery("bidWinnerNotice/getNoticeInfoByProjectId", { projectId }, { snapshot: true })}>
      {(info) =>
        info.noticeId && !props.record ? (
          <Navigate to={noticePage.detail({ id: info.noticeId, projectId })} replace />
        ) : (
          <Editor {...props} info={info} />
        )
      }
    </Loaded>
  );
}

function Editor({ meta, record, info: { project, draft } }: Props & { info: NoticeInfo }) {
  const { can } = useSession();
  const [opened] = useState(now);
  return (
    <PaperForm<WinnerNotice>
      {...{ path, record }}
      title={record ? t("编辑中标公告") : t("新增中标公告")}
      projectId={project.id}
      projectName={project.name}
      initial={record ?? { ...draft, publishTime: opened }}
      list={NOTICES}
      canPublish={can("bidNotice_publish", "bidNotice_submit")}
      // The time that was offered meant "at once", however long the writing took.
      toBody={(values) => (values.publishTime === opened ? { ...values, publishTime: now() } : values)}
      warning={t("到发布时间后，供应商能看到公告中的全部名称和金额，不能再修改或撤回。")}
      outcome={({ actions, publishTime }) =>
        actions.includes("recall") ? t("将于 {time} 发布", { time: publishTime }) : t("发布成功!")
      }
    >
      <Card title={t("中标公告")}>
        <FormGrid>
          <FieldItem field={fieldOf(meta, "title")} />
          <FieldItem field={fieldOf(meta, "publishTime")} extra={t("在这之前供应商看不到")}>
            <TimeInput min={now()} />
          </FieldItem>
          <FieldItem field={fieldOf(meta, "content")} />
        </FormGrid>
      </Card>
      <Card title={t("项目信息")}>
        <ProjectInfo project={project} />
      </Card>
    </PaperForm>
  );
}
