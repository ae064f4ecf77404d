/** A game in words, and at work. */
import { type ReactNode, useMemo, useState } from "react";
import { betCard } from "../../../golf/bets/bet-card.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { stateBet } from "../../../golf/bets/statement.ts";
import type { Bet, Round } from "../../../golf/round.ts";
import { type BetResult, settleBet } from "../../../golf/settle.ts";
import { numeral } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { finishedRounds } from "../../data/sync/finished.ts";
import { Amount } from "../../kit/amount.tsx";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { StrokeDots } from "../../kit/score-marks.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { RulesList } from "../bets/rules-cards.tsx";
import { playedAs, sampleRound } from "./sample.ts";

export const Rules = ({ game }: { game: Game }): ReactNode => (
  <Card title={t("The rules")}>
    <RulesList game={game} />
  </Card>
);

/** The last finished round of one group's that is still on this phone. */
const lastRound = (): Round | undefined =>
  finishedRounds().find(({ round }) => round.groups.length === 1)?.round;

export function Example({ game }: { game: Game }): ReactNode {
  const [mine] = useState(lastRound);
  const [source, setSource] = useState<"sample" | "mine">("sample");
  const round = useMemo(
    () => (source === "mine" && mine ? playedAs(mine, game) : sampleRound(game)),
    [source, mine, game],
  );
  const [bet] = round.bets;
  if (!bet) return null;
  const result = settleBet(round, bet);
  const { seats } = round;
  return (
    <Card title={t("An example")}>
      {mine && (
        <Segmented<typeof source>
          label={t("Card")}
          hideLabel
          choices={{ sample: t("A sample card"), mine: t("My last round") }}
          value={source}
          onChange={setSource}
        />
      )}
      {result.problem ? (
        <Note>{say(result.problem, seats)}</Note>
      ) : (
        <>
          <Hint>{say(stateBet(round, bet), seats)}</Hint>
          <ul className="divide-y">
            {seats.map(({ id, name }) => (
              <li key={id} className="flex items-baseline gap-2 py-1.5">
                <b>{name}</b>
                <span className="min-w-0 flex-1 text-sm text-muted-foreground">
                  {say(result.standings[id] ?? "", seats)}
                </span>
                <Amount value={result.balances[id] ?? 0} />
              </li>
            ))}
          </ul>
          {[0, 9].map((first) => (
            <Nine key={first} round={round} bet={bet} result={result} first={first} />
          ))}
          <Fold title={t("How it was worked out")} startOpen={result.awards.length < 6} className="-my-2">
            <ol className="flex flex-col gap-1.5 text-sm">
              {result.awards.map(({ reason }, at) => (
                <li key={at}>{say(reason, seats)}</li>
              ))}
            </ol>
          </Fold>
        </>
      )}
    </Card>
  );
}

interface NineProps {
  round: Round;
  bet: Bet;
  result: BetResult;
  /** Its place in the order of play. */
  first: number;
}

function Nine({ round, bet, result: { byHole }, first }: NineProps): ReactNode {
  const card = betCard(round, bet);
  const holes = card.holes.slice(first, first + 9);
  const hasPoints = holes.some((hole) => byHole?.[hole]?.points);
  const row = (label: string, cell: (hole: number) => ReactNode, className?: string) => (
    <tr key={label} className={className}>
      <th scope="row" className="w-1/5 truncate py-1 text-left font-semibold">
        {label}
      </th>
      {holes.map((hole) => (
        <td key={hole} className="relative">
          {cell(hole)}
        </td>
      ))}
    </tr>
  );
  return (
    holes.length > 0 && (
      <table className="w-full table-fixed text-center text-sm tabular-nums">
        <tbody>
          {row(t("Hole"), String, "bg-muted font-semibold")}
          {row(t("Par"), (hole) => round.holes[hole - 1]?.par ?? "", "border-b text-muted-foreground")}
          {card.sides.flatMap((side) => [
            ...side.seats.map((seat) =>
              row(round.seats.find(({ id }) => id === seat)?.name ?? "", (hole) => (
                <>
                  <StrokeDots strokes={card.strokes(seat, hole)} className="absolute top-0 right-0.5" />
                  {round.scores[seat]?.[hole]}
                </>
              )),
            ),
            hasPoints && (
              <tr key={`${side.seats[0]} points`} className="border-b text-xs font-semibold text-primary">
                <th scope="row" className="pb-1 text-left">
                  {t("points")}
                </th>
                {holes.map((hole) => (
                  <td key={hole} className="pb-1">
                    {numeral(byHole?.[hole]?.points?.[side.seats[0] ?? ""] ?? 0).replace(/^0$/, "·")}
                  </td>
                ))}
              </tr>
            ),
          ])}
        </tbody>
      </table>
    )
  );
}
