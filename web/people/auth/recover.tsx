import { type ReactNode, useState } from "react";
import { recovery } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { CodeField, EmailField, PasswordField } from "./fields.tsx";
import { Form } from "./form.tsx";
import { RecoveryCode } from "./recovery-code.tsx";

interface Props {
  email: string;
  /** Where to log in afterwards. */
  login: string;
  onEmail(email: string): void;
  onDone(): void;
}

/** Sets a password with a recovery code. */
export function Recover({ email, login, onEmail, onDone }: Props): ReactNode {
  const [nextCode, setNextCode] = useState<string>();
  if (nextCode) {
    return (
      <>
        <h2 className="font-display text-xl font-semibold">{t("Password changed")}</h2>
        <p className="text-muted-foreground">
          {t("Your old recovery code is used up. Save this one in its place.")}
        </p>
        <RecoveryCode code={nextCode} />
        <ButtonLink to={login} replace size="large">
          {t("I Have Saved It")}
        </ButtonLink>
      </>
    );
  }
  return (
    <Form
      schema={recovery}
      labels={{ action: t("Set New Password"), busy: t("Saving..."), failure: t("Reset failed") }}
      onSubmit={async (json) => {
        setNextCode((await ask(api.auth.recover.$post({ json }))).recoveryCode);
        onDone();
      }}
    >
      <p className="text-muted-foreground">
        {t(
          "Enter the recovery code that you saved. If you have none, ask whoever runs this site for a reset link.",
        )}
      </p>
      <EmailField value={email} onChange={(event) => onEmail(event.target.value)} />
      <CodeField label={t("Recovery code")} inputMode="text" autoComplete="off" />
      <PasswordField label={t("New password")} fresh />
    </Form>
  );
}
