import { BellRing } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { recall, remember } from "../../kit/remembered.ts";
import { hasChosen, usePush } from "./push.ts";

const DECLINED = "push-declined";
const ASK_AGAIN_AFTER = 30 * 24 * 60 * 60 * 1000;

/** Goes where there is something to wait for. The browser's own question comes only after a yes to this one. */
export function PushOffer({ children }: { children: string }): ReactNode {
  const { state, busy, turn } = usePush();
  const [declinedAt, setDeclinedAt] = useState(() => recall<number>(DECLINED) ?? 0);
  if (state !== "off" || hasChosen() || Date.now() - declinedAt < ASK_AGAIN_AFTER) return null;
  const decline = (): void => {
    remember(DECLINED, Date.now());
    setDeclinedAt(Date.now());
  };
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
