import { Tag } from "antd";

import type { PageOverrides } from "@/crud/pages/place";
import type { ErpSync } from "@/generated/types";
import { t } from "@/locales";

import { SyncButton } from "./SyncButton";

const COLOURS = { running: "blue", done: "green", failed: "red" };

export const overrides: PageOverrides<ErpSync> = {
  overrides: { state: { render: (sync) => <Tag color={COLOURS[sync.state!]}>{sync.stateName}</Tag> } },
  empty: t("还没有同步过"),
  toolbar: <SyncButton />,
};
