import { Button, type ButtonProps } from "antd";
import type { ComponentType } from "react";

import { useConfirm } from "@/components";
import type { ActionMeta, ResourceMeta } from "@/generated/types";
import { request, useWrite } from "@/providers";

import type { Row } from "../meta";

type Props = { meta: ResourceMeta; row: Row; as?: ComponentType<ButtonProps> };

/** A button for each of the resource's own actions that is open on this row now. */
export function ActionButtons({ meta, row, as: Control = Button }: Props) {
  const confirm = useConfirm();
  const run = useWrite(({ name }: ActionMeta) =>
    request(`${meta.path}/${name}`, { method: "POST", params: { id: row.id, version: row.version } }),
  );
  return meta.actions
    .filter((action) => row.actions?.includes(action.name))
    .map((action) => (
      <Control
        key={action.name}
        loading={run.isPending && run.variables.name === action.name}
        onClick={async () => (!action.confirm || (await confirm(action.confirm))) && run.mutate(action)}
      >
        {action.label}
      </Control>
    ));
}
