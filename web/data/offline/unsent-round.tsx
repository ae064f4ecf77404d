import { type ReactNode, useSyncExternalStore } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { install, installPrompt, installsByHand } from "./install-prompt.ts";

/**
 * A browser may clear what it stores for a site that is not installed. An iPhone's installed app starts with
 * storage of its own, so there only signal saves this round.
 */
export function UnsentRound(): ReactNode {
  const prompt = useSyncExternalStore(installPrompt.subscribe, installPrompt.get);
  return (
    <Note tone="warning">
      <p>
        <strong>{t("Some scores are only on this phone.")}</strong>{" "}
        {installsByHand()
          ? t(
              "Open Dotcard here with signal within a week, or Safari may delete them. Then add it to your Home Screen, where nothing is deleted.",
            )
          : t("Open Dotcard when you have signal, and they send themselves.")}
      </p>
      {prompt && (
        <Button variant="outline" size="small" onClick={install}>
          {t("Install to keep them safe")}
        </Button>
      )}
    </Note>
  );
}
