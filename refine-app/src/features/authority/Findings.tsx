import { CheckOutlined, CloseOutlined } from "@ant-design/icons";
import { Alert, Card, Flex, Table, type TableColumnsType, Tag, Typography } from "antd";

import { Blank } from "@/components";
import type { ExplainedApiScope, ExplainedKey, ExplainedRole, ExplainedRule, Explanation } from "@/generated/types";
import { t } from "@/locales";

import { CallList } from "./CallList";

const EFFECTS: Record<ExplainedRole["effect"], string> = {
  unlimited: t("有查看权限，且没有数据权限：不限制记录和字段"),
  limited: t("按规则限制"),
  none: t("与此数据对象无关"),
  idle: t("不生效：供应商角色只对供应商账号有效，采购方角色只对采购方账号有效"),
};

function Verdict({ isMet, children }: { isMet: boolean; children: string }) {
  return (
    <Tag
      color={isMet ? "green" : undefined}
      icon={isMet ? <CheckOutlined aria-hidden /> : <CloseOutlined aria-hidden />}
    >
      {children}
    </Tag>
  );
}

const names = (roles: string[]) => roles.join(t("、")) || <Blank />;

function Rule({ name, typeName, basis, hasAllFields, fault, rows }: ExplainedRule) {
  const facts = [typeName, basis, !hasAllFields && t("部分字段"), rows !== null && t("{count} 条", { count: rows })];
  return (
    <div>
      {name} <span className="muted">{facts.filter(Boolean).join(" · ")}</span>{" "}
      {fault && <Typography.Text type="danger">{t("规则有误，看不到任何记录：{fault}", { fault })}</Typography.Text>}
    </div>
  );
}

const roleColumns: TableColumnsType<ExplainedRole> = [
  { title: t("角色"), dataIndex: "name", width: "25%" },
  { title: t("角色类型"), dataIndex: "kindName", width: "20%" },
  {
    title: t("作用"),
    render: (_, { effect, rules }) =>
      rules.length > 0 ? rules.map((rule, index) => <Rule key={index} {...rule} />) : EFFECTS[effect],
  },
];

const keyColumns: TableColumnsType<ExplainedKey> = [
  {
    title: t("页面或按钮"),
    width: "45%",
    render: (_, { name, key }) => (
      <>
        {name} <code className="muted wide-only">{key}</code>
      </>
    ),
  },
  {
    title: t("结果"),
    width: "15%",
    render: (_, { isHeld }) => <Verdict isMet={isHeld}>{isHeld ? t("已获得") : t("未获得")}</Verdict>,
  },
  { title: t("来自角色"), dataIndex: "roles", render: names },
];

const apiColumns: TableColumnsType<ExplainedApiScope> = [
  {
    title: t("权限名称"),
    width: "45%",
    render: (_, { name, calls }) => (
      <>
        {name}
        <CallList calls={calls} />
      </>
    ),
  },
  {
    title: t("结果"),
    width: "15%",
    render: (_, { isOpen }) => <Verdict isMet={isOpen}>{isOpen ? t("可调用") : t("被禁止")}</Verdict>,
  },
  { title: t("来自角色"), dataIndex: "roles", render: names },
];

function Facts<T extends object>({
  title,
  rows,
  columns,
  empty,
}: {
  title: string;
  rows: T[];
  columns: TableColumnsType<T>;
  empty?: string;
}) {
  return (
    <Card title={title} role="region" aria-label={title}>
      {rows.length === 0 ? (
        <span className="muted">{empty}</span>
      ) : (
        <Table<T>
          size="small"
          pagination={false}
          columns={columns}
          dataSource={rows.map((row, place) => ({ ...row, place }))}
          rowKey="place"
        />
      )}
    </Card>
  );
}

function headline({
  userName: user,
  title,
  canView,
  isListClosed,
  isLimited,
  isSupplier,
  follows,
}: Explanation): string {
  if (!canView) return t("{user}不能查看{title}：没有一个角色获得相应的页面", { user, title });
  if (isListClosed) return t("{user}获得了{title}的页面，但列表接口被接口权限禁止", { user, title });
  if (isLimited) return t("{user}可以查看{title}，范围受数据权限限制", { user, title });
  if (isSupplier || follows) return t("{user}可以查看{title}", { user, title });
  return t("{user}可以查看{title}，不受数据权限限制", { user, title });
}

export function Findings(found: Explanation) {
  const { canView, visibleRows: count, totalRows: total, follows } = found;
  const notes = [
    found.isDisabled && t("该账号已停用，无法登录。以下是启用后的权限。"),
    canView &&
      count !== null &&
      t("在你能看到的 {total} 条记录中，此人能看到 {count} 条。", { count, total: total ?? 0 }),
    found.isAdmin && t("管理员自动拥有其范围内的全部菜单，不受接口权限限制。"),
    found.isSupplier && t("供应商账号只能看到与本公司有关的记录，以及对供应商开放的字段。"),
    follows && t("这些记录还受“{title}”的数据权限限制。", { title: follows }),
  ].filter(Boolean);
  return (
    <>
      <Alert
        showIcon
        type={canView && !found.isListClosed && !found.isDisabled ? "success" : "warning"}
        message={headline(found)}
        description={notes.length > 0 && notes.map((note, index) => <div key={index}>{note}</div>)}
      />
      <Facts title={t("角色与数据权限")} rows={found.roles} columns={roleColumns} empty={t("此人没有任何角色")} />
      <Facts title={t("菜单权限")} rows={found.keys} columns={keyColumns} />
      {canView && (
        <Card title={t("字段")} role="region" aria-label={t("字段")}>
          <Flex wrap gap="8px 0">
            {found.columns.map(({ label, isVisible }, index) => (
              <Verdict key={index} isMet={isVisible}>
                {isVisible ? label : t("{label}（不可见）", { label })}
              </Verdict>
            ))}
          </Flex>
        </Card>
      )}
      <Facts
        title={t("接口权限")}
        rows={found.apiScopes}
        columns={apiColumns}
        empty={t("没有接口权限涉及此数据对象")}
      />
    </>
  );
}
