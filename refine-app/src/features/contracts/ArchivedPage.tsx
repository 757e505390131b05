import { Card } from "antd";

import { Page } from "@/components";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { ContractTable } from "./ContractTable";

export default function ArchivedPage() {
  const isSupplier = useSession().user.supplierId !== null;
  return (
    <Page title={t("已归档合同")}>
      <Card>
        <ContractTable
          exportable
          filters={{ isArchive: 1 }}
          search={["title", "contractCode", "name", ...(isSupplier ? [] : ["supplierId"]), "archiveTime"]}
          columns={[
            "contractCode",
            "title",
            "name",
            isSupplier ? "deptId" : "supplierId",
            "taxTotalPrice",
            "archiveTime",
          ]}
          empty={t("还没有归档的合同")}
        />
      </Card>
    </Page>
  );
}
