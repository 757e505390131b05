import { PlusOutlined } from "@ant-design/icons";
import { Button, Card, Modal } from "antd";
import { useState } from "react";
import { useNavigate } from "react-router";

import { Page } from "@/components";
import { ResourceTable, RowButton } from "@/crud";
import type { Project } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { contractPage } from "./addresses";
import { ContractTable, responseTime } from "./ContractTable";

export default function ListPage() {
  const { user, can } = useSession();
  const isSupplier = user.supplierId !== null;
  const standing = isSupplier ? ["deptId", "taxTotalPrice", "isSignature"] : ["supplierId", "taxTotalPrice", "stage"];
  return (
    <Page title={t("合同列表")}>
      <Card>
        <ContractTable
          exportable
          filters={{ isArchive: 0 }}
          search={[
            "title",
            "contractCode",
            "name",
            ...(isSupplier ? ["isSignature"] : ["supplierId", "stage", "isLate"]),
          ]}
          columns={["contractCode", "title", "name", ...standing, responseTime]}
          toolbar={can("contractAdd") && <DraftButton />}
          empty={t("没有进行中的合同")}
        />
      </Card>
    </Page>
  );
}

function DraftButton() {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const close = () => setOpen(false);
  function draft(projectId: number) {
    close();
    void navigate(contractPage.add(projectId));
  }
  return (
    <>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t("起草合同")}
      </Button>
      {isOpen && (
        <Modal open width={960} title={t("选择项目")} footer={null} onCancel={close}>
          <ResourceTable<Project>
            path="project"
            url={false}
            filters={{ needsContract: true }}
            search={["name"]}
            columns={["projectCode", "name", "projectType", "procurementType", "expirationTime"]}
            rowButtons={({ id }) => <RowButton onClick={() => draft(id)}>{t("起草合同")}</RowButton>}
            empty={t("没有待起草合同的项目。供应商接受中标后，项目会出现在这里。")}
          />
        </Modal>
      )}
    </>
  );
}
