import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { resetRequest } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { Empty } from "../../kit/states.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { EmailField } from "./fields.tsx";
import { Form } from "./form.tsx";

/** By the clock, since a phone stops its timers while its owner looks for the email. */
function useSecondsUntil(moment: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(ticking);
  }, []);
  return Math.max(0, Math.ceil((moment - Date.now()) / 1000));
}

interface Asked {
  email: string;
  sent: boolean;
  againAt: number;
}

async function askForLink(email: string): Promise<Asked> {
  const { sent, againIn } = await ask(api.auth["request-password-reset"].$post({ json: { email } }));
  return { email, sent, againAt: Date.now() + againIn * 1000 };
}

function OnItsWay({
  asked,
  printed,
  onAsked,
}: {
  asked: Asked;
  printed: boolean;
  onAsked(asked?: Asked): void;
}): ReactNode {
  const wait = useSecondsUntil(asked.againAt);
  const again = useMutation({
    mutationFn: () => askForLink(asked.email),
    onSuccess(next) {
      if (next.sent) toast({ title: t("Sent again") });
      onAsked(next);
    },
    onError: (error) => toastError(t("Could not send the link"), error.message),
  });
  const where = printed
    ? t`This site sends no email, so the link for ${asked.email} is printed where it runs, if it has an account.`
    : asked.sent
      ? t`A link is on its way to ${asked.email}, if it has an account.`
      : t`A link went a moment ago to ${asked.email}, if it has an account.`;
  return (
    <Empty
      title={printed ? t("Ask whoever runs this site") : t("Check your email")}
      text={
        <span className="wrap-anywhere">
          {where} {t("It works for an hour.")}
        </span>
      }
    >
      <Button
        variant="outline"
        className="tabular-nums"
        disabled={wait > 0 || again.isPending}
        onClick={() => again.mutate()}
      >
        {wait > 0 ? t`Send It Again in ${wait} s` : t("Send It Again")}
      </Button>
      <Button variant="link" onClick={() => onAsked()}>
        {t("Use another email")}
      </Button>
    </Empty>
  );
}

interface Props {
  email: string;
  printed: boolean;
  onEmail(email: string): void;
}

export function AskForLink({ email, printed, onEmail }: Props): ReactNode {
  const [asked, setAsked] = useState<Asked>();
  if (asked) return <OnItsWay asked={asked} printed={printed} onAsked={setAsked} />;
  return (
    <Form
      schema={resetRequest}
      labels={{ action: t("Send Reset Link"), busy: t("Sending..."), failure: t("Could not send the link") }}
      onSubmit={async (json) => setAsked(await askForLink(json.email))}
    >
      <p className="text-muted-foreground">
        {printed
          ? t(
              "Enter the address that you signed up with, and whoever runs this site will be shown a link to give you.",
            )
          : t("Enter the address that you signed up with, and we will email you a link.")}
      </p>
      <EmailField value={email} onChange={(event) => onEmail(event.target.value)} />
    </Form>
  );
}
