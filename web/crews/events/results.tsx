import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { count, signedSums, someOf, toPar } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { type EventProps, nameIn } from "../crew.ts";
import { FigureRow, Figures } from "../parts.tsx";

interface Props extends EventProps {
  title: string;
  /** The viewer's own line is shown besides. */
  most?: number;
  children?: ReactNode;
}

export function Results({ crew, event, title, most = Infinity, children }: Props): ReactNode {
  const { results, officialAfter, status } = event;
  const champions =
    status === "played" && !event.week
      ? results.filter(({ place }) => place === 1).map(({ member }) => nameIn(crew, member))
      : [];
  const isPaid = results.some(({ winnings }) => winnings.some(({ amount }) => amount !== 0));
  const placeOf = (line: (typeof results)[number]): number =>
    line.place === 1
      ? 1
      : results.findIndex(
          ({ place, net, points }) =>
            place === line.place && net === line.net && (net !== null || points === line.points),
        ) + 1;
  return (
    <Card title={title} className="gap-2">
      {champions.length > 0 && (
        <p className="flex items-center gap-2 font-semibold">
          <span className="flex size-9 shrink-0 items-center justify-center rounded-full bg-flag text-ink">
            <Trophy aria-hidden className="size-5" />
          </span>
          {champions.length > 1 ? t`Champions: ${someOf(champions)}` : t`Champion: ${someOf(champions)}`}
        </p>
      )}
      {status === "planned" && results.length > 0 && (
        <Hint>{t("The field is still out. Cards count as they stand.")}</Hint>
      )}
      {status === "cancelled" && <Hint>{t("It was cancelled, so these count for nothing.")}</Hint>}
      {officialAfter && <Hint>{t`Official after ${count(officialAfter, "hole")}.`}</Hint>}
      {results.length === 0 ? (
        <Hint>{t("There are no scores.")}</Hint>
      ) : (
        <Figures label={t("Results")} headings={lines(t("Gross"), t("Net"), t("Points"), isPaid && t("Won"))}>
          {results
            .filter(({ member }, at) => at < most || member === crew.me)
            .map((line, at) => (
              <FigureRow
                key={at}
                place={placeOf(line)}
                name={nameIn(crew, line.member)}
                note={!line.whole && line.holes > 0 && t`thru ${line.holes}`}
                mine={line.member === crew.me}
                figures={[
                  line.gross ?? "–",
                  line.net === null ? "–" : toPar(line.net),
                  line.points ?? "–",
                  ...(isPaid ? [signedSums(line.winnings.filter(({ amount }) => amount !== 0)) || "–"] : []),
                ]}
              />
            ))}
        </Figures>
      )}
      {results.length > 0 && !children && (
        <Hint>
          {t(
            "Places go by the main game, and then by net score. Net and Stableford points are off full handicaps.",
          )}
        </Hint>
      )}
      {children}
    </Card>
  );
}
