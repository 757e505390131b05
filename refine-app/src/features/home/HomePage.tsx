import "./home.css";

import { Loaded, Page } from "@/components";
import { SyncButton } from "@/features/erp/SyncButton";
import { NewProjectButton } from "@/features/projects/NewProjectButton";
import { WaitingTasks } from "@/features/workflow/WaitingTasks";
import { RoleKind } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery, useSession } from "@/providers";

import { Announcements } from "./Announcements";
import { DemoGuide } from "./DemoGuide";
import { Needs } from "./Needs";
import { Colleagues, Overview } from "./Overview";
import { Tiles } from "./Tiles";

const MANAGERS: string[] = [RoleKind.ADMINISTRATOR, RoleKind.ADMIN, RoleKind.PURCHASER_ADMIN];

export default function HomePage() {
  const { user, can, isDemo } = useSession();
  const home = useApiQuery("dashboard/home");
  const isManager = user.roleKinds.some((kind) => MANAGERS.includes(kind));
  return (
    <Page
      title={t("你好，{name}", { name: user.realName })}
      subtitle={user.supplierName ?? user.tenantName}
      extra={
        <>
          <SyncButton />
          <NewProjectButton />
        </>
      }
    >
      {isDemo && <DemoGuide />}
      <div className="home">
        <div>
          {can("work_todo_handle") && <WaitingTasks />}
          <Loaded query={home} inline>
            {(data) => <Needs home={data} />}
          </Loaded>
          {isManager && home.data && <Announcements />}
        </div>
        {home.data && (
          <div>
            <Overview statistics={home.data.statistics} />
            <Colleagues queues={home.data.queues} />
            <Tiles isManager={isManager} />
          </div>
        )}
      </div>
    </Page>
  );
}
