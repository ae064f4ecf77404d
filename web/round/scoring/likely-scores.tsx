import { type ReactNode, useState } from "react";
import { pickUpsToAsk } from "../../../golf/bets/blanks.ts";
import { called } from "../../../golf/bets/team-names.ts";
import { parOf } from "../../../golf/course/holes.ts";
import { cardFor } from "../../../golf/course/tees.ts";
import { range } from "../../../golf/math.ts";
import { MAX_SCORE, type Seat } from "../../../golf/round.ts";
import { ballsOn } from "../../../golf/scores/balls.ts";
import { likelyScore } from "../../../golf/scores/gross.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";

const CHOICES = 6;

/** Asks what a ball that was picked up would have scored, until it is answered. A hole's own answers can be changed on it. */
export function LikelyScores({ play, hole }: { play: Facts; hole?: number }): ReactNode {
  const { round, group } = play;
  if (play.status !== "active") return null;
  const open = pickUpsToAsk(round, group);
  const answered = hole
    ? seatsOf(round, group).flatMap((seat) => (likelyScore(round, seat.id, hole) ? { seat, hole } : []))
    : [];
  const boxes = [...open, ...answered].sort(
    (a, b) => b.hole - a.hole || round.seats.indexOf(a.seat) - round.seats.indexOf(b.seat),
  );
  return boxes.map((box) => (
    <Question key={`${box.seat.id}/${box.hole}`} play={play} {...box} inView={box.hole === hole} />
  ));
}

interface Props {
  play: Facts;
  seat: Seat;
  hole: number;
  inView: boolean;
}

/** Under four rows of scores, the question would be off the screen. */
const reveal = (element: HTMLElement | null): void => {
  element?.scrollIntoView({ block: "nearest" });
};

function Question({ play, seat, hole, inView }: Props): ReactNode {
  const { round } = play;
  // Somebody else's pick-up must not move the rows under this thumb.
  const [justEntered] = useState(inView && play.store.unsent.length > 0);
  // Partners who play one ball are asked once.
  const ball = ballsOn(round, seat.group, hole).find(({ seats }) => seats[0] === seat.id);
  if (!ball) return null;
  const name = say(called(ball), round.seats);
  const par = parOf(cardFor(round, [seat]), hole);
  const given = likelyScore(round, seat.id, hole);
  const answer = (score: number): boolean =>
    play.send(
      ...ball.seats.map(
        (id): Action => ({
          type: "likely.set",
          seat: id,
          hole,
          value: score,
          was: round.likely?.[id]?.[hole] ?? null,
        }),
      ),
    );
  return (
    <Note tone={given ? "info" : "warning"}>
      <p>
        <b>{t`${name} picked up on hole ${hole}.`}</b> {t("What was the most likely score?")}{" "}
        {!given && t("Without one, the card is a no return in bets on strokes.")}
      </p>
      <fieldset
        ref={justEntered ? reveal : undefined}
        aria-label={t`Most likely score for ${name} on hole ${hole}`}
        className="flex w-full scroll-mb-28 flex-wrap gap-1"
      >
        {range(par + 1, Math.min(par + CHOICES, MAX_SCORE)).map((score) => (
          <Button
            key={score}
            variant={score === given ? "primary" : "outline"}
            size="small"
            aria-pressed={score === given}
            className="min-w-11 flex-1 px-0"
            onClick={() => answer(score)}
          >
            {score}
          </Button>
        ))}
      </fieldset>
    </Note>
  );
}
