import { type ReactNode, useState } from "react";
import { passwordChange } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { toast } from "../../kit/toast.ts";
import { PasswordField } from "../auth/fields.tsx";
import { Form } from "../auth/form.tsx";
import { refreshAccount } from "./account.ts";
import { Row } from "./row.tsx";

export function PasswordRow({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Row title={t("Password")} detail={hasPassword ? t("Used with your email") : t("None yet")}>
      <Button
        variant="outline"
        size="small"
        aria-label={hasPassword ? t("Change password") : t("Set password")}
        onClick={() => setOpen(true)}
      >
        {hasPassword ? t("Change") : t("Set")}
      </Button>
      {open && (
        <Sheet
          title={hasPassword ? t("Change Password") : t("Set Password")}
          description={t("Your other devices will be logged out.")}
          onClose={() => setOpen(false)}
        >
          <Form
            schema={passwordChange}
            labels={{ action: t("Save Password"), busy: t("Saving..."), failure: t("Password not changed") }}
            onSubmit={async (json) => {
              await ask(api.account.password.$post({ json }));
              toast({ title: t("Password changed") });
              setOpen(false);
              await refreshAccount();
            }}
          >
            {hasPassword && <PasswordField label={t("Current password")} />}
            <PasswordField label={t("New password")} name="newPassword" fresh />
          </Form>
          {hasPassword && (
            <ButtonLink variant="link" size="small" to="/reset-password?next=%2Faccount" className="-mt-3">
              {t("Forgot your password?")}
            </ButtonLink>
          )}
        </Sheet>
      )}
    </Row>
  );
}
