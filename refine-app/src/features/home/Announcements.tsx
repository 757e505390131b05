import { Button, Card, Modal, Pagination } from "antd";
import { useState } from "react";

import { Loaded } from "@/components";
import { InboxList } from "@/features/messaging/InboxList";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const kind = "announcement";

/** The newest, cut short. The dialog has them all, whole. */
export function Announcements() {
  const [isOpen, setOpen] = useState(false);
  const newest = useApiQuery("blade-desk/notice/page", { kind });
  const history = (
    <Button type="link" size="small" onClick={() => setOpen(true)}>
      {t("历史公告")}
    </Button>
  );
  return (
    <Card className="home-announcements" title={t("公告")} extra={history}>
      <Loaded query={newest} inline>
        {({ records }) => <InboxList items={records} kind={kind} empty={t("暂无公告")} isBrief />}
      </Loaded>
      <Modal
        open={isOpen}
        title={t("历史公告")}
        width={720}
        footer={null}
        destroyOnHidden
        onCancel={() => setOpen(false)}
      >
        <History />
      </Modal>
    </Card>
  );
}

function History() {
  const [current, setCurrent] = useState(1);
  return (
    <Loaded query={useApiQuery("blade-desk/notice/page", { kind, current }, { keepPrevious: true })} inline>
      {({ records, total }) => (
        <>
          <InboxList items={records} kind={kind} empty={t("暂无公告")} />
          <Pagination
            align="end"
            hideOnSinglePage
            showSizeChanger={false}
            {...{ current, total }}
            onChange={setCurrent}
          />
        </>
      )}
    </Loaded>
  );
}
