import "./develop.css";

import { DownloadOutlined } from "@ant-design/icons";
import { useQuery } from "@tanstack/react-query";
import { Alert, Button, Card, Spin, Table, Tabs, Tag, Typography } from "antd";
import { useNavigate, useSearchParams } from "react-router";

import { Page } from "@/components";
import type { CodePreview, PreviewColumn } from "@/generated/types";
import { t } from "@/locales";
import { api, useSession } from "@/providers";

import { FileBrowser, STATUSES } from "./FileBrowser";
import { CODES } from "./places";
import { useZip } from "./useZip";

const CHANGES = { added: STATUSES.added, changed: STATUSES.changed, dropped: STATUSES.removed };

export default function PreviewPage() {
  const navigate = useNavigate();
  const { can } = useSession();
  const ids = (useSearchParams()[0].get("ids") ?? "").split(",").filter(Boolean).map(Number);
  const zip = useZip();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["blade-develop/code/preview", ids],
    queryFn: () => api.post("blade-develop/code/preview", { query: { ids } }),
    // The table and the tree both change outside this application, so an earlier answer is worth nothing.
    gcTime: 0,
  });
  const preview = isFetching || error ? undefined : data;

  const buttons = (
    <>
      {ids.length === 1 && can("code_edit") && (
        <Button onClick={() => navigate(`${CODES.route}/${ids[0]}/edit`)}>{t("编辑")}</Button>
      )}
      <Button disabled={isFetching} onClick={() => refetch()}>
        {t("重新预览")}
      </Button>
      <Button
        type="primary"
        icon={<DownloadOutlined aria-hidden />}
        disabled={!preview}
        loading={zip.isPending}
        onClick={() => zip.mutate(ids)}
      >
        {t("下载压缩包")}
      </Button>
    </>
  );
  return (
    <Page title={t("代码预览")} subtitle={data?.titles.join(t("、"))} back={CODES.route} extra={buttons}>
      {isFetching ? (
        <Card>
          <div className="preview-waiting" role="status">
            <Spin />
            {t("正在读取表结构并试生成，需要几秒钟")}
          </div>
        </Card>
      ) : error ? (
        <Alert
          type="error"
          showIcon
          message={t("无法生成")}
          description={<div className="multiline">{error.message}</div>}
        />
      ) : (
        preview && <Preview {...preview} />
      )}
    </Page>
  );
}

function Preview({ files, columns, notes, losses, commands }: CodePreview) {
  const edited = files.filter((file) => file.status === "edited").map((file) => file.path);
  const isCurrent = files.every((file) => file.status === "unchanged" || file.status === "kept");
  const counts = Object.entries(STATUSES).flatMap(([status, { label }]) => {
    const { length } = files.filter((file) => file.status === status);
    return length > 0 ? `${label} ${length}` : [];
  });
  const tabs = [
    { key: "files", label: t("文件（{count}）", { count: files.length }), children: <FileBrowser files={files} /> },
    { key: "columns", label: t("列变化（{count}）", { count: columns.length }), children: <Columns rows={columns} /> },
  ];
  return (
    <>
      <Listing
        type="error"
        title={t("这些生成的文件被手工改过，命令会拒绝覆盖。请把改动移到归你维护的文件里，再还原它们")}
        items={edited}
      />
      <Listing
        type="warning"
        title={t("迁移会丢失以下数据。确认无误后，在命令末尾加上 --allow-data-loss")}
        items={losses}
      />
      <Card>
        <p className="preview-lead">
          {isCurrent
            ? t("代码已是最新。表结构或设置改变后，在项目根目录执行：")
            : t("页面不会改动代码。要写入项目，请在项目根目录执行下面的命令，然后重启服务：")}
        </p>
        {commands.map((command) => (
          <Typography.Paragraph key={command} className="preview-command" copyable>
            {command}
          </Typography.Paragraph>
        ))}
        <span className="muted">{t("如果服务设置了 XUNBI_DATA 或 DATABASE_URL，命令也要使用相同的值")}</span>
      </Card>
      <Listing type="info" title={t("说明")} items={notes} />
      <Card className="tabbed">
        <Tabs items={tabs} tabBarExtraContent={<span className="muted wide-only">{counts.join(" · ")}</span>} />
      </Card>
    </>
  );
}

function Listing({ type, title, items }: { type: "error" | "warning" | "info"; title: string; items: string[] }) {
  if (items.length === 0) return null;
  const list = (
    <>
      {title}
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </>
  );
  return <Alert className="preview-listing" type={type} showIcon message={list} />;
}

function Columns({ rows }: { rows: PreviewColumn[] }) {
  return (
    <Table<PreviewColumn>
      size="small"
      rowKey={(row) => `${row.table}.${row.column}`}
      dataSource={rows}
      pagination={false}
      scroll={{ x: 600 }}
      locale={{ emptyText: t("与上次生成时相比，列没有变化") }}
      columns={[
        { title: t("表名"), dataIndex: "table", width: 200 },
        { title: t("列名"), dataIndex: "column", width: 200 },
        {
          title: t("变化"),
          width: 80,
          render: (_, { change }) => <Tag color={CHANGES[change].color}>{CHANGES[change].label}</Tag>,
        },
        { title: t("定义"), dataIndex: "detail" },
      ]}
    />
  );
}
