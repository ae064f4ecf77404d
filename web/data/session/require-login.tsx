import type { ReactNode } from "react";
import { byWayOf } from "../../../protocol/accounts/by-way-of.ts";
import { t } from "../../../words/translate.ts";
import { Page } from "../../kit/page.tsx";
import { Navigate, useLocation } from "../../kit/router.tsx";
import { Failed, Loading } from "../../kit/states.tsx";
import { refreshMe, useSession } from "./me.ts";

export const loginPath = (next: string): string => byWayOf("/auth", next);

/** Sends a visitor to log in, and back here afterwards. */
export function RequireLogin({ children }: { children: ReactNode }): ReactNode {
  const { me, loading, failure } = useSession();
  const { pathname, search, hash } = useLocation();
  if (loading) return <Loading />;
  if (failure) {
    return (
      <Page title={t("Error")}>
        <Failed
          title={t("Failed to load your profile")}
          error={failure}
          onRetry={() => refreshMe().catch(() => {})}
        />
      </Page>
    );
  }
  return me ? children : <Navigate to={loginPath(pathname + search + hash)} replace />;
}
