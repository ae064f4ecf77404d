import { clsx } from "clsx";
import { type ReactNode, useId, useState } from "react";
import type { BetCard } from "../../../golf/bets/bet-card.ts";
import { parOf, ratingOf } from "../../../golf/course/holes.ts";
import { cardOfSeats } from "../../../golf/course/tees.ts";
import { sum } from "../../../golf/math.ts";
import { MAX_SCORE, type Seat } from "../../../golf/round.ts";
import { ballsOn } from "../../../golf/scores/balls.ts";
import { tally } from "../../../golf/scores/gross.ts";
import { scoreOf, seatsOf } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { ScoreRing, StrokeDots } from "../../kit/score-marks.tsx";
import { enterScore } from "../scoring/scores.ts";
import { RatingInput } from "../setup/hole-ratings.tsx";
import { ScoreInput } from "./score-input.tsx";

export const cellId = (seat: string, hole: number): string => `score-${seat}-${hole}`;

/** On a phone each row's name sits above its cells, so that all nine holes fit across. */
const ROW =
  "grid grid-cols-[repeat(9,minmax(1.75rem,1fr))_2.5rem] sm:grid-cols-[minmax(7rem,20%)_repeat(9,1fr)_4rem]";
const NAME =
  "col-span-full truncate px-2 pt-1 text-left max-sm:bg-muted/60 max-sm:pb-0.5 sm:col-span-1 sm:self-center sm:pt-0";
const CELL = "relative border-l text-center max-sm:first-of-type:border-l-0";

interface Props {
  play: Facts;
  label: string;
  holes: number[];
  /** The bet whose strokes are shown. */
  card: BetCard | undefined;
  onEnter(seat: Seat, hole: number): void;
}

export function NineTable(props: Props): ReactNode {
  const { play, label, holes, card } = props;
  const { round } = play;
  const pars = holes.map((hole) => parOf(round, hole));
  return (
    <div className="overflow-x-auto rounded-2xl border bg-card shadow-xs">
      <table aria-label={label} className="block min-w-[18.25rem]">
        <thead className="block bg-pine text-sm text-chalk">
          <tr className={clsx(ROW, "pt-1.5 font-bold")}>
            <th scope="col" className="px-2 text-left max-sm:sr-only">
              {t("Hole")}
            </th>
            {holes.map((hole) => (
              <th key={hole} scope="col">
                {hole}
              </th>
            ))}
            <th scope="col" className="self-center text-xs">
              {t("Total")}
            </th>
          </tr>
          <tr className={clsx(ROW, "pb-1.5 text-center text-[0.625rem] text-chalk/85 sm:text-sm")}>
            <th scope="row" className="px-2 text-left font-normal max-sm:sr-only">
              {t("Par")}
            </th>
            {holes.map((hole, place) => (
              <td key={hole}>
                <span aria-hidden className="sm:hidden">
                  {t("par")}{" "}
                </span>
                {pars[place]}
              </td>
            ))}
            <td>{sum(pars)}</td>
          </tr>
        </thead>
        <tbody className="block divide-y">
          {seatsOf(round, play.group).map((seat) => (
            <PlayerRow key={seat.id} seat={seat} {...props} />
          ))}
          {card && <RatingsRow play={play} holes={holes} />}
        </tbody>
      </table>
    </div>
  );
}

function PlayerRow({ play, seat, holes, card, onEnter }: Props & { seat: Seat }): ReactNode {
  const id = useId();
  const [refused, setRefused] = useState(false);
  const { round } = play;
  const { played, gross } = tally(round, seat, holes);
  const nets = holes.flatMap((hole) => card?.net(seat.id, hole) ?? []);
  const ballOn = (hole: number): string[] =>
    ballsOn(round, seat.group, hole).find(({ seats }) => seats.includes(seat.id))?.seats ?? [seat.id];
  return (
    <tr className={ROW}>
      <th
        scope="row"
        className={clsx(
          NAME,
          "sticky left-0 flex max-w-[calc(100vw-26px)] flex-wrap gap-x-2 text-sm font-bold sm:static sm:text-base",
        )}
      >
        <bdi className="truncate">{seat.name}</bdi>
        {/* Beside the name, where it moves no box. */}
        {refused && (
          <span
            role="alert"
            className="text-sm font-semibold whitespace-normal text-destructive sm:w-full sm:text-xs"
          >
            {t`Invalid score. Type 1 to ${MAX_SCORE}.`}
          </span>
        )}
      </th>
      {holes.map((hole) => {
        const score = scoreOf(round, seat.id, hole);
        const net = card?.net(seat.id, hole);
        return (
          <td key={hole} className={CELL}>
            <div className="relative">
              <ScoreRing score={score} par={parOf(cardOfSeats(round, ballOn(hole)), hole)} />
              <StrokeDots
                strokes={card?.strokes(seat.id, hole) ?? 0}
                className="absolute top-0.5 right-0.5"
              />
              <ScoreInput
                id={cellId(seat.id, hole)}
                label={t`${seat.name}, hole ${hole}`}
                describedBy={net === undefined ? undefined : `${id}-${hole}`}
                score={score}
                readOnly={play.status !== "active"}
                onScore={(value) => enterScore(play, ballOn(hole), hole, value)}
                onRefused={setRefused}
                onEnter={() => onEnter(seat, hole)}
              />
            </div>
            {card && <Net id={`${id}-${hole}`} net={net} />}
          </td>
        );
      })}
      <td className={clsx(CELL, "bg-accent")}>
        <div className="flex h-[2.75rem] items-center justify-center text-lg font-bold">
          {played > 0 ? gross : ""}
        </div>
        {card && <Net net={nets.length > 0 ? sum(nets) : undefined} />}
      </td>
    </tr>
  );
}

function Net({ id, net }: { id?: string; net: number | undefined }): ReactNode {
  return (
    <p
      id={id}
      className="-mt-1.5 h-[1rem] text-[0.625rem] tracking-tight whitespace-nowrap text-muted-foreground max-[22rem]:tracking-tighter max-[22rem]:[word-spacing:-0.1em] sm:h-[1.25rem] sm:text-xs"
    >
      {net !== undefined && t`Net: ${net}`}
    </p>
  );
}

function RatingsRow({ play, holes }: Pick<Props, "play" | "holes">): ReactNode {
  const editable = play.isHost && play.status === "active";
  return (
    <tr className={clsx(ROW, "text-muted-foreground")}>
      <th scope="row" className={clsx(NAME, "text-xs font-semibold sm:text-sm")}>
        {t("Hole Handicap")}
      </th>
      {holes.map((hole) => (
        <td key={hole} className={clsx(CELL, !editable && "py-1.5")}>
          {editable ? (
            <RatingInput
              play={play}
              hole={hole}
              className="rounded-none border-0 px-0 text-center -outline-offset-3"
            />
          ) : (
            ratingOf(play.round, hole)
          )}
        </td>
      ))}
      <td className={CELL} />
    </tr>
  );
}
