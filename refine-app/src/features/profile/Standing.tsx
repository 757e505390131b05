import type { Profile } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

/** What only an admin can change. */
export function Standing({ profile }: { profile: Profile }) {
  const { user } = useSession();
  const facts = [
    [t("登录账号"), user.account],
    [t("所属租户"), user.tenantName],
    [t("所属供应商"), user.supplierName],
    [t("所属角色"), user.roleName.replaceAll(",", "、")],
    [t("所属机构"), profile.deptNames.join(t("、"))],
    [t("所属岗位"), profile.postNames.join(t("、"))],
  ];
  return (
    <dl className="profile-facts">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
