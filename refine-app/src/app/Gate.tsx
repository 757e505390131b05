import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Navigate, useLocation } from "react-router";

import { Loaded } from "@/components/Loaded";
import { ExpiryDialog } from "@/features/access/ExpiryDialog";
import { FirstPasswordPage } from "@/features/access/FirstPasswordPage";
import { restart, SIGN_IN_ROUTE } from "@/providers/auth";
import { userQuery } from "@/providers/session";

import { Shell } from "./Shell";

/** Lets a signed-in user, who has a password of their own, through to the shell. */
export function Gate() {
  const { pathname, search } = useLocation();
  const query = useQuery({ ...userQuery, refetchOnWindowFocus: "always" });
  useOneUser(query.data?.id);

  const returning = pathname === "/" ? "" : `?${new URLSearchParams({ to: pathname + search })}`;
  return (
    <Loaded query={query}>
      {(user) =>
        user ? (
          <>
            {user.mustChangePassword ? <FirstPasswordPage /> : <Shell />}
            <ExpiryDialog />
          </>
        ) : (
          <Navigate to={SIGN_IN_ROUTE + returning} replace />
        )
      }
    </Loaded>
  );
}

/** Tabs share one cookie. When another signs in as someone else, this one must not go on acting under the old name. */
function useOneUser(id: number | undefined): void {
  useEffect(() => {
    if (id === undefined) return;
    const tabs = new BroadcastChannel("signed-in");
    tabs.addEventListener("message", ({ data }) => data === id || void restart());
    tabs.postMessage(id);
    return () => tabs.close();
  }, [id]);
}
