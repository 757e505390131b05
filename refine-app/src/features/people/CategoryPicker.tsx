import { Empty, Modal, Tree, type TreeDataNode } from "antd";
import { useState } from "react";

import { Loaded } from "@/components";
import type { CategoryNode } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

import { PickerInput } from "./PickerInput";

type Props = { id?: string; value?: number[]; onChange?: (ids: number[]) => void; readOnly: boolean };

const flat = (nodes: CategoryNode[]): CategoryNode[] => nodes.flatMap((node) => [node, ...flat(node.children)]);

const nodeOf = ({ id, name, code, children }: CategoryNode): TreeDataNode => ({
  key: id,
  title: (
    <>
      {name} <span className="muted">{code}</span>
    </>
  ),
  children: children.map(nodeOf),
});

export function CategoryPicker({ id, value, onChange, readOnly }: Props) {
  const tree = useApiQuery("materialType/materialtype/getMaterialType");
  const [ticked, setTicked] = useState<number[]>();
  const close = () => setTicked(undefined);
  const held = value ?? [];
  const every = flat(tree.data ?? []);
  const names = every.filter((node) => held.includes(node.id)).map((node) => node.name);

  /** A tick runs down to the children but never up, so that buying every child is not taken for buying the parent. */
  function toggle(key: number, isTicked: boolean) {
    const branch = flat(every.filter((node) => node.id === key)).map((node) => node.id);
    setTicked((before = []) => [...before.filter((each) => !branch.includes(each)), ...(isTicked ? branch : [])]);
  }

  return (
    <>
      <PickerInput
        id={id}
        text={names.join(t("、"))}
        action={readOnly ? t("查看分类") : t("选择分类")}
        onOpen={() => setTicked(held)}
      />
      <Modal
        open={ticked !== undefined}
        title={t("物料分类")}
        width={440}
        footer={readOnly ? null : undefined}
        destroyOnHidden
        onCancel={close}
        onOk={() => {
          onChange?.(ticked!);
          close();
        }}
      >
        <Loaded query={tree} inline>
          {(roots) =>
            roots.length === 0 ? (
              <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("还没有物料分类")} />
            ) : (
              <Tree
                checkable
                checkStrictly
                defaultExpandAll
                selectable={false}
                disabled={readOnly}
                height={420}
                treeData={roots.map(nodeOf)}
                checkedKeys={ticked ?? held}
                onCheck={(_, { node, checked }) => toggle(node.key as number, checked)}
              />
            )
          }
        </Loaded>
      </Modal>
    </>
  );
}
