import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { toast } from "../../kit/toast.ts";
import { refreshAccount } from "./account.ts";
import { OwnerSheet } from "./owner-sheet.tsx";
import { Row } from "./row.tsx";
import { BackupCodesSheet, ScanSheet } from "./two-step-sheets.tsx";

type Step =
  | { name: "start" | "stop" | "renew" }
  | { name: "scan"; uri: string; backupCodes: string[] }
  | { name: "save"; backupCodes: string[] };

const routes = api.account["two-step"];

function StepSheet({
  step,
  hasPassword,
  go,
}: {
  step: Step;
  hasPassword: boolean;
  go(step?: Step): void;
}): ReactNode {
  const onClose = (): void => go();

  function turned(state: "on" | "off", next?: Step): void {
    toast({ title: state === "on" ? t("Two-step login is on") : t("Two-step login is off") });
    go(next);
    void refreshAccount();
  }

  switch (step.name) {
    case "start":
      return (
        <OwnerSheet
          hasPassword={hasPassword}
          title={t("Turn on two-step login")}
          description={t("Every login will also need a code from an authenticator app.")}
          labels={{ action: t("Continue"), busy: t("One moment..."), failure: t("Not turned on") }}
          onConfirm={async (json) => go({ name: "scan", ...(await ask(routes.start.$post({ json }))) })}
          onClose={onClose}
        />
      );
    case "scan":
      return (
        <ScanSheet uri={step.uri} onDone={() => turned("on", { ...step, name: "save" })} onClose={onClose} />
      );
    case "save":
      return <BackupCodesSheet codes={step.backupCodes} onClose={onClose} />;
    case "renew":
      return (
        <OwnerSheet
          hasPassword={hasPassword}
          title={t("New backup codes")}
          description={t("Your old codes will stop working.")}
          labels={{
            action: t("Make New Codes"),
            busy: t("One moment..."),
            failure: t("No new codes were made"),
          }}
          onConfirm={async (json) =>
            go({ name: "save", ...(await ask(routes["backup-codes"].$post({ json }))) })
          }
          onClose={onClose}
        />
      );
    case "stop":
      return (
        <OwnerSheet
          hasPassword={hasPassword}
          title={t("Turn off two-step login")}
          description={t("Logging in will no longer need a code.")}
          labels={{ action: t("Turn Off"), busy: t("One moment..."), failure: t("Not turned off") }}
          variant="destructive"
          onConfirm={async (json) => {
            await ask(routes.stop.$post({ json }));
            turned("off");
          }}
          onClose={onClose}
        />
      );
  }
}

interface Props {
  on: boolean;
  hasPassword: boolean;
  unverified: boolean;
}

export function TwoStepRows({ on, hasPassword, unverified }: Props): ReactNode {
  const [step, setStep] = useState<Step>();
  return (
    <>
      <Row
        title={t("Two-step login")}
        detail={
          on ? t("On, with an authenticator app") : unverified ? t("Off. Verify your email first.") : t("Off")
        }
      >
        <Button
          variant="outline"
          size="small"
          aria-label={on ? t("Turn off two-step login") : t("Turn on two-step login")}
          disabled={unverified && !on}
          onClick={() => setStep({ name: on ? "stop" : "start" })}
        >
          {on ? t("Turn off") : t("Turn on")}
        </Button>
      </Row>
      {on && (
        <Row title={t("Backup codes")} detail={t("For when you lose your phone")}>
          <Button
            variant="outline"
            size="small"
            aria-label={t("Renew backup codes")}
            onClick={() => setStep({ name: "renew" })}
          >
            {t("Renew")}
          </Button>
        </Row>
      )}
      {step && <StepSheet step={step} hasPassword={hasPassword} go={setStep} />}
    </>
  );
}
