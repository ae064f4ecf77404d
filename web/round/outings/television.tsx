import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { byScore } from "../../../golf/field/board.ts";
import { t } from "../../../words/translate.ts";
import { KeepAwake } from "../../data/offline/keep-awake.tsx";
import { Button } from "../../kit/button.tsx";
import { BetStandings, ScoreTable } from "./board-tables.tsx";
import { televisionPage } from "./television-page.ts";
import type { Board } from "./use-board.ts";

const TURN_EVERY = 12_000;
const BETS_AT_ONCE = 2;

/** Nobody is there to scroll, so it fills the screen and turns its own pages. */
export function Television({ board, state }: { board: Board; state: string }): ReactNode {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_EVERY);
    return () => clearInterval(timer);
  }, [paused]);
  const { page, pages, rows, gapAfter, shows } = televisionPage(
    board.players.length,
    board.status !== "waiting",
    turn,
  );
  const firstBet = (turn % Math.ceil(board.bets.length / BETS_AT_ONCE)) * BETS_AT_ONCE;
  const bets = board.bets.slice(firstBet, firstBet + BETS_AT_ONCE);
  const linesABet = Math.floor(Math.max(rows, 14) / bets.length) - 3;
  const panel = "flex min-w-0 flex-col gap-[0.3em] overflow-hidden rounded-2xl border bg-card p-[0.7em]";
  const heading = "font-display text-[1.25em] leading-tight font-semibold";

  return (
    <div
      className="flex h-dvh flex-col"
      style={{ fontSize: `min(${(43 / (Math.max(rows, 12) + 4)).toFixed(2)}vh, 1.5vw)` }}
    >
      <title>{`${board.name} · Dotcard`}</title>
      <header className="fairway flex items-center gap-[1em] px-[1.2em] py-[0.5em]">
        <h1 className="min-w-0 flex-1 truncate font-display text-[2.2em] font-semibold">{board.name}</h1>
        <p className="max-w-1/3 text-right text-[1.1em] leading-tight *:block *:truncate">
          <span>{board.course}</span>{" "}
          <b>
            {state}
            {pages > 1 && ` · ${t`Page ${page} of ${pages}`}`}
          </b>
        </p>
        <Button
          variant="ghost"
          size="icon"
          aria-label={t("Hold this page")}
          aria-pressed={paused}
          onClick={() => setPaused(!paused)}
        >
          {paused ? <Play /> : <Pause />}
        </Button>
      </header>
      <main className="flex min-h-0 flex-1 gap-[0.7em] p-[0.7em]">
        {(["toPar", "net"] as const).map((score) => (
          <section key={score} className={`flex-1 ${panel}`}>
            <h2 className={heading}>{score === "net" ? t("Net") : t("Gross")}</h2>
            <ScoreTable
              players={byScore(board.players, score).filter((_, place) => shows(place))}
              gapAfter={gapAfter}
              score={score}
              oneLine
            />
          </section>
        ))}
        <div className="flex min-w-0 flex-1 flex-col gap-[0.7em] empty:hidden">
          {bets.map((bet) => (
            <section key={bet.bet} className={`flex-auto ${panel}`}>
              <h2 className={heading}>{bet.name}</h2>
              <BetStandings
                board={board}
                bet={bet}
                most={Math.ceil(linesABet / (bet.rows.some(({ seats }) => seats.length > 1) ? 2 : 1))}
              />
            </section>
          ))}
        </div>
      </main>
      <KeepAwake />
    </div>
  );
}
