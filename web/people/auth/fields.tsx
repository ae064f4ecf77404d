import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { PASSWORD_LENGTH } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Field, Input, Labelled } from "../../kit/field.tsx";

/** A phone's keyboard must not improve what is typed here. */
export const VERBATIM = {
  autoCapitalize: "none",
  autoCorrect: "off",
  spellCheck: false,
  required: true,
} as const;

export function EmailField(props: ComponentProps<"input"> & { label?: string }): ReactNode {
  return <Field label={t("Email")} name="email" type="email" autoComplete="email" {...VERBATIM} {...props} />;
}

export function CodeField({
  label = t("Code"),
  ...props
}: ComponentProps<"input"> & { label?: string }): ReactNode {
  return (
    <Field
      label={label}
      name="code"
      inputMode="numeric"
      autoComplete="one-time-code"
      {...VERBATIM}
      {...props}
    />
  );
}

interface PasswordProps {
  label?: string;
  name?: string;
  /** One that is being chosen, which a password manager should offer to make up. */
  fresh?: boolean;
}

export function PasswordField({ label = t("Password"), name = "password", fresh }: PasswordProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Labelled
      name={name}
      label={label}
      hint={fresh ? t`At least ${PASSWORD_LENGTH.min} characters` : undefined}
    >
      {(control) => (
        <div className="relative">
          <Input
            {...control}
            {...VERBATIM}
            name={name}
            type={shown ? "text" : "password"}
            autoComplete={fresh ? "new-password" : "current-password"}
            className="pr-12"
          />
          <Button
            variant="ghost"
            size="icon"
            onClick={() => setShown(!shown)}
            className="absolute top-0 right-0 text-muted-foreground"
          >
            {shown ? <EyeOff /> : <Eye />}
            <span className="sr-only">{shown ? t("Hide password") : t("Show password")}</span>
          </Button>
        </div>
      )}
    </Labelled>
  );
}
