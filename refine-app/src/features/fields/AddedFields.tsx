import { PlusOutlined } from "@ant-design/icons";
import { Button, Card, Tag } from "antd";
import { useState } from "react";

import { Loaded } from "@/components";
import { ActionButtons, type ColumnChoice, ResourceTable, RowButton, useMeta } from "@/crud";
import type { AddedField, TailoredEntity } from "@/generated/types";
import { t } from "@/locales";

import { AddedFieldDialog } from "./AddedFieldDialog";

export function AddedFields({ entity }: { entity: TailoredEntity }) {
  const meta = useMeta("field-setting");
  const [editing, setEditing] = useState<{ id?: number }>();
  const columns: ColumnChoice<AddedField>[] = [
    "label",
    "type",
    "isRequired",
    "isListed",
    "isSearched",
    "supplierSees",
    { wire: "field", render: (row) => <span className="muted">{row.field}</span> },
    {
      wire: "isRetired",
      title: t("状态"),
      render: (row) => (row.isRetired ? <Tag>{t("已停用")}</Tag> : <Tag color="green">{t("使用中")}</Tag>),
    },
  ];
  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
      {t("添加字段")}
    </Button>
  );
  return (
    <Card title={t("自定义字段")} extra={add}>
      <Loaded query={meta} inline>
        {(loaded) => (
          <>
            <ResourceTable<AddedField>
              path="field-setting"
              filters={{ resource_equal: entity.code }}
              columns={columns}
              empty={t("还没有自定义字段。添加后，表单、列表、查询、导入导出和变更记录中都会有它")}
              rowButtons={(row) => (
                <>
                  <RowButton onClick={() => setEditing({ id: row.id })}>{t("编辑")}</RowButton>
                  <ActionButtons meta={loaded} row={row} as={RowButton} />
                </>
              )}
            />
            {editing && (
              <AddedFieldDialog meta={loaded} entity={entity} id={editing.id} onClose={() => setEditing(undefined)} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
