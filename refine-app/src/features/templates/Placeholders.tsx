import "./templates.css";

import { Table, Tabs, Tag, Typography } from "antd";

import { Loaded } from "@/components";
import type { TemplatePlaceholder } from "@/generated/types";
import { t } from "@/locales";
import { useApiQuery } from "@/providers";

const FORMS = [
  ["{{ title }}", t("填入一项内容，字号、加粗等格式随占位符")],
  ['{{ supplier.address or "—" }}', t("内容为空时，改填引号中的文字")],
  ["{% if yfEMail %} … {% else %} … {% endif %}", t("有内容时才出现。各标记写在同一段落内，或各自单独占一个段落")],
  ['{% if earnestMoney != "0.00" %} … {% endif %}', t("按内容判断。比较的值要加引号")],
  ["{% for line in lines %}", t("明细开始，单独占表格的一行。下一行写 line 开头的占位符，每条明细重复一次")],
  ["{% endfor %}", t("明细结束，同样单独占一行")],
].map(([name, label]) => ({ name: name!, label: label! }));

const copyable = (text: string) => (
  <Typography.Text className="template-code" copyable={{ text }}>
    {text}
  </Typography.Text>
);
const TABLE = { size: "small", pagination: false, rowKey: "name", scroll: { x: 640 } } as const;

export function Placeholders({ fileTplType, used }: { fileTplType: number; used?: string[] }) {
  const query = useApiQuery("system/filetpl/placeholders", { fileTplType });
  const columns = [
    { title: t("占位符"), dataIndex: "name", width: "34%", render: (name: string) => copyable(`{{ ${name} }}`) },
    { title: t("含义"), dataIndex: "label", width: "22%" },
    { title: t("示例"), dataIndex: "example" },
    {
      title: t("本模版"),
      hidden: !used,
      width: 110,
      render: ({ name }: TemplatePlaceholder) =>
        used?.includes(name) ? <Tag color="green">{t("已使用")}</Tag> : <span className="muted">{t("未使用")}</span>,
    },
  ];
  const forms = [
    { title: t("写法"), dataIndex: "name", render: copyable },
    { title: t("含义"), dataIndex: "label" },
  ];
  return (
    <Loaded query={query} inline>
      {(all) => (
        <Tabs
          items={[
            ...[...new Set(all.map(({ group }) => group))].map((group) => ({
              key: group,
              label: group,
              children: <Table {...TABLE} columns={columns} dataSource={all.filter((each) => each.group === group)} />,
            })),
            { key: "forms", label: t("写法"), children: <Table {...TABLE} columns={forms} dataSource={FORMS} /> },
          ]}
        />
      )}
    </Loaded>
  );
}
