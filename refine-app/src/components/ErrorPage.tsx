import { Button, Result } from "antd";
import { useNavigate } from "react-router";

import { t } from "@/locales";

const WORDS = {
  403: t("抱歉，你无权访问该页面"),
  404: t("抱歉，你访问的页面不存在"),
  500: t("抱歉，服务器出错了"),
};

type Props = { status: keyof typeof WORDS; reason?: string; onRetry?: () => void };

export function ErrorPage({ status, reason, onRetry }: Props) {
  const navigate = useNavigate();
  return (
    <Result
      status={status}
      title={WORDS[status]}
      subTitle={reason === WORDS[status] ? undefined : reason}
      extra={
        <>
          <Button type="primary" onClick={() => navigate("/")}>
            {t("返回首页")}
          </Button>
          {onRetry && <Button onClick={onRetry}>{t("重试")}</Button>}
        </>
      }
    />
  );
}
