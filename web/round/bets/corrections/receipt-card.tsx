import { Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { unitOf } from "../../../../golf/money/units.ts";
import { readRound } from "../../../../protocol/round/read.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import { Button } from "../../../kit/button.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { Moves } from "../moves.tsx";
import { Awards } from "../why.tsx";
import { type Correction, receiptOf } from "./correction.ts";
import { describe } from "./describe.ts";
import { undoing } from "./undo.ts";

export function ReceiptCard({ play, correction }: { play: Play; correction: Correction }): ReactNode {
  const { round, title, detail, moves, bets, summary } = useMemo(() => {
    const [before, after] = [readRound(correction.before), readRound(correction.after)];
    const everyone = { ...after, seats: [...after.seats, ...before.seats] };
    return { round: everyone, ...describe(correction), ...receiptOf(correction) };
  }, [correction]);
  const undo = undoing(correction, play.store);
  const at = new Date(correction.at);
  return (
    <li className="rounded-2xl border bg-card px-3 py-2">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1 text-sm">
          <time dateTime={at.toISOString()} className="text-xs text-muted-foreground">
            {at.toLocaleString(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" })}
          </time>
          <p className="text-base leading-snug font-semibold">{title}</p>
          {detail && <p>{detail}</p>}
          {moves.length > 0 ? (
            moves.map(({ unit, moved }) => <Moves key={unit} round={round} amounts={moved} unit={unit} />)
          ) : (
            <p className="text-muted-foreground">{say(summary, round.seats)}</p>
          )}
        </div>
        {undo.length > 0 && (
          <Button variant="soft" size="small" className="mt-1 shrink-0" onClick={() => play.send(...undo)}>
            <Undo2 aria-hidden /> {t("Undo")}
          </Button>
        )}
      </div>
      {bets.length > 0 && (
        <Fold title={t("What it changed")} className="-mb-2 text-sm">
          {bets.flatMap(({ bet, name, currency, gone, added }) =>
            [
              { awards: gone, heading: t`${say(name)}, before` },
              { awards: added, heading: t`${say(name)}, after` },
            ].map(
              ({ awards, heading }) =>
                awards.length > 0 && (
                  <div key={bet + heading}>
                    <h3 className="font-semibold">{heading}</h3>
                    <Awards round={round} awards={awards} unit={unitOf({ currency })} />
                  </div>
                ),
            ),
          )}
        </Fold>
      )}
    </li>
  );
}
