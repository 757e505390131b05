import "./fields.css";

import { Select } from "antd";
import { useSearchParams } from "react-router";

import { Loaded, Page } from "@/components";
import type { TailoredEntity } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { AddedFields } from "./AddedFields";
import { BuiltInFields } from "./BuiltInFields";

export default function FieldsPage() {
  return <Loaded query={useApiQuery("field-setting/entities")}>{(entities) => <Fields entities={entities} />}</Loaded>;
}

function Fields({ entities }: { entities: TailoredEntity[] }) {
  const [params, setParams] = useSearchParams();
  const entity = entities.find(({ code }) => code === params.get("resource")) ?? entities[0]!;
  const group = (label: string, isExtensible: boolean) => ({
    label,
    options: entities
      .filter((each) => each.isExtensible === isExtensible)
      .map(({ code, title }) => ({ value: code, label: title })),
  });
  const picker = (
    <Select
      className="entity-picker"
      aria-label={t("所属数据")}
      showSearch
      optionFilterProp="label"
      listHeight={420}
      value={entity.code}
      options={[group(t("可添加字段"), true), group(t("只能改名称和长度"), false)]}
      onChange={(resource) => setParams({ resource }, { replace: true })}
    />
  );
  return (
    <Page title={t("字段设置")} subtitle={picker}>
      {entity.isExtensible && <AddedFields key={entity.code} entity={entity} />}
      <BuiltInFields entity={entity} />
    </Page>
  );
}
