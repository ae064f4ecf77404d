import { ChevronDown, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gameOf } from "../../../golf/bets/bets.ts";
import { holeReached } from "../../../golf/bets/how-far.ts";
import { holesWithoutPar } from "../../../golf/bets/lacking-pars.ts";
import { parOf, ratingOf } from "../../../golf/course/holes.ts";
import { cardOfSeats } from "../../../golf/course/tees.ts";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Trailing } from "../../kit/after-paint.ts";
import { Button } from "../../kit/button.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Extra } from "../../kit/extra.tsx";
import { Fold } from "../../kit/fold.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { Note } from "../../kit/note.tsx";
import { HoleCalls } from "../bets/hole-calls.tsx";
import { StandingLine } from "../bets/standing-line.tsx";
import { AnyDisputeButton, AnyDisputes } from "./any-disputes.tsx";
import { BallRows } from "./ball-row.tsx";
import { HolePicker } from "./hole-picker.tsx";
import { HoleStats } from "./hole-stats.tsx";
import { LikelyScores } from "./likely-scores.tsx";

const HoleParPrompt = lazyPart(() => import("../../courses/pars-prompt.tsx"), "HoleParPrompt");

interface Props {
  play: Facts;
  hole: number;
  onHole(hole: number): void;
  onScoring(): void;
  onBets(): void;
  /** What an outing's bets ask of this group. */
  fieldCalls?: ReactNode;
  blanks: ReactNode;
  leaderboard?: ReactNode;
  /** Further lines of how things stand. */
  children?: ReactNode;
}

export function HoleView({
  play,
  hole,
  onHole,
  onScoring,
  onBets,
  fieldCalls,
  blanks,
  leaderboard,
  children,
}: Props): ReactNode {
  const [picking, setPicking] = useState(false);
  const { round, group } = play;
  const order = holesOfGroup(round, group);
  const reached = holeReached(round, group);
  const game = round.bets[0] && gameOf(round.bets[0]);
  const own = cardOfSeats(round, [play.seat]);
  const lacksPar = holesWithoutPar(round).includes(hole);
  // Once asked, the question stays for the hole: its going would move the scores, and a slip can be put right.
  const [askedOn, setAskedOn] = useState<number>();
  const asksPar = play.isHost && play.status === "active" && (lacksPar || askedOn === hole);
  if (askedOn !== (asksPar ? hole : undefined)) setAskedOn(asksPar ? hole : undefined);
  // Scoring holds the screen on this hole, so that its last score does not turn the page.
  const scoring = (part: ReactNode): ReactNode => (
    // biome-ignore lint/a11y: it only hears the clicks of the buttons inside. In the capture phase, each would render twice.
    <div key={hole} onClick={onScoring} className="flex flex-col gap-2 empty:hidden">
      {part}
    </div>
  );

  return (
    <>
      <div className="group flex flex-wrap items-center justify-between gap-x-1">
        <h2>
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => setPicking(true)}
            className="flex min-h-11 items-center gap-1 rounded-lg px-1 font-display text-[min(1.875rem,8.2vw)]/tight font-semibold whitespace-nowrap"
          >
            <span>
              {t`Hole ${hole}`}
              <span className="text-[0.6em] font-normal text-muted-foreground">
                {order.length === 18 || hole <= 9 ? ` / ${order.length}` : " / 18"}
              </span>
            </span>
            <ChevronDown
              aria-hidden
              className="size-5 text-muted-foreground group-has-data-blank/hole:hidden"
            />
            <TriangleAlert
              aria-hidden
              className="hidden size-5 fill-flag text-ink group-has-data-blank/hole:block"
            />
          </button>
        </h2>
        <AnyDisputeButton play={play} />
        <p className="ml-auto px-1 text-right text-[min(0.875rem,5.5vw)] leading-tight text-muted-foreground">
          <span className="block text-[1.3em] leading-tight font-bold text-foreground">
            {t`Par ${lacksPar ? "?" : parOf(own, hole)}`}
          </span>
          <span className="max-sm:group-has-data-disputed:sr-only">{t`Hole handicap ${ratingOf(own, hole)}`}</span>
        </p>
      </div>
      {order.indexOf(reached) > order.indexOf(hole) + 1 && (
        <Button variant="outline" size="small" onClick={() => onHole(reached)}>
          {t`Back to the group, on hole ${reached}`}
        </Button>
      )}
      {asksPar && (
        <div className="min-h-13">
          <Extra>
            <HoleParPrompt play={play} hole={hole} />
          </Extra>
        </div>
      )}
      <StandingLine key={hole} play={play} hole={hole} onOpen={onBets} />
      {children}
      <Columns className="gap-2 sm:gap-2 lg:gap-4" lead={scoring(<BallRows play={play} hole={hole} />)}>
        <AnyDisputes play={play} />
        {blanks}
        {lacksPar && !play.isHost && <Note>{t("The host has yet to enter this hole's par.")}</Note>}
        {scoring(
          <>
            <LikelyScores play={play} hole={hole} />
            {fieldCalls}
            <Trailing>
              <HoleCalls play={play} hole={hole} />
            </Trailing>
          </>,
        )}
        {leaderboard}
        {play.cells[`seat/${play.seat}`]?.plays && (
          <Fold title={t("My putts and fairways")} className="px-2 text-sm">
            <HoleStats play={play} hole={hole} />
          </Fold>
        )}
        {game && <p className="px-2 text-center text-sm text-muted-foreground">{say(game.description)}</p>}
      </Columns>
      {picking && <HolePicker play={play} hole={hole} onHole={onHole} onClose={() => setPicking(false)} />}
    </>
  );
}
