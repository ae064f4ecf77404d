import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { reset } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { loginPath } from "../../data/session/require-login.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";
import { useLocation, useNavigate } from "../../kit/router.tsx";
import { toast } from "../../kit/toast.ts";
import { AskForLink } from "./ask-for-link.tsx";
import { PasswordField } from "./fields.tsx";
import { Form } from "./form.tsx";
import { nextIn } from "./next.ts";
import { Recover } from "./recover.tsx";

/** By a link where the site can make one, and otherwise by a recovery code. */
function Forgotten({ login }: { login: string }): ReactNode {
  const [email, setEmail] = useState<string>(useLocation().state?.email ?? "");
  const [way, setWay] = useState<"link" | "code" | "done">("link");
  const mail = useQuery({ queryKey: ["mail"], queryFn: () => ask(api.auth.mail.$get()) }).data?.mail;
  const byLink = way === "link" && mail !== "none";
  return (
    <>
      {byLink ? (
        <AskForLink email={email} onEmail={setEmail} printed={mail === "printed"} />
      ) : (
        <Recover email={email} onEmail={setEmail} login={login} onDone={() => setWay("done")} />
      )}
      {mail !== "none" && way !== "done" && (
        <Button variant="link" size="small" onClick={() => setWay(byLink ? "code" : "link")}>
          {byLink ? t("Use a recovery code") : t("Use a reset link")}
        </Button>
      )}
    </>
  );
}

function ChoosePassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();

  async function save(json: { token: string; password: string }): Promise<void> {
    try {
      await ask(api.auth["reset-password"].$post({ json }));
    } catch (error) {
      if (error instanceof ApiError && error.code === "link-expired")
        navigate("/reset-password", { replace: true });
      throw error;
    }
    toast({ title: t("Password changed"), description: t("Log in with your new password") });
    navigate("/auth", { replace: true });
  }

  return (
    <Form
      schema={reset}
      labels={{ action: t("Set New Password"), busy: t("Saving..."), failure: t("Reset failed") }}
      onSubmit={save}
    >
      <p className="text-muted-foreground">
        {t(
          "This logs you out on every device, and unlinks Google and Apple. Unsent scores wait until you log in again.",
        )}
      </p>
      <input type="hidden" name="token" value={token} />
      <PasswordField label={t("New password")} fresh />
    </Form>
  );
}

export function ResetPage(): ReactNode {
  const { search, hash } = useLocation();
  // A mail app may take the full stop or bracket after a link as part of it. Beside `next`, a fragment is its.
  const token = new URLSearchParams(search).has("next") ? undefined : /token=(\w+)/.exec(hash)?.[1];
  const login = loginPath(nextIn(search, token ? "" : hash));
  return (
    <Page title={t("Reset Password")} back={login}>
      <Card>{token ? <ChoosePassword token={token} /> : <Forgotten login={login} />}</Card>
    </Page>
  );
}
