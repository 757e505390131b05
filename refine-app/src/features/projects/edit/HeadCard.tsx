import { Card, Form } from "antd";

import { TimeInput } from "@/components";
import { addedOf, FieldItem, fieldOf, FormGrid } from "@/crud";
import type { Project, ResourceMeta } from "@/generated/types";
import { t } from "@/locales";
import { now } from "@/providers";

import { INVITED_CALL, NO_INVOICE } from "../keys";
import { RatesItem } from "./RatesItem";

export function HeadCard({ meta, project }: { meta: ResourceMeta; project?: Project }) {
  const form = Form.useFormInstance();
  const invoiceType = Form.useWatch("invoiceType");
  const isByInvitation = Form.useWatch("procurementType") === INVITED_CALL;
  const responseTime = fieldOf(meta, "supplierResponseTime");
  const item = (wire: string) => <FieldItem field={fieldOf(meta, wire)} />;

  const warnIfPast = async (_rule: unknown, deadline: string | null) => {
    if (deadline && deadline <= now()) throw new Error(t("报价截止时间已过，修改后才能发布"));
  };
  const beforeDelivery = async (_rule: unknown, deadline: string | null) => {
    if (deadline && deadline >= form.getFieldValue("deliveryTime")) throw new Error(t("报价截止时间必须小于送货时间"));
  };
  const afterDeadline = async (_rule: unknown, delivery: string | null) => {
    if (delivery && delivery <= form.getFieldValue("expirationTime"))
      throw new Error(t("送货时间必须大于报价截止时间"));
  };
  return (
    <Card title={t("项目信息")}>
      <FormGrid>
        {item("name")}
        {item("projectType")}
        {item("procurementType")}
        <FieldItem
          field={fieldOf(meta, "expirationTime")}
          dependencies={["deliveryTime"]}
          rules={[{ validator: beforeDelivery }, { warningOnly: true, validator: warnIfPast }]}
        >
          <TimeInput min={now()} />
        </FieldItem>
        <FieldItem
          field={fieldOf(meta, "deliveryTime")}
          dependencies={["expirationTime"]}
          rules={[{ validator: afterDeadline }]}
        >
          <TimeInput min={now()} />
        </FieldItem>
        <FieldItem field={responseTime && { ...responseTime, required: isByInvitation }} />
        {item("invoiceType")}
        {invoiceType !== NO_INVOICE && <RatesItem />}
        {item("address")}
        {item("certification")}
        {item("isStatutory")}
        {addedOf(meta, meta.form).map((field) => (
          <FieldItem key={field.wire} field={field} record={project} />
        ))}
        {item("content")}
      </FormGrid>
    </Card>
  );
}
