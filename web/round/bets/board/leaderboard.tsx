import type { ReactNode } from "react";
import { count, toPar } from "#language/grammar.ts";
import { pointsUnit, ranking } from "../../../../golf/bets/ranking.ts";
import { called, isNamed } from "../../../../golf/bets/team-names.ts";
import { factsIn, lines } from "../../../../golf/message.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { Sums } from "../../../kit/amount.tsx";
import { Badge } from "../../../kit/badge.tsx";
import { Card } from "../../../kit/card.tsx";
import { Note } from "../../../kit/note.tsx";
import { playsAlone } from "../../players/alone.ts";
import { Forgiven } from "../forgiven.tsx";
import { resultName } from "../names.ts";
import { worthShowing } from "../sums.ts";
import { WhyButton } from "../why-button.tsx";

export function Leaderboard({ play }: { play: Facts }): ReactNode {
  const { round } = play;
  const settlement = play.settlement();
  const [main] = settlement.bets;
  const unit = main && pointsUnit(round, main);
  return (
    <Card
      title={t("Leaderboard")}
      action={<span className="text-sm text-muted-foreground">{t("Tap for why")}</span>}
      className="gap-1 pb-2"
    >
      {!settlement.whole && <Note tone="warning">{t("Update to see every bet, and the totals.")}</Note>}
      <ol className="divide-y">
        {ranking(round, settlement).map(({ seat, place, sums, points, ...card }) => (
          <li key={seat.id}>
            <WhyButton play={play} seat={seat.id} className="py-1">
              <span className="min-w-4 text-sm text-muted-foreground">{settlement.whole && place}</span>{" "}
              <span className="min-w-0 flex-1">
                <span className="block font-semibold">{seat.name}</span>{" "}
                {card.played > 0 && (
                  <span className="block text-sm text-muted-foreground">
                    {lines(
                      t`${card.gross} (${toPar(card.toPar)}) thru ${card.played}`,
                      card.strokes !== 0 && t`net ${card.gross - card.strokes}`,
                    ).join(", ")}
                  </span>
                )}
              </span>{" "}
              {unit && seat.id in main.balances && <Badge variant="soft">{count(points, unit)}</Badge>}{" "}
              {settlement.whole && main && !playsAlone(play) && (
                <Sums sums={worthShowing(settlement, sums)} className="min-w-9 text-right text-lg" />
              )}
            </WhyButton>
          </li>
        ))}
      </ol>
      <Forgiven play={play} className="mb-2" />
    </Card>
  );
}

/** How each team stands in the first bet that has teams. */
export function TeamScores({ play }: { play: Facts }): ReactNode {
  const { round } = play;
  const bet = round.bets.find(({ sides }) => sides);
  const result = play.settlement().bets.find((candidate) => candidate.bet === bet?.id);
  if (!bet?.sides || !result || result.problem) return null;
  return (
    <Card
      title={t("Team Scores")}
      action={<span className="truncate text-sm text-muted-foreground">{resultName(round, result)}</span>}
    >
      <ul className="tiles-7.5 gap-2">
        {bet.sides.map((team) => {
          const players = round.seats.filter(({ id }) => team.seats.includes(id));
          const first = players[0]?.id ?? "";
          return (
            <li key={first} className="min-w-0 rounded-xl bg-muted">
              <WhyButton play={play} bet={bet.id} className="h-full flex-col items-stretch gap-0.5 p-3">
                <span className="font-display text-lg leading-tight font-semibold">
                  {say(called(team), round.seats)}
                </span>{" "}
                {(isNamed(team) || players.length > 2) &&
                  players.map(({ id, name }) => (
                    <bdi key={id} className="truncate text-sm text-muted-foreground">
                      {name}{" "}
                    </bdi>
                  ))}
                {factsIn(result.standings[first] ?? "").map((part, place) => (
                  <span key={place} className="text-sm font-semibold">
                    {say(part, round.seats)}{" "}
                  </span>
                ))}
              </WhyButton>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
