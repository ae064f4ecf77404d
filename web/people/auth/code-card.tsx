import { type ReactNode, useState } from "react";
import { secondFactor } from "../../../protocol/accounts/credentials.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { CodeField } from "./fields.tsx";
import { Form } from "./form.tsx";

/** The second step of a login. */
export function CodeCard({
  onEnter,
  onGiveUp,
}: {
  onEnter(me: Me): Promise<void>;
  onGiveUp(): void;
}): ReactNode {
  const [backup, setBackup] = useState(false);

  async function verify(json: { code: string }): Promise<void> {
    try {
      const { user } = await ask(api.auth["sign-in"].code.$post({ json }));
      if (user) await onEnter(user);
    } catch (error) {
      if (error instanceof ApiError && error.code === "start-again") onGiveUp();
      throw error;
    }
  }

  return (
    <Card title={t("Two-step login")}>
      <p className="text-muted-foreground">
        {backup
          ? t("Enter one of the backup codes that you saved.")
          : t("Enter the 6-digit code from your authenticator app.")}
      </p>
      <Form
        schema={secondFactor}
        labels={{ action: t("Verify"), busy: t("Logging in..."), failure: t("Login failed") }}
        onSubmit={verify}
      >
        {backup ? (
          <CodeField key="backup" label={t("Backup code")} inputMode="text" autoFocus />
        ) : (
          <CodeField autoFocus />
        )}
      </Form>
      <div className="flex justify-between">
        <Button variant="link" size="small" onClick={() => setBackup(!backup)}>
          {backup ? t("Use the app") : t("Use a backup code")}
        </Button>
        <Button variant="link" size="small" onClick={onGiveUp}>
          {t("Cancel")}
        </Button>
      </div>
    </Card>
  );
}
