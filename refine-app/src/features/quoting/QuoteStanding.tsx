import { Alert } from "antd";

import type { OwnQuote } from "@/generated/types";
import { t } from "@/locales";

/** Which quote counts right now, if any. */
export function QuoteStanding({ saved, isDirty }: { saved: OwnQuote; isDirty: boolean }) {
  const time = saved.quoteTime;
  const say = (type: "info" | "warning" | "success", message: string) => (
    <Alert className="notice" showIcon type={type} message={message} />
  );
  if (!time && saved.quotedType === 2) {
    return say("info", t("当前有效的是首次报价。只需填写要调整的物料，不填的沿用首次报价。"));
  }
  if (!time) return saved.revision > 0 && say("warning", t("报价已撤回，重新提交后才有效"));
  if (saved.isHidden) {
    return say(
      "info",
      t(
        "贵公司已于 {time} 报价。开标前只有提交它的账号能查看（密码被重置后，或用手机号登录时也不能）；要改用本账号报价，请先撤回。",
        {
          time,
        },
      ),
    );
  }
  return isDirty
    ? say("warning", t("修改尚未提交，当前有效的仍是 {time} 的报价", { time }))
    : say("success", t("报价已于 {time} 提交并密封，截止前采购方看不到价格", { time }));
}
