import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useNotNow } from "../../kit/not-now.ts";
import { useMe } from "../session/me.ts";
import { phoneStorage } from "../sync/phone-storage.ts";
import { install, installPrompt, installsByHand } from "./install-prompt.ts";
import { isQuiet } from "./quiet.ts";
import { takeUpdate, waitingVersion } from "./updates.ts";

const quietNow = (): boolean => isQuiet(phoneStorage, Date.now());

/** Follows what other tabs do. This one cannot begin a round without leaving Home. */
function useQuiet(): boolean {
  const [quiet, setQuiet] = useState(quietNow);
  useEffect(() => {
    const look = (): void => setQuiet(quietNow());
    window.addEventListener("storage", look);
    return () => window.removeEventListener("storage", look);
  }, []);
  return quiet;
}

/** Offers a new version, or to install the app. Never during a round, or while scores are unsent. */
export function InstallOffer(): ReactNode {
  const me = useMe();
  const quiet = useQuiet();
  const version = useSyncExternalStore(waitingVersion.subscribe, waitingVersion.get);
  const prompt = useSyncExternalStore(installPrompt.subscribe, installPrompt.get);
  const { isDeclined, decline } = useNotNow("install-declined");
  if (!quiet) return null;

  if (version) {
    return (
      <Card
        title={t("A new version is ready")}
        action={<Button onClick={() => takeUpdate(version)}>{t("Update")}</Button>}
      />
    );
  }

  // On an iPhone the installed app has cookies of its own, which would leave a guest's rounds behind.
  const byHand = installsByHand() && !me?.guest;
  if (!(prompt || byHand) || isDeclined) return null;

  return (
    <Card title={t("Put Dotcard on your home screen")}>
      <p className="text-muted-foreground">
        {t("It opens in one tap, with or without signal.")}{" "}
        {!prompt && t("Tap Share, then Add to Home Screen.")}
      </p>
      <div className="flex gap-2">
        {prompt && <Button onClick={install}>{t("Install")}</Button>}
        <Button variant="outline" onClick={decline}>
          {t("Not now")}
        </Button>
      </div>
    </Card>
  );
}
