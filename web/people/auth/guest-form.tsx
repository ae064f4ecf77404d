import type { ReactNode } from "react";
import { guest } from "../../../protocol/accounts/guest.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import { enterAsGuest } from "../../data/session/guest.ts";
import { Field } from "../../kit/field.tsx";
import { Form } from "./form.tsx";

interface Props {
  /** Set where it is the main way on. */
  leads: boolean;
  focused: boolean;
  onEnter(me: Me): Promise<void>;
}

export function GuestForm({ leads, focused, onEnter }: Props): ReactNode {
  return (
    <Form
      schema={guest}
      labels={{ action: t("Continue as Guest"), busy: t("One moment..."), failure: t("Could not continue") }}
      variant={leads ? "primary" : "outline"}
      onSubmit={async ({ name }) => onEnter(await enterAsGuest(name))}
    >
      <Field
        label={t("Your Name")}
        name="name"
        required
        autoComplete="given-name"
        autoCapitalize="words"
        enterKeyHint="go"
        maxLength={LIMITS.typedName}
        autoFocus={focused}
        hint={t("No email or password. Sign up later and you keep your rounds and dots.")}
      />
    </Form>
  );
}
