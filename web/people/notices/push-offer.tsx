import { BellRing } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useNotNow } from "../../kit/not-now.ts";
import { hasChosen, usePush } from "./push.ts";

/** Goes where there is something to wait for. The browser's own question comes only after a yes to this one. */
export function PushOffer({ children }: { children: string }): ReactNode {
  const { state, busy, turn } = usePush();
  const { isDeclined, decline } = useNotNow("push-declined");
  if (state !== "off" || hasChosen() || isDeclined) return null;

  return (
    <Card aria-label={t("Notifications")}>
      <p className="flex gap-3 font-semibold">
        <BellRing aria-hidden className="mt-0.5 size-5 shrink-0 text-primary" /> {children}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button size="small" disabled={busy} onClick={() => turn(true)}>
          {t("Notify me")}
        </Button>
        <Button size="small" variant="outline" onClick={decline}>
          {t("Not now")}
        </Button>
      </div>
    </Card>
  );
}
