import { BellOutlined } from "@ant-design/icons";
import { Badge, Button, Popover } from "antd";
import { lazy, Suspense, useState } from "react";

import { Loading } from "@/components/Loaded";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const POLL_MS = 60_000;
// A script that fails to load must not take the whole shell with it.
const Newest = lazy(() => import("./Newest").catch(() => ({ default: () => <>{t("加载失败，请刷新页面")}</> })));

export default function HeaderTool() {
  const unread = useApiQuery("blade-desk/notice/unread", undefined, { refetchInterval: POLL_MS });
  const [isOpen, setOpen] = useState(false);
  const count = unread.data ? unread.data.notice + unread.data.announcement : 0;
  return (
    <Popover
      trigger="click"
      placement="bottom"
      arrow={false}
      open={isOpen}
      onOpenChange={setOpen}
      destroyOnHidden
      content={
        <Suspense
          fallback={
            <div style={{ width: "min(380px, 100vw - 48px)" }}>
              <Loading />
            </div>
          }
        >
          <Newest onLeave={() => setOpen(false)} />
        </Suspense>
      }
    >
      <Badge count={count} overflowCount={99} size="small" offset={[-6, 6]}>
        <Button
          type="text"
          icon={<BellOutlined />}
          aria-label={count > 0 ? t("消息，{count} 条未读", { count }) : t("消息")}
          aria-expanded={isOpen}
        />
      </Badge>
    </Popover>
  );
}
