import { Alert, Button, Card, Descriptions, Flex } from "antd";

import type { SigningCertificate } from "@/generated/types";
import { t } from "@/locales";

import type { Change } from "./ChangeDialog";

type Props = { certificate: SigningCertificate | null; onChange: (change: Change) => void };

export function CertificateCard({ certificate, onChange }: Props) {
  const isOurs = certificate?.source === "platform";
  return (
    <Card title={t("证书")}>
      <Flex vertical gap="middle">
        {certificate?.isExpired && <Alert showIcon type="error" message={t("证书不在有效期内，更换之后才能签章")} />}
        {certificate ? <Facts certificate={certificate} /> : t("还没有证书。第一次签章时，平台会自动签发一张。")}
        {(isOurs || !certificate) && (
          <Alert
            showIcon
            type="info"
            message={t("平台签发的证书能证明文件签署后未被改动，但它不是持牌电子认证机构的证书，私钥也由平台保管。")}
          />
        )}
        <div className="seal-buttons">
          <Button onClick={() => onChange("issue")}>{isOurs ? t("换发证书") : t("由平台签发证书")}</Button>
          <Button onClick={() => onChange("upload-key")}>{t("上传证书和私钥")}</Button>
          <Button onClick={() => onChange("register")}>{t("登记本机证书")}</Button>
        </div>
      </Flex>
    </Card>
  );
}

function Facts({ certificate }: { certificate: SigningCertificate }) {
  const key = certificate.isLocal ? t("在签署人的电脑上，签章时须打开签章助手") : t("由平台加密保管");
  return (
    <Descriptions
      column={1}
      size="small"
      items={[
        { label: t("持有人"), children: certificate.subject },
        { label: t("签发机构"), children: certificate.issuer },
        { label: t("证书来源"), children: certificate.sourceName },
        { label: t("私钥"), children: key },
        { label: t("有效期"), children: `${certificate.validFrom} – ${certificate.validUntil}` },
        { label: t("SHA-256 指纹"), children: <span className="seal-fingerprint">{certificate.fingerprint}</span> },
      ]}
    />
  );
}
