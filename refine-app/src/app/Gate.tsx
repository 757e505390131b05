import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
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
  // Tabs share one cookie, so coming back to this one is the moment to see whose it now is.
  const query = useQuery({ ...userQuery, refetchOnWindowFocus: "always" });
  const id = query.data?.id;
  const firstId = useRef(id);
  useEffect(() => {
    firstId.current ??= id;
    if (id !== firstId.current) void restart();
  }, [id]);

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
