import { Card, Empty } from "antd";

import { Loaded, Page } from "@/components";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

export default function TodoPage() {
  return (
    <Page title={t("待办审批")}>
      <Card>
        <Loaded query={useApiQuery("blade-flow/work/todo-list", {})} inline>
          {({ total }) => (
            <Empty
              image={Empty.PRESENTED_IMAGE_SIMPLE}
              description={t("{total} 项待办。未启用审批流程时，发布和定标会自动通过。", { total })}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
