import { fieldOf } from "@/crud";
import type { Values } from "@/crud/meta";
import type { Contract, Contractor, KindOfContract, Project, ResourceMeta, TemplateChoice } from "@/generated/types";
import { ContractKind } from "@/generated/types";
import { t } from "@/locales";

export type Drafting = {
  meta: ResourceMeta;
  record?: Contract;
  project: Project;
  suppliers: Contractor[];
  templates: TemplateChoice[];
  kinds: KindOfContract[];
};

type Author = { realName: string; phone?: string | null };

const GOODS_PROJECT = 1;
const LONGEST_TITLE = 40;

/** A new contract starts with all that the project, the supplier and its author already tell. */
export function firstValues({ meta, record, project, suppliers, templates }: Drafting, author: Author): Values {
  if (record) return record;
  const kind = project.projectType === GOODS_PROJECT ? ContractKind.GOODS : ContractKind.SERVICES;
  const title = t("{name}合同", { name: project.name });
  const limits = fieldOf(meta, "signatureResponseTime")?.options?.filter(({ disabled }) => !disabled);
  return {
    title: title.length > LONGEST_TITLE ? undefined : title,
    fileTplId: templates.find(({ fileTplType }) => fileTplType === kind)?.id,
    signatureResponseTime: (limits?.find(({ value }) => value === project.supplierResponseTime) ?? limits?.at(-1))
      ?.value,
    goodsAdress: project.address,
    workplace: project.address,
    jfName: author.realName,
    jfPhone: author.phone,
    contactPerson: author.realName,
    contactTel: author.phone,
    ...(suppliers.length === 1 && ofSupplier(suppliers[0]!)),
  };
}

export function ofSupplier({ supplierId, contactPerson, contactTel, address, postCode }: Contractor): Values {
  return { supplierId, yfName: contactPerson, yfPhone: contactTel, yfPostalAddress: address, yfPostalCode: postCode };
}

/** `values` holds only the fields on screen. */
export function toBody({ record, project }: Drafting, values: Values): Values {
  const retention = "earnestMoney" in values && { earnestMoney: values.earnestMoney || "0" };
  return { ...values, ...retention, id: record?.id, version: record?.version, projectId: project.id };
}
