import { Copy, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { invitationPath } from "../../../protocol/round/code.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { QrCode } from "../../kit/qr-code.tsx";
import { copy, share } from "../../kit/share.ts";

/** The code, once it is sure to let people in. */
export const liveCode = ({ confirmed }: Play): string | null =>
  confirmed?.cells.shared ? confirmed.code : null;

export function GameCode({ code }: { code: string }): ReactNode {
  return (
    <div className="text-center">
      <p className="text-sm font-semibold text-muted-foreground">{t("Game Code")}</p>
      <p
        data-testid="game-code"
        translate="no"
        className="pl-[0.15em] font-display text-[min(2.5rem,13vw)] leading-tight font-semibold tracking-[0.15em] select-all"
      >
        {code}
      </p>
    </div>
  );
}

export function Invitation({ code }: { code: string }): ReactNode {
  const url = location.origin + invitationPath(code);
  return (
    <Card className="gap-2">
      <GameCode code={code} />
      <div className="flex flex-wrap items-center justify-center gap-3">
        <QrCode text={url} label={t("QR code of the invitation link")} className="size-34" />
        <div className="flex min-w-0 flex-[1_1_7rem] flex-col gap-2">
          <Button
            onClick={() =>
              share(
                { text: t`Join my round on Dotcard. Code: ${code}`, url },
                { title: t("Copied!"), description: t("Invitation link copied to clipboard") },
              )
            }
          >
            <Share2 /> {t("Share")}
          </Button>
          <Button
            variant="outline"
            className="gap-1.5 px-1"
            onClick={() =>
              copy(code, { title: t("Copied!"), description: t("Game code copied to clipboard") })
            }
          >
            <Copy className="max-[22rem]:hidden" /> {t("Copy code")}
          </Button>
        </div>
      </div>
    </Card>
  );
}
