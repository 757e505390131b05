import { DownloadOutlined } from "@ant-design/icons";
import { Button, Card, Empty, Select } from "antd";
import { useState } from "react";

import { Loaded, Page } from "@/components";
import type { SealHolder } from "@/generated/types";
import { t } from "@/locales";
import { download, useApiQuery, useWrite } from "@/providers";

import { CertificateCard } from "./CertificateCard";
import { type Change, ChangeDialog } from "./ChangeDialog";
import "./signing.css";

export default function SealsPage() {
  const holders = useApiQuery("signing/holders");
  const [deptId, setDeptId] = useState<SealHolder["deptId"]>();
  const all = holders.data ?? [];
  const holder = all.find((each) => each.deptId === deptId) ?? all[0];
  const root = useWrite(() => download("signing/authority"), { success: false, refetch: false });
  return (
    <Page
      title={t("印章与证书")}
      subtitle={all.length === 1 && holder?.name}
      extra={
        <>
          {all.length > 1 && (
            <Select
              className="seal-holders"
              aria-label={t("公司")}
              showSearch
              optionFilterProp="name"
              fieldNames={{ value: "deptId", label: "name" }}
              options={all}
              value={holder?.deptId}
              onChange={setDeptId}
            />
          )}
          <Button icon={<DownloadOutlined aria-hidden />} loading={root.isPending} onClick={() => root.mutate()}>
            {t("下载平台根证书")}
          </Button>
        </>
      }
    >
      <Loaded query={holders}>
        {() => (holder ? <Identity holder={holder} /> : <Empty description={t("没有归你管理的公司")} />)}
      </Loaded>
    </Page>
  );
}

function Identity({ holder }: { holder: SealHolder }) {
  const identity = useApiQuery("signing/identity", { deptId: holder.deptId ?? undefined });
  const [change, setChange] = useState<Change>();
  return (
    <Loaded query={identity}>
      {({ seal, isSealDrawn, certificate }) => (
        <div className="seal-cards">
          <Card title={t("印章")}>
            <img className="seal-picture" src={seal} alt={t("“{name}”的印章", { name: holder.name })} />
            <p>{isSealDrawn ? t("由平台按公司名称绘制。") : t("取自上传的图片。")}</p>
            <p className="muted">{t("印章只是签名的外观，证明签署方的是证书。")}</p>
            <div className="seal-buttons">
              <Button onClick={() => setChange("upload-seal")}>{t("上传印章图片")}</Button>
              {!isSealDrawn && <Button onClick={() => setChange("draw-seal")}>{t("改用平台绘制的印章")}</Button>}
            </div>
          </Card>
          <CertificateCard certificate={certificate} onChange={setChange} />
          {change && <ChangeDialog {...{ holder, change }} onClose={() => setChange(undefined)} />}
        </div>
      )}
    </Loaded>
  );
}
