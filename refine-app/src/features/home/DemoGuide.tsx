import { Card, Steps } from "antd";

import { t } from "@/locales";

export function DemoGuide() {
  const steps = [
    [t("发布询价"), t("用 buyer 新建并发布，右上角切到 manager 审批")],
    [t("密封报价"), t("切换到供应商，接受邀请并报价")],
    [t("开标定标"), t("切回 buyer，点“立即截止”后定标，再审批")],
    [t("接受中标"), t("切换到中标的供应商，接受结果")],
    [t("生成订单"), t("切回 buyer，生成采购订单")],
  ];
  return (
    <Card className="demo-guide wide-only" title={t("五分钟走完一次询价")}>
      <Steps size="small" items={steps.map(([title, description]) => ({ title, description, status: "wait" }))} />
    </Card>
  );
}
