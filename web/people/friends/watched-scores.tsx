import type { ReactNode } from "react";
import { toPar } from "#language/grammar.ts";
import type { PlayerCard } from "../../../protocol/round/public-result.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { ScoreRing } from "../../kit/score-marks.tsx";

function Hole({ hole, par, score }: PlayerCard["holes"][number]): ReactNode {
  return (
    <div className="flex flex-col items-center">
      <dt className="text-xs text-muted-foreground">
        <span className="sr-only">{t("Hole")} </span>
        {hole}
      </dt>
      <dd className="relative flex h-[2rem] w-full items-center justify-center font-semibold">
        <ScoreRing score={score} par={par} />
        {score ?? <span className="text-muted-foreground">–</span>}
      </dd>
    </div>
  );
}

/** Nine holes to a row fit a phone with no scrolling. */
export function WatchedScores({ cards }: { cards: PlayerCard[] }): ReactNode {
  return (
    <Card title={t("Scores")}>
      <ol className="divide-y">
        {cards.map(({ seat, name, holes, ...total }) => (
          <li key={seat} className="flex flex-col gap-2 py-3 first:pt-0 last:pb-0">
            <div className="flex flex-wrap items-baseline gap-x-3">
              <h3 className="min-w-0 flex-[1_1_6rem] font-semibold">{name}</h3>
              <p className="text-sm whitespace-nowrap text-muted-foreground">
                {total.played > 0 ? t`${total.gross} thru ${total.played}` : t("No scores yet")}
              </p>
              {total.played > 0 && <p className="font-display text-xl font-semibold">{toPar(total.toPar)}</p>}
            </div>
            <dl className="grid grid-cols-[repeat(auto-fill,minmax(max(1.7rem,11%),1fr))] gap-y-1.5">
              {holes.map((hole) => (
                <Hole key={hole.hole} {...hole} />
              ))}
            </dl>
          </li>
        ))}
      </ol>
    </Card>
  );
}
