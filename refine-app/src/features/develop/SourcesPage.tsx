import "./develop.css";

import { App } from "antd";

import { RowButton } from "@/crud";
import type { PageOverrides } from "@/crud/pages/place";
import { ResourceList } from "@/crud/pages/ResourcePages";
import type { DataSource } from "@/generated/types";
import { t } from "@/locales";

import { successOf, useConnectionTest } from "./connection";
import { SOURCES } from "./places";

const overrides: PageOverrides<DataSource> = {
  title: t("数据源管理"),
  empty: t("还没有数据源。代码生成从数据源读取表结构，不读写其中的数据"),
  overrides: {
    url: {
      render: ({ url }) => (
        <code className="source-url" title={url}>
          {url}
        </code>
      ),
    },
  },
  rowButtons: ({ id }) => <TestButton id={id} />,
};

export default function SourcesPage() {
  return <ResourceList {...SOURCES} overrides={overrides} />;
}

function TestButton({ id }: { id: number }) {
  const { message } = App.useApp();
  const test = useConnectionTest();
  const run = () =>
    test.mutate(
      { id },
      {
        onSuccess: (report) => void message.success(successOf(report)),
        onError: (error) => void message.error(error.message, 5),
      },
    );
  return (
    <RowButton loading={test.isPending} onClick={run}>
      {t("测试连接")}
    </RowButton>
  );
}
