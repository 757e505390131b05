import { Alert, Form, Select } from "antd";

import { groupDigits } from "@/components";
import { addedOf, FieldItem, fieldOf, FormGrid } from "@/crud";
import { Section } from "@/features/projects/ProjectFrame";
import { ContractKind, Installation } from "@/generated/types";
import { t } from "@/locales";

import { type Drafting, ofSupplier } from "./drafting";
import { Payments } from "./Payments";

const PAYMENT = ["prepayPercent", "paymentGoodsPercent", "earnestMoneyPercent", "earnestMoney", "guaranteePeriod"];
const SECTIONS: [string, string[]][] = [
  [
    t("服务"),
    ["workplace", "serviceDeadline", "clearingForm", "projectAbout", "serviceContent", "qualityRequirements"],
  ],
  [t("交货与安装"), ["goodsAdress", "wayInstall", "installDeadline", "jfName", "jfPhone"]],
  [t("付款"), PAYMENT],
  [
    t("联系人"),
    ["contactPerson", "contactTel", "yfName", "yfPhone", "yfCode", "yfEMail", "yfPostalAddress", "yfPostalCode"],
  ],
];

export function ContractFields({ drafting }: { drafting: Drafting }) {
  const { meta, record, suppliers, templates, kinds } = drafting;
  const form = Form.useFormInstance();
  const [supplierId, templateId, installation] = [
    Form.useWatch("supplierId"),
    Form.useWatch("fileTplId"),
    Form.useWatch("wayInstall"),
  ];
  const supplier = suppliers.find((each) => each.supplierId === supplierId);
  const template = templates.find(({ id }) => id === templateId);
  const kind = kinds.find(({ fileTplType }) => fileTplType === template?.fileTplType);
  const isInstalled = Boolean(installation) && installation !== Installation.NONE;

  function isAsked(wire: string): boolean {
    if (wire === "installDeadline" && !isInstalled) return false;
    // With a prepayment, the amounts follow from the percents.
    if (wire === "earnestMoney" && kind?.fileTplType !== ContractKind.GOODS) return false;
    return Boolean(kind?.terms.includes(wire));
  }
  function term(wire: string) {
    const field = fieldOf(meta, wire);
    const message = kind?.required[wire];
    const needed = field &&
      message && { ...field, required: true, rules: [{ required: true, message }, ...field.rules] };
    return <FieldItem key={wire} field={needed || field} />;
  }

  const won =
    supplier &&
    t("中标 {count} 项，价税合计 {total} 元", {
      count: supplier.lineCount,
      total: groupDigits(supplier.taxTotalPrice, 2),
    });
  return (
    <>
      <FormGrid>
        <FieldItem field={fieldOf(meta, "title")} />
        <FieldItem field={fieldOf(meta, "supplierId")} extra={won}>
          <Select
            placeholder={t("请选择")}
            disabled={Boolean(record)}
            options={suppliers.map(({ supplierId: value, name }) => ({ value, label: name }))}
            onChange={(id) => form.setFieldsValue(ofSupplier(suppliers.find((each) => each.supplierId === id)!))}
          />
        </FieldItem>
        <FieldItem field={fieldOf(meta, "fileTplId")}>
          <Select
            placeholder={t("请选择")}
            options={templates.map(({ id, fileTplName }) => ({ value: id, label: fileTplName }))}
          />
        </FieldItem>
        <FieldItem field={fieldOf(meta, "signatureResponseTime")} />
        <FieldItem field={fieldOf(meta, "contractCode")} />
        {addedOf(meta, meta.form).map((field) => (
          <FieldItem key={field.wire} field={field} path="contract" record={record} />
        ))}
      </FormGrid>
      {template?.isSample && (
        <Alert showIcon type="info" message={t("这是示例模版。正式使用前，请法务审定，或请管理员上传本单位的模版。")} />
      )}
      {SECTIONS.filter(([, wires]) => wires.some(isAsked)).map(([title, wires]) => (
        <Section key={title} title={title}>
          <FormGrid>{wires.filter(isAsked).map(term)}</FormGrid>
          {wires === PAYMENT && kind && supplier && <Payments {...{ meta, kind }} total={supplier.taxTotalPrice} />}
        </Section>
      ))}
    </>
  );
}
