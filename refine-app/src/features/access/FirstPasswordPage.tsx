import { t } from "@/locales";
import { queryClient } from "@/providers/cache";
import { userQuery } from "@/providers/session";

import { Door } from "./Door";
import { PasswordForm } from "./PasswordForm";
import { SignOutButton } from "./SignOutButton";

export function FirstPasswordPage() {
  return (
    <Door>
      <section>
        <h1>{t("请先修改初始密码")}</h1>
        <PasswordForm onDone={() => queryClient.refetchQueries(userQuery)} />
        <SignOutButton />
      </section>
    </Door>
  );
}
