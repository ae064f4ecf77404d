import { type ReactNode, useState } from "react";
import { type BoardBet, byScore } from "../../../golf/field/board.ts";
import type { Worded } from "../../../golf/message.ts";
import type { SeatId } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Note } from "../../kit/note.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { ShowAll } from "../../kit/show-all.tsx";
import { Loading } from "../../kit/states.tsx";
import { BetStandings, ScoreTable } from "./board-tables.tsx";
import type { Board, LiveBoard } from "./use-board.ts";

const LEADERS = 5;

/** The leaderboard on a phone: each of the field's bets, then everybody's score. */
export function FieldBoard({ live: { board, link }, mine }: { live: LiveBoard; mine?: SeatId }): ReactNode {
  const [score, setScore] = useState<"toPar" | "net">("toPar");
  if (!board) return <Loading>{t("The leaderboard will appear when there is signal...")}</Loading>;
  return (
    <>
      {link !== "live" && (
        <Note tone="warning">{t("No signal. This is the leaderboard as it last stood.")}</Note>
      )}
      <Columns lead={board.bets.map((bet) => <BetCard key={bet.bet} board={board} bet={bet} mine={mine} />)}>
        <Card title={t("Scores")} className="@container gap-2">
          <Segmented<typeof score>
            label={t("Rank by")}
            hideLabel
            value={score}
            choices={{ toPar: t("Gross"), net: t("Net") }}
            onChange={setScore}
          />
          <ScoreTable players={byScore(board.players, score)} score={score} mine={mine} />
        </Card>
      </Columns>
    </>
  );
}

function BetCard({ board, bet, mine }: { board: Board; bet: Worded<BoardBet>; mine?: SeatId }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <Card title={bet.name} className="gap-2">
      <BetStandings board={board} bet={bet} most={all ? Infinity : LEADERS} mine={mine} />
      {bet.rows.length > LEADERS && <ShowAll total={bet.rows.length} all={all} onChange={setAll} />}
    </Card>
  );
}
