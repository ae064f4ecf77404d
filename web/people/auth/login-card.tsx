import { type ReactNode, useState } from "react";
import { byWayOf } from "../../../protocol/accounts/by-way-of.ts";
import { logIn, signUp } from "../../../protocol/accounts/credentials.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Field } from "../../kit/field.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../../kit/tabs.tsx";
import { toast } from "../../kit/toast.ts";
import { CodeCard } from "./code-card.tsx";
import { EmailField, PasswordField, VERBATIM } from "./fields.tsx";
import { holdFirstCode } from "./first-code.tsx";
import { Form } from "./form.tsx";
import { ProviderButtons } from "./provider-buttons.tsx";

interface Props {
  firstTab: "login" | "sign-up";
  next: string;
  /** Back from Google or Apple, with a second factor still to give. */
  atCode: boolean;
  onEnter(me: Me): Promise<void>;
}

export function LoginCard({ firstTab, next, atCode, onEnter }: Props): ReactNode {
  const [tab, setTab] = useState<string>(firstTab);
  const [email, setEmail] = useState("");
  const [needsCode, setNeedsCode] = useState(atCode);
  const emailField = <EmailField value={email} onChange={(event) => setEmail(event.target.value)} />;

  async function welcome(me: Me, title: string = t("Welcome back!")): Promise<void> {
    toast({ title });
    await onEnter(me);
  }

  if (needsCode) return <CodeCard onEnter={welcome} onGiveUp={() => setNeedsCode(false)} />;
  return (
    <Card>
      <Tabs value={tab} onValueChange={setTab}>
        <TabList>
          <Tab value="login">{t("Login")}</Tab>
          <Tab value="sign-up">{t("Sign Up")}</Tab>
        </TabList>
        <TabPanel value="login" tabIndex={-1} className="gap-1">
          <Form
            schema={logIn}
            labels={{ action: t("Login"), busy: t("Logging in..."), failure: t("Login failed") }}
            onSubmit={async (json) => {
              const { user } = await ask(api.auth["sign-in"].email.$post({ json }));
              if (user) await welcome(user);
              else setNeedsCode(true);
            }}
          >
            {emailField}
            <PasswordField />
          </Form>
          <ButtonLink variant="link" size="small" to={byWayOf("/reset-password", next)} state={{ email }}>
            {t("Forgot your password?")}
          </ButtonLink>
        </TabPanel>
        <TabPanel value="sign-up" tabIndex={-1}>
          <Form
            schema={signUp}
            labels={{ action: t("Sign Up"), busy: t("Creating account..."), failure: t("Sign up failed") }}
            onSubmit={async (json) => {
              const { user, recoveryCode } = await ask(api.auth["sign-up"].email.$post({ json }));
              if (recoveryCode) holdFirstCode({ user: user.id, code: recoveryCode });
              await welcome(user, t("Account created!"));
            }}
          >
            {/* Not "username", which a password manager would save as what to log in with. */}
            <Field label={t("Username")} name="username" autoComplete="nickname" {...VERBATIM} />
            {emailField}
            <PasswordField fresh />
          </Form>
        </TabPanel>
      </Tabs>
      <ProviderButtons next={next} />
    </Card>
  );
}
