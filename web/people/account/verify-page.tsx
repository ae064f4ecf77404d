import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";
import { useLocation } from "../../kit/router.tsx";
import { Empty, Failed, Loading } from "../../kit/states.tsx";
import { SignOutButton } from "./sign-out.tsx";

const ACCOUNT = <ButtonLink to="/account">{t("Go to Account")}</ButtonLink>;

function Outcome({ token }: { token: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["verify", token],
    queryFn: () => ask(api.account.email.verify.$post({ json: { token } })),
    staleTime: "static",
  });
  if (data) {
    return (
      <Empty
        title={t("Email verified")}
        text={<span className="wrap-anywhere">{t`${data.email} is yours.`}</span>}
      >
        {ACCOUNT}
      </Empty>
    );
  }
  if (!error) return <Loading />;
  const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
  if (!refused) return <Failed title={t("Not verified yet")} error={error} onRetry={refetch} />;
  return (
    <Empty title={t("Not verified")} text={error.message}>
      {error.code === "other-account" ? <SignOutButton /> : ACCOUNT}
    </Empty>
  );
}

/** Where the link in a verification email leads. */
export function VerifyPage(): ReactNode {
  const me = useMe();
  const { pathname, hash } = useLocation();
  // A mail app may take the full stop or bracket after a link as part of it.
  const token = /token=([\w-]+\.[\w-]+\.[\w-]+)/.exec(hash)?.[1];
  return (
    <Page title={t("Verify Email")} back="/account">
      <Card>
        {!token ? (
          <Empty
            title={t("This link is not complete")}
            text={t("Open it again from the email, or get a new one.")}
          >
            {ACCOUNT}
          </Empty>
        ) : me && !me.guest ? (
          <Outcome token={token} />
        ) : (
          <Empty
            title={t("Log in to verify your email")}
            text={t("That shows that the account is yours too.")}
          >
            <ButtonLink to={loginPath(pathname + hash)}>{t("Login")}</ButtonLink>
          </Empty>
        )}
      </Card>
    </Page>
  );
}
