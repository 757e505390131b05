import "./contracts.css";

import { Alert, App, Button, Card, Form, Input } from "antd";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Navigate, useSearchParams } from "react-router";

import { groupDigits, Loaded, Page, useBack } from "@/components";
import { FormDialog } from "@/components/FormDialog";
import { AssistantDialog } from "@/features/signing/AssistantDialog";
import type { Contract, Signer } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery } from "@/providers";
import { digest } from "@/providers/auth";

import { contractPage } from "./addresses";
import { canSign } from "./Buttons";
import { ContractPdf } from "./ContractPdf";
import { type Place, placeOver, toPoints } from "./placing";
import { SealLayer } from "./SealLayer";

// The words of a template, and so the same in every language.
const ANCHORS = { purchaser: /甲方[（(]盖章[）)]/g, supplier: /乙方[（(]盖章[）)]/g };

export default function SignPage() {
  const id = Number(useSearchParams()[0].get("contractId"));
  // Once it is signed, the refreshed contract leads away from here.
  const open = (contract: Contract) =>
    canSign(contract) ? <WithSigner of={contract} /> : <Navigate to={contractPage.detail(contract)} replace />;
  return <Loaded query={useApiQuery("contract/detail", { id })}>{open}</Loaded>;
}

function WithSigner({ of }: { of: Contract }) {
  return (
    <Loaded query={useApiQuery("contract/signer", { id: of.id }, { snapshot: true })}>
      {(signer) => <Signing key={of.copies?.at(-1)?.id} {...{ of, signer }} />}
    </Loaded>
  );
}

function Signing({ of, signer }: { of: Contract; signer: Signer }) {
  const { message } = App.useApp();
  const [place, setPlace] = useState<Place>();
  const [proposed, setProposed] = useState<Place>();
  const [isConfirming, setConfirming] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const goBack = useBack(contractPage.detail(of));
  const across = toPoints(signer.sealMillimetres);
  const anchor = of.actions.includes("supplierSignature") ? ANCHORS.supplier : ANCHORS.purchaser;
  const { certificate } = signer;
  const placed = place && { id: of.id, copyId: of.copies.at(-1)!.id, ...place };

  function takeProposed() {
    flushSync(() => setPlace(proposed));
    const seal = frame.current?.querySelector<HTMLElement>(".seal");
    seal?.scrollIntoView({ block: "center" });
    seal?.focus();
  }

  const footer = (
    <>
      <Button onClick={goBack}>{t("关闭")}</Button>
      {proposed && <Button onClick={takeProposed}>{t("放到签章处")}</Button>}
      <Button type="primary" onClick={() => (place ? setConfirming(true) : message.warning(t("请先在合同上放置印章")))}>
        {certificate.isLocal ? t("用签章助手签章") : t("确认签章")}
      </Button>
    </>
  );
  return (
    <Page title={t("合同签章")} subtitle={of.title} back={contractPage.detail(of)} footer={footer}>
      <Alert
        showIcon
        type={certificate.isExpired ? "error" : "info"}
        message={
          certificate.isExpired
            ? t("证书已于 {until} 过期，请先在“印章与证书”中更换", { until: certificate.validUntil })
            : t("请通读合同，然后点击页面放置印章。将以“{subject}”的证书签名（{source}）。", {
                subject: certificate.subject,
                source: certificate.sourceName,
              })
        }
      />
      <Card ref={frame} className="signing">
        <ContractPdf
          of={of}
          over={(page) => <SealLayer {...{ page, across, place }} image={signer.seal} onPlace={setPlace} />}
          onOpen={(pdf) => void placeOver(pdf, anchor, across).then(setProposed, () => undefined)}
        />
      </Card>
      {isConfirming && placed && (
        <Confirming {...{ of, placed }} isLocal={certificate.isLocal} onClose={() => setConfirming(false)} />
      )}
    </Page>
  );
}

type Confirmation = {
  of: Contract;
  placed: Place & { id: number; copyId: number };
  isLocal: boolean;
  onClose: () => void;
};

function Confirming({ of, placed, isLocal, onClose }: Confirmation) {
  const isSupplier = of.actions.includes("supplierSignature");
  const sent = (password: string) => ({ body: { ...placed, x: String(placed.x), y: String(placed.y), password } });
  const summary = (
    <p>
      {t("你将代表{party}签署“{title}”，合同金额 {total} 元。印章在第 {page} 页。", {
        party: isSupplier ? of.supplierName : of.deptName,
        title: of.title,
        total: groupDigits(of.taxTotalPrice, 2),
        page: placed.page,
      })}
    </p>
  );
  return isLocal ? (
    <AssistantDialog
      begin={(password) => api.post("contract/assistant/begin", sent(password))}
      isSigned={async () => (await api.get("contract/detail", { id: of.id })).isSignature === (isSupplier ? 2 : 1)}
      onClose={onClose}
    >
      {summary}
    </AssistantDialog>
  ) : (
    <FormDialog<{ password: string }>
      title={t("确认签章")}
      send={({ password }) => api.post("contract/sign", sent(digest(password)))}
      outcome={{ success: t("签章成功") }}
      onClose={onClose}
    >
      {summary}
      <Form.Item name="password" label={t("登录密码")} rules={[{ required: true, message: t("请输入密码") }]}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
    </FormDialog>
  );
}
