import "./changes.css";

import { Blank, RichText } from "@/components";
import type { ProjectChange } from "@/generated/types";
import { t } from "@/locales";

/** Each altered term before and after, and the buyer's explanation. */
export function ChangeBody({ change: { differences, changeContent } }: { change: ProjectChange }) {
  return (
    <>
      {differences?.length > 0 && (
        <table className="differences">
          <thead>
            <tr>
              <th>{t("变更项")}</th>
              <th>{t("变更前")}</th>
              <th>{t("变更后")}</th>
            </tr>
          </thead>
          <tbody>
            {differences.map(({ field, label, before, after }) => (
              <tr key={field}>
                <th scope="row">{label}</th>
                <td className="multiline muted">{before ?? <Blank />}</td>
                <td className="multiline">{after ?? <Blank />}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changeContent && <RichText html={changeContent} />}
    </>
  );
}
