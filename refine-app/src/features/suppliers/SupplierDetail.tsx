import { Alert, Button, Card, Tabs } from "antd";
import { useNavigate, useParams, useSearchParams } from "react-router";

import { Loaded, Page } from "@/components";
import { ActionButtons, History, RecordDescriptions, useMeta } from "@/crud";
import type { ResourceMeta, Supplier } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { BLACKLIST, LIBRARY } from "./addresses";
import { BlacklistButton } from "./BlacklistButton";

const OF_BLACKLIST = new Set(["isBlack", "blackTime", "blackReason"]);

/** The supplier is named in the path, or by `supplierId` in the query. */
export function SupplierDetail() {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const id = Number(useParams().id ?? params.get("supplierId"));
  const meta = useMeta("supplier").data;
  return (
    <Loaded query={useApiQuery("supplier/detail", { id })}>
      {(supplier) =>
        meta && (
          <Page
            title={t("{title}详情", { title: meta.title })}
            subtitle={supplier.name}
            back={supplier.isBlack ? BLACKLIST : LIBRARY}
            extra={
              <>
                <BlacklistButton supplier={supplier} />
                <ActionButtons meta={meta} row={supplier} />
                {supplier.actions.includes("edit") && (
                  <Button type="primary" onClick={() => navigate(`${LIBRARY}/${id}/edit`)}>
                    {t("编辑")}
                  </Button>
                )}
              </>
            }
          >
            <Card className="tabbed">
              <SupplierTabs meta={meta} supplier={supplier} />
            </Card>
          </Page>
        )
      }
    </Loaded>
  );
}

export function SupplierTabs({ meta, supplier }: { meta: ResourceMeta; supplier: Supplier }) {
  const { isBlack, blackTime, blackReason } = supplier;
  const fields = meta.fields.map(({ wire }) => wire).filter((wire) => !OF_BLACKLIST.has(wire));
  const facts = (
    <>
      {isBlack && (
        <Alert
          className="blacklist-effects"
          type="error"
          message={blackTime ? t("已于 {time} 列入黑名单", { time: blackTime }) : t("已列入黑名单")}
          description={blackReason && <span className="multiline">{blackReason}</span>}
        />
      )}
      <RecordDescriptions meta={meta} record={supplier} fields={fields} />
    </>
  );
  return (
    <Tabs
      items={[
        { key: "fields", label: t("基本信息"), children: facts },
        { key: "history", label: t("变更记录"), children: <History path="supplier" id={supplier.id} /> },
      ]}
    />
  );
}
