import { Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import { secondFactor } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { QrCode } from "../../kit/qr-code.tsx";
import { saveFile } from "../../kit/save-file.ts";
import { copy } from "../../kit/share.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { CodeField } from "../auth/fields.tsx";
import { Form } from "../auth/form.tsx";

export function ScanSheet({
  uri,
  onDone,
  onClose,
}: {
  uri: string;
  onDone(): void;
  onClose(): void;
}): ReactNode {
  const key = new URL(uri).searchParams.get("secret") ?? "";
  return (
    <Sheet
      title={t("Add Dotcard to your app")}
      description={t("Scan this with an authenticator app, or type the key into it.")}
      onClose={onClose}
    >
      <div className="flex items-center gap-3">
        <QrCode text={uri} label={t("QR code for an authenticator app")} />
        <code className="font-mono text-sm">{key.replace(/.{4}(?=.)/g, "$& ")}</code>
      </div>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <ButtonLink to={uri} variant="soft" size="small">
          {t("Open in App")}
        </ButtonLink>
        <Button variant="soft" size="small" onClick={() => copy(key, { title: t("Copied!") })}>
          {t("Copy Key")}
        </Button>
      </div>
      <Form
        schema={secondFactor}
        labels={{ action: t("Turn On"), busy: t("Checking..."), failure: t("Not turned on") }}
        onSubmit={async (json) => {
          await ask(api.account["two-step"].confirm.$post({ json }));
          onDone();
        }}
      >
        <CodeField label={t("6-digit code from the app")} />
      </Form>
    </Sheet>
  );
}

export function BackupCodesSheet({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const written = codes.map((code) => `${code.slice(0, 5)}-${code.slice(5)}`);
  const text = t`Dotcard backup codes. Each works once.\n\n${written.join("\n")}\n`;
  return (
    <Sheet
      title={t("Save your backup codes")}
      description={t(
        "If you lose your phone, these are your way in. Each works once, and they are not shown again.",
      )}
      footer={<Button onClick={onClose}>{t("I Have Saved Them")}</Button>}
      onClose={onClose}
    >
      <ul className="pairs gap-2 rounded-xl bg-muted p-3 text-center font-mono">
        {written.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button variant="soft" onClick={() => copy(text, { title: t("Copied!") })}>
          <Copy aria-hidden /> {t("Copy")}
        </Button>
        <Button variant="soft" onClick={() => saveFile("dotcard-backup-codes.txt", "text/plain", text)}>
          <Download aria-hidden /> {t("Download")}
        </Button>
      </div>
    </Sheet>
  );
}
