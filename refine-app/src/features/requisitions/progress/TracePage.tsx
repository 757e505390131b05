import { Card } from "antd";
import { useSearchParams } from "react-router";

import { Page } from "@/components";
import { t } from "@/locales";

import { LINES } from "../addresses";
import { LineTrace } from "./LineTrace";

export default function TracePage() {
  const [params] = useSearchParams();
  return (
    <Page title={t("物料去向")} back={LINES}>
      <Card>
        <LineTrace id={Number(params.get("id"))} />
      </Card>
    </Page>
  );
}
