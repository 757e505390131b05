import { App, Button } from "antd";
import { useNavigate } from "react-router";

import { useConfirm } from "@/components";
import { RowButton } from "@/crud";
import type { PageOverrides, WithSelected } from "@/crud/pages/place";
import { ResourceList } from "@/crud/pages/ResourcePages";
import type { CodeModule } from "@/generated/types";
import { t } from "@/locales";
import { useApiMutation, useSession } from "@/providers";

import { CODES, previewRoute } from "./places";
import { useZip } from "./useZip";

const idsOf = (rows: CodeModule[]) => rows.map((row) => row.id);

export default function CodesPage() {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { message } = App.useApp();
  const { can } = useSession();
  const copy = useApiMutation("blade-develop/code/copy", { success: t("复制成功!") });
  const zip = useZip();

  function copyOne([row, ...others]: CodeModule[]) {
    if (others.length > 0) void message.warning(t("只能选择一条数据"));
    else copy.mutate({ query: { id: row!.id } });
  }

  async function generate(rows: CodeModule[]) {
    const content = t("将下载一个压缩包，不会改动服务器上的代码。");
    if (await confirm(t("是否生成选中模块的代码?"), { content })) zip.mutate(idsOf(rows));
  }

  const batchButtons = (withSelected: WithSelected<CodeModule>) => (
    <>
      <Button loading={zip.isPending} onClick={withSelected(generate)}>
        {t("代码生成")}
      </Button>
      <Button onClick={withSelected((rows) => navigate(previewRoute(idsOf(rows))))}>{t("批量预览")}</Button>
      {can("code_edit") && (
        <Button loading={copy.isPending} onClick={withSelected(copyOne)}>
          {t("复制")}
        </Button>
      )}
    </>
  );
  const overrides: PageOverrides<CodeModule> = {
    title: t("代码生成"),
    empty: t("还没有代码模块。新增一个，从数据源里选一张表"),
    overrides: { shape: { render: (row) => row.shapeName ?? <span className="muted">{t("自动")}</span> } },
    batchButtons,
    rowButtons: ({ id }) => <RowButton to={previewRoute([id])}>{t("预览")}</RowButton>,
  };
  return <ResourceList {...CODES} overrides={overrides} />;
}
