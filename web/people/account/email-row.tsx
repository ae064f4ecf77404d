import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { addressChange } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { EmailField, PasswordField } from "../auth/fields.tsx";
import { Form } from "../auth/form.tsx";
import { refreshAccount } from "./account.ts";
import { Row } from "./row.tsx";

export function UnverifiedNote(): ReactNode {
  const send = useMutation({
    mutationFn: () => ask(api.account.email["send-link"].$post()),
    onSuccess: () => toast({ title: t("Check your email"), description: t("The link works for a day.") }),
    onError: (error) => toastError(t("Not sent"), error.message),
    onSettled: refreshAccount,
  });
  return (
    <Note>
      {t("Your email is not verified yet. Two-step login and pay handles need it.")}
      <Button variant="outline" size="small" disabled={send.isPending} onClick={() => send.mutate()}>
        {t("Send Me a Link")}
      </Button>
    </Note>
  );
}

interface Props {
  email: string;
  /** Whether the new address has to be verified before it takes the place of this one. */
  waits: boolean;
  hasPassword: boolean;
}

export function EmailRow({ email, waits, hasPassword }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Row title={t("Email")} detail={email}>
      <Button variant="outline" size="small" aria-label={t("Change email")} onClick={() => setOpen(true)}>
        {t("Change")}
      </Button>
      {open && (
        <Sheet
          title={t("Change Email")}
          description={
            waits
              ? t("It changes when you open the link that we send to the new address.")
              : t("You will log in with the new address.")
          }
          onClose={() => setOpen(false)}
        >
          <Form
            schema={addressChange}
            labels={{
              action: waits ? t("Send Link") : t("Save Email"),
              busy: t("One moment..."),
              failure: t("Email not changed"),
            }}
            onSubmit={async (json) => {
              const { changed } = await ask(api.account.email.$post({ json }));
              toast(
                changed
                  ? { title: t("Email changed") }
                  : { title: t("Check your email"), description: t`Open the link sent to ${json.email}.` },
              );
              setOpen(false);
              await refreshAccount();
            }}
          >
            <EmailField label={t("New email")} />
            {hasPassword && <PasswordField />}
          </Form>
        </Sheet>
      )}
    </Row>
  );
}
