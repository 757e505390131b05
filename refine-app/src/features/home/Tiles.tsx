import { AuditOutlined, BarChartOutlined, MessageOutlined, ProjectOutlined, SendOutlined } from "@ant-design/icons";
import { Card } from "antd";
import { Link } from "react-router";

import { RETURNS } from "@/features/orders/addresses";
import { UNDER_WAY, UNPUBLISHED } from "@/features/projects/addresses";
import { ANSWERS } from "@/features/questions/addresses";
import { SPEND } from "@/features/reports/addresses";
import { t } from "@/locales";
import { useSession } from "@/providers";

const TILES = [
  { label: t("发布询价"), Icon: SendOutlined, to: UNPUBLISHED, key: "project_view", isFor: "others" },
  { label: t("项目列表"), Icon: ProjectOutlined, to: UNDER_WAY, key: "underwayP_view", isFor: "others" },
  { label: t("质疑答疑"), Icon: MessageOutlined, to: ANSWERS, key: "answer_view", isFor: "others" },
  { label: t("待审核"), Icon: AuditOutlined, to: RETURNS, key: "accept_edit", isFor: "all" },
  { label: t("采购分析"), Icon: BarChartOutlined, to: SPEND, key: "spendReport_view", isFor: "all" },
];

/** Shortcuts for staff. A manager has no need of a buyer's. */
export function Tiles({ isManager }: { isManager: boolean }) {
  const { can, user } = useSession();
  const tiles = TILES.filter(({ key, isFor }) => can(key) && (isFor === "all" || !isManager));
  if (user.supplierId !== null || tiles.length === 0) return null;
  return (
    <Card>
      <nav className="home-tiles" aria-label={t("快捷入口")}>
        {tiles.map(({ label, Icon, to }) => (
          <Link key={to} to={to}>
            <Icon aria-hidden />
            {label}
          </Link>
        ))}
      </nav>
    </Card>
  );
}
