import { Checkbox, Form, Modal, Select } from "antd";

import { Loaded, showErrors } from "@/components";
import { FieldItem, fieldOf } from "@/crud";
import { type AddedField, FieldType, type ResourceMeta, type TailoredEntity } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useApiQuery } from "@/providers";

const USUAL_LENGTH = "255";
const USUAL_PLACES = "2";
const NEW_FIELD = { type: FieldType.TEXT, isListed: true, isSearched: true };

type Props = { meta: ResourceMeta; entity: TailoredEntity; id?: number; onClose: () => void };
type Values = Partial<AddedField>;

export function AddedFieldDialog({ meta, entity, id, onClose }: Props) {
  const [form] = Form.useForm<Values>();
  const stored = useApiQuery("field-setting/detail", { id: id ?? 0 }, { snapshot: true, enabled: Boolean(id) });
  const save = useApiMutation("field-setting/submit", {
    onSuccess: onClose,
    onError: (error) => showErrors(form, error),
  });
  const fields = (record?: AddedField) => (
    <Form<Values>
      name="addedField"
      form={form}
      layout="vertical"
      initialValues={record ?? NEW_FIELD}
      onFinish={(values) =>
        save.isPending || save.mutate({ body: { ...values, resource: entity.code, id, version: record?.version } })
      }
    >
      <Items meta={meta} entity={entity} holdsData={Boolean(record?.holdsData)} />
    </Form>
  );
  return (
    <Modal
      open
      title={id ? t("编辑字段") : t("给{title}添加字段", { title: entity.title })}
      maskClosable={false}
      okText={t("保存")}
      okButtonProps={{ htmlType: "submit", form: "addedField" }}
      confirmLoading={save.isPending}
      onCancel={onClose}
    >
      {id ? (
        <Loaded query={stored} inline>
          {fields}
        </Loaded>
      ) : (
        fields()
      )}
    </Modal>
  );
}

function Items({ meta, entity, holdsData }: Pick<Props, "meta" | "entity"> & { holdsData: boolean }) {
  const form = Form.useFormInstance<Values>();
  const type = Form.useWatch("type", form);
  const isDictionary = type === FieldType.DICTIONARY || type === FieldType.DICTIONARIES;
  const dictionaries = useApiQuery("field-setting/dictionaries");
  const of = (wire: string) => fieldOf(meta, wire);
  const tick = (wire: string, help = of(wire)?.help) => (
    <Form.Item name={wire} valuePropName="checked" className="field-switch">
      <Checkbox>
        {of(wire)?.label} {help && <span className="muted">{help}</span>}
      </Checkbox>
    </Form.Item>
  );
  return (
    <>
      <div className="field-pairs">
        <FieldItem field={of("label")} />
        <FieldItem field={of("type")} disabled={holdsData} extra={holdsData && t("已有数据，不能修改类型")} />
        {type === FieldType.TEXT && <FieldItem field={of("maxLength")} placeholder={USUAL_LENGTH} />}
        {type === FieldType.NUMBER && <FieldItem field={of("places")} placeholder={USUAL_PLACES} />}
        {isDictionary && (
          <FieldItem
            field={of("dictionary")}
            required
            rules={[{ required: true, message: t("请选择字典") }]}
            extra={t("选项在“业务字典”中维护")}
          >
            <Select
              showSearch
              optionFilterProp="label"
              placeholder={t("请选择")}
              disabled={holdsData}
              loading={dictionaries.isPending}
              options={dictionaries.data?.map(({ code, label }) => ({ value: code, label }))}
            />
          </FieldItem>
        )}
        <FieldItem field={of("sort")} placeholder="0" />
      </div>
      <FieldItem field={of("hint")} placeholder={t("显示在输入框下方")} />
      {type === FieldType.TEXT && tick("isMultiline")}
      {tick("isRequired")}
      {tick("isListed")}
      {type !== FieldType.FILES && tick("isSearched")}
      {tick(
        "supplierSees",
        entity.isSeenBySuppliers
          ? t("已填的内容也会对供应商公开")
          : t("供应商目前看不到{title}", { title: entity.title }),
      )}
    </>
  );
}
