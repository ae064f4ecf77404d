import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";
import { Loaded } from "../../kit/states.tsx";
import { useProviderError } from "../auth/provider-words.ts";
import { type Account, accountQuery } from "./account.ts";
import { DataCard } from "./data-card.tsx";
import { DevicesCard } from "./devices-card.tsx";
import { EmailRow, UnverifiedNote } from "./email-row.tsx";
import { PasswordRow } from "./password-row.tsx";
import { ProviderRow } from "./provider-row.tsx";
import { RecoveryRow } from "./recovery-row.tsx";
import { Rows } from "./row.tsx";
import { SignOutButton } from "./sign-out.tsx";
import { TwoStepRows } from "./two-step-rows.tsx";

function MemberCards({ account }: { account: Account }): ReactNode {
  const { address, sendsMail, hasPassword, hasRecoveryCode, twoStep, providers, devices } = account;
  const unverified = sendsMail && !address?.verified;
  return (
    <>
      {unverified && <UnverifiedNote />}
      <Card title={t("Logging in")}>
        <Rows>
          {address && (
            <EmailRow email={address.email} waits={sendsMail && address.verified} hasPassword={hasPassword} />
          )}
          <PasswordRow hasPassword={hasPassword} />
          {hasPassword && (!sendsMail || hasRecoveryCode) && <RecoveryRow made={hasRecoveryCode} />}
          <TwoStepRows on={twoStep} hasPassword={hasPassword} unverified={unverified} />
          {providers.map((provider) => (
            <ProviderRow key={provider.id} {...provider} hasPassword={hasPassword} />
          ))}
        </Rows>
      </Card>
      <DevicesCard devices={devices} />
    </>
  );
}

function GuestCard(): ReactNode {
  return (
    <Card title={t("You are a guest")}>
      <p className="text-muted-foreground">
        {t("Only this browser can reach your rounds and dots. With an account you keep them, on any phone.")}
      </p>
      <ButtonLink to={loginPath("/profile")}>{t("Sign Up or Log In")}</ButtonLink>
    </Card>
  );
}

export function AccountPage(): ReactNode {
  const me = useMe();
  const query = useQuery(accountQuery);
  useProviderError(t("Could not link"));
  if (!me) return null;
  return (
    <Page
      title={t("Account")}
      subtitle={<bdi>{me.guest ? me.username : `@${me.username}`}</bdi>}
      back="/profile"
      actions={<SignOutButton />}
    >
      <Loaded query={query} failure={t("Unable to load your account")}>
        {(account) => (
          <>
            {me.guest ? <GuestCard /> : <MemberCards account={account} />}
            <DataCard userId={me.id} hasPassword={account.hasPassword} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
