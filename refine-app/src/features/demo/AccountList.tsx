import "./demo.css";

import { Loaded } from "@/components/Loaded";
import { useMayLeave } from "@/components/leaving";
import type { UserInfo } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery, useWrite } from "@/providers";
import { restart } from "@/providers/auth";

import type { DemoAccount } from "./calls";

type Props = { to?: string; current?: UserInfo; onChoose?: () => void };

export function AccountList({ to, current, onChoose }: Props) {
  const accounts = useApiQuery("demo/accounts");
  const mayLeave = useMayLeave();
  const become = useWrite(async ({ tenantId, account }: DemoAccount) => {
    await api.post("demo/switch", { body: { tenantId, account } });
    return restart(to);
  });

  async function choose(account: DemoAccount) {
    onChoose?.();
    if (await mayLeave()) become.mutate(account);
  }

  return (
    <Loaded query={accounts} inline>
      {(all) => (
        <div className="accounts">
          {[...new Set(all.map((each) => each.tenantId))].map((tenantId) => (
            <div key={tenantId} role="group" aria-label={t("租户 {tenantId}", { tenantId })}>
              <div className="muted">{t("租户 {tenantId}", { tenantId })}</div>
              {all
                .filter((each) => each.tenantId === tenantId)
                .map((each) => (
                  <button
                    key={each.account}
                    type="button"
                    disabled={become.isPending}
                    aria-current={current?.tenantId === tenantId && current.account === each.account}
                    onClick={() => choose(each)}
                  >
                    <span>{each.account}</span>
                    <span>{each.roleName}</span>
                    <span className="muted">{`${each.realName} · ${each.companyName}`}</span>
                  </button>
                ))}
            </div>
          ))}
        </div>
      )}
    </Loaded>
  );
}
