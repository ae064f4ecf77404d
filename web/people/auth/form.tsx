import { type ReactNode, type SubmitEvent, useState } from "react";
import type * as z from "zod/mini";
import { parse } from "../../../protocol/parse.ts";
import { t } from "../../../words/translate.ts";
import { ApiError } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { FieldErrors } from "../../kit/field.tsx";
import { messageOf } from "../../kit/toast.ts";
import { useFault } from "../../kit/use-fault.ts";

/** The server's refusals that are about one field. */
const FIELD_OF: Record<string, string> = {
  "email-taken": "email",
  "username-taken": "username",
  "wrong-password": "password",
  "wrong-code": "code",
};

interface Props<Value> {
  /** Checks the named fields, with the words that the server would use. */
  schema: z.ZodMiniType<Value>;
  onSubmit(value: Value): Promise<void>;
  /** The button, the button while it waits, and the title of a failure. */
  labels: { action: string; busy: string; failure: string };
  variant?: "primary" | "outline" | "destructive";
  children?: ReactNode;
}

export function Form<Value>({ schema, onSubmit, labels, variant, children }: Props<Value>): ReactNode {
  const [busy, setBusy] = useState(false);
  const { errors, blame, clear } = useFault();
  /** A message that no field shows stands above the button. */
  const [failure, setFailure] = useState<{ title: string; message?: string }>();

  function forgive(): void {
    clear();
    setFailure(undefined);
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    function refuse(title: string, message: string, field = ""): void {
      setFailure(typed.has(field) ? { title } : { title, message });
      if (typed.has(field)) blame(field, message);
    }
    forgive();
    const parsed = parse(schema, Object.fromEntries(typed));
    if (parsed.problem !== undefined)
      return refuse(t("Validation Error"), parsed.problem, parsed.field?.toString());
    setBusy(true);
    await onSubmit(parsed.value).catch((error) =>
      refuse(labels.failure, messageOf(error), error instanceof ApiError ? FIELD_OF[error.code] : undefined),
    );
    setBusy(false);
  }

  return (
    <form method="post" noValidate onSubmit={submit} onChange={forgive} className="flex flex-col gap-3">
      <FieldErrors value={errors}>{children}</FieldErrors>
      {failure && (
        <p role="alert" className={failure.message ? "text-sm text-destructive" : "sr-only"}>
          <b>{failure.title}.</b> {failure.message}
        </p>
      )}
      <Button type="submit" size="large" variant={variant} disabled={busy} className="mt-1">
        {busy ? labels.busy : labels.action}
      </Button>
    </form>
  );
}
