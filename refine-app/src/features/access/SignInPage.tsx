import { useLogin } from "@refinedev/core";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { Loaded } from "@/components/Loaded";
import { AccountList } from "@/features/demo/AccountList";
import type { SessionRequest } from "@/generated/types";
import { t } from "@/locales";
import { optionsQuery } from "@/providers/session";

import { Door } from "./Door";
import { SignInForm } from "./SignInForm";

export default function SignInPage() {
  const options = useQuery(optionsQuery);
  const to = useSearchParams()[0].get("to") ?? undefined;
  // Success leaves the page, so only a refusal gets here. The form shows it, in place of Refine's toast.
  const mutationOptions: object = { onSuccess: () => {} };
  const login = useLogin<SessionRequest & { to?: string }>({ mutationOptions });

  async function submit(claim: SessionRequest) {
    throw (await login.mutateAsync({ ...claim, to })).error;
  }

  return (
    <Loaded query={options}>
      {({ isDemo }) => (
        <Door>
          <section>
            <h1>{t("登录")}</h1>
            <SignInForm onSubmit={submit} />
          </section>
          {isDemo && (
            <section>
              <h2>{t("演示账号")}</h2>
              <AccountList to={to} />
            </section>
          )}
        </Door>
      )}
    </Loaded>
  );
}
