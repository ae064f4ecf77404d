import { Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { saveFile } from "../../kit/save-file.ts";
import { copy } from "../../kit/share.ts";

export const WHY_A_CODE = t(
  "This site sends no email. If you forget your password, this code lets you choose a new one.",
);

/** A recovery code, and the ways to keep it. */
export function RecoveryCode({ code }: { code: string }): ReactNode {
  const written = code.replace(/.{5}(?=.)/g, "$&-");
  const text = t`Dotcard recovery code for ${location.host}. It works once.\n\n${written}\n`;
  return (
    <>
      <code className="select-all rounded-xl bg-muted p-3 text-center font-mono wrap-anywhere">
        {written}
      </code>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button variant="soft" size="small" onClick={() => copy(written, { title: t("Copied!") })}>
          <Copy aria-hidden /> {t("Copy")}
        </Button>
        <Button
          variant="soft"
          size="small"
          onClick={() => saveFile("dotcard-recovery-code.txt", "text/plain", text)}
        >
          <Download aria-hidden /> {t("Download")}
        </Button>
      </div>
    </>
  );
}
