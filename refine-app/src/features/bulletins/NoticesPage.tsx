import { PlusOutlined } from "@ant-design/icons";
import { Button, Card, Modal } from "antd";
import { useState } from "react";
import { useNavigate } from "react-router";

import { Page } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import type { Project, WinnerNotice } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { noticePage } from "./addresses";
import { PaperRowButtons } from "./PaperButtons";
import { NoticeTag } from "./tags";

const path = "bidWinnerNotice";

export default function NoticesPage() {
  const { can } = useSession();
  return (
    <Page title={t("中标公告")}>
      <Card>
        <ResourceTable<WinnerNotice>
          path={path}
          search={["title", { wire: "name", label: t("项目名称") }]}
          overrides={{ status: { render: (row) => <NoticeTag of={row} /> } }}
          empty={t("还没有中标公告")}
          toolbar={can("bidNotice_add") && <AddButton />}
          exportable={can("bidNotice_add")}
          rowButtons={(row) => (
            <PaperRowButtons {...{ path, row }} page={noticePage.detail(row)} editPage={noticePage.edit(row)} />
          )}
        />
      </Card>
    </Page>
  );
}

function AddButton() {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  function pick({ id }: Project) {
    setOpen(false);
    void navigate(noticePage.add(id));
  }
  return (
    <>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t("新增")}
      </Button>
      {isOpen && (
        <Modal open centered width={1040} title={t("选择项目")} footer={null} onCancel={() => setOpen(false)}>
          <ResourceTable<Project>
            path="project"
            url={false}
            filters={{ awaitsWinnerNotice: true }}
            search={["name"]}
            columns={["projectCode", "name", "projectType", "procurementType", "endTime"]}
            empty={t("没有待发公告的项目。中标供应商都接受、项目结束后才能发布公告。")}
            rowButtons={(row) => <RowButton onClick={() => pick(row)}>{t("选择")}</RowButton>}
          />
        </Modal>
      )}
    </>
  );
}
