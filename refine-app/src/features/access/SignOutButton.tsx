import { useLogout } from "@refinedev/core";
import { Button } from "antd";

import { t } from "@/locales";

export function SignOutButton() {
  const logout = useLogout();
  return (
    <Button type="link" block style={{ marginTop: 8 }} loading={logout.isPending} onClick={() => logout.mutate()}>
      {t("换个账号登录")}
    </Button>
  );
}
