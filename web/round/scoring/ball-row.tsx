import { clsx } from "clsx";
import { Beer } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { count, list } from "#language/grammar.ts";
import type { BetCard } from "../../../golf/bets/bet-card.ts";
import { called, isNamed } from "../../../golf/bets/team-names.ts";
import { parOf } from "../../../golf/course/holes.ts";
import { cardOfSeats } from "../../../golf/course/tees.ts";
import { lines } from "../../../golf/message.ts";
import { MAX_DRINKS, type Score, type SeatId, type Team } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { scoreOf } from "../../../golf/scores/progress.ts";
import { formatHandicap } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { type Facts, playOf } from "../../data/sync/play.ts";
import type { RoundStore } from "../../data/sync/store.ts";
import { Badge } from "../../kit/badge.tsx";
import { NumberInput } from "../../kit/number-input.tsx";
import { partnersOn, pickedOn } from "./partners.ts";
import { ScoreButton } from "./score-button.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { enterScore, strokeCard } from "./scores.ts";
import { nameOf } from "./whereabouts.ts";

/** Birdie to double bogey: one tap each. */
const USUAL = [-1, 0, 1, 2];

/** The wolf's side, and the other. They take no room, so that nothing moves. */
const SIDE_MARKS = [
  "bg-flag/20 shadow-[inset_6px_0_var(--color-flag)]",
  "shadow-[inset_6px_0_var(--color-primary)]",
];

interface Props {
  play: Facts;
  ball: Team;
  hole: number;
  /** The bet whose strokes are shown. */
  card: BetCard | undefined;
  points: number | undefined;
  picked: SeatId[][];
}

/** A row of scores for each ball in play on a hole. Partners share a card. */
export function BallRows({ play, hole }: { play: Facts; hole: number }): ReactNode {
  const card = strokeCard(play);
  const points = play.settlement().bets[0]?.byHole?.[hole]?.points;
  const picked = pickedOn(play, hole);
  return partnersOn(play, hole).map(({ team, balls }, place) => (
    <section
      key={team?.seats.join() ?? ""}
      aria-label={team && say(called(team), play.field.seats)}
      className={clsx(
        "divide-y overflow-hidden rounded-2xl border bg-card shadow-xs",
        team && (place % 2 ? "border-l-6 border-l-flag" : "border-l-6 border-l-primary"),
      )}
    >
      {team && <TeamHeading play={play} team={team} hole={hole} />}
      {balls.map((ball) => (
        <BallRow
          key={ball.seats.join()}
          play={play}
          ball={ball}
          hole={hole}
          card={card}
          points={points?.[ball.seats[0] ?? ""]}
          picked={picked}
        />
      ))}
    </section>
  ));
}

/** Only where there is more to say than the rows do: a name of the team's own, or its number in Vegas. */
function TeamHeading({ play, team, hole }: { play: Facts; team: Team; hole: number }): ReactNode {
  const { round } = play;
  const isTheirs = ({ seats }: Pick<Team, "seats">): boolean => team.seats.every((id) => seats.includes(id));
  const numbers = play
    .settlement()
    .bets.filter(({ bet }) => round.bets.some(({ id, sides }) => id === bet && sides?.some(isTheirs)))
    .map(({ byHole }) => byHole?.[hole]?.numbers)
    .find(Boolean);
  if (!numbers && !isNamed(team)) return null;
  const made = numbers?.find(isTheirs);
  const lowest = made && numbers?.some(({ number }) => number > made.number);
  return (
    <p className="flex min-h-7 items-center gap-2 bg-muted px-3 text-sm font-semibold">
      <bdi className="min-w-0 flex-1">{say(called(team), play.field.seats)}</bdi>{" "}
      <span className="shrink-0 text-xs text-muted-foreground">
        {lines(made?.flipped && t("Flipped"), lowest && t("Low")).join(" · ")}
      </span>{" "}
      {numbers && <b className="shrink-0 font-display text-xl leading-none">{made?.number ?? "–"}</b>}
    </p>
  );
}

/** A seat's handicap is for 18 holes, and a nine-hole league's players know theirs for nine. */
function handicapShown({ cells }: Facts, seat: string): number | null {
  const { handicap = null, playsOff, group } = cells[`seat/${seat}`] ?? {};
  const isForNine = cells.week && playsOff && cells[`group/${group}`]?.holes === 9;
  return handicap !== null && isForNine ? Math.round(handicap / 2) : handicap;
}

function BallRow({ play, ball, hole, card, points, picked }: Props): ReactNode {
  const [seat = ""] = ball.seats;
  const name = say(called(ball), play.round.seats);
  const par = parOf(cardOfSeats(play.round, ball.seats), hole);
  const score = scoreOf(play.round, seat, hole);
  const handicap = ball.seats.length === 1 ? handicapShown(play, seat) : null;
  const strokes = card?.strokes(seat, hole) ?? 0;
  const net = card?.net(seat, hole);
  const side = picked.findIndex((seats) => seats.includes(seat));
  const partners = picked[side]?.filter((id) => id !== seat).map((id) => nameOf(play, id));
  const players = ball.seats.map((id) => ({
    id,
    name: nameOf(play, id),
    drinks: play.round.drinks[id]?.[hole] ?? 0,
  }));
  const figures = [
    net !== undefined && t`Gross ${card?.gross(seat, hole)} · Net ${net}`,
    points !== undefined && score !== undefined && count(points, "pt"),
  ];

  return (
    <fieldset
      aria-label={name}
      className={clsx(
        "flex min-w-0 flex-col gap-0.5 px-2.5 pt-1 pb-1.5 contain-content max-[22rem]:pr-1.5 max-[22rem]:pl-2",
        SIDE_MARKS[side],
      )}
    >
      <div className="@container flex min-h-6 flex-wrap items-center gap-x-1.5 px-0.5">
        <bdi className="max-w-max min-w-0 flex-[1_1_3rem] truncate font-bold">{name}</bdi>
        {/* It has only the room that is spare, and cancels its own gap, so it never wraps the row. */}
        {partners && (
          <span className="-ml-1.5 max-w-max min-w-0 flex-[1_1_0px] truncate indent-1.5 @max-[14rem]:basis-[7rem] text-sm font-semibold">
            {partners.length > 0 ? t`with ${list(partners)}` : t("alone")}
          </span>
        )}
        {ball.seats.length > 1 && isNamed(ball) && (
          <bdi className="max-w-max min-w-0 flex-[1_1_3rem] truncate text-sm text-muted-foreground">
            {list(ball.seats.map((partner) => nameOf(play, partner)))}
          </bdi>
        )}
        {/* It gives way to the net score, or the row would wrap and move the next player's buttons. */}
        {handicap !== null && (
          <Badge
            className={clsx(
              "px-1.5",
              (partners || (score !== undefined && strokes !== 0)) && "max-sm:sr-only",
            )}
          >
            {t`HCP ${formatHandicap(handicap)}`}
          </Badge>
        )}
        {strokes !== 0 && (
          <Badge
            variant="flag"
            className={clsx("gap-[0.25em] px-1.5", partners && net !== undefined && "@max-[19rem]:sr-only")}
          >
            {strokes > 0 ? `+${count(strokes, "stroke")}` : t`Gives ${-strokes} back`}
            <span className={score === undefined ? "max-[22rem]:sr-only" : "max-sm:sr-only"}>
              {" "}
              {t("on this hole")}
            </span>
          </Badge>
        )}
        <span className="ml-auto shrink-0 text-xs font-semibold text-muted-foreground">
          {figures.filter(Boolean).join(" · ")}
        </span>
      </div>
      <Boxes store={play.store} entries={{ name, hole, par, score, players }} />
    </fieldset>
  );
}

/** All that a row's boxes show. */
interface Entries {
  name: string;
  hole: number;
  par: number;
  score: Score | undefined;
  players: { id: SeatId; name: string; drinks: number }[];
}

/** They are most of the screen, and a tap changes those of one row. */
const Boxes = memo(
  function Boxes({ store, entries }: { store: RoundStore; entries: Entries }): ReactNode {
    const { name, hole, par, score, players } = entries;
    const [choosing, setChoosing] = useState(false);
    const usual = USUAL.map((toPar) => par + toPar);
    const other = usual.some((value) => value === score) ? undefined : score;
    const seats = players.map(({ id }) => id);
    const enter = (value: Score | null): boolean => enterScore(playOf(store), seats, hole, value);
    return (
      <>
        <div className="flex gap-1 *:flex-1 max-[22rem]:gap-0.5">
          {usual.map((value) => (
            <ScoreButton
              key={value}
              score={value}
              par={par}
              chosen={value === score}
              onClick={() => enter(value)}
            />
          ))}
          <ScoreButton
            score={other}
            par={par}
            chosen={other !== undefined}
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          />
          {players.map(({ id: seat, name, drinks: was }) => (
            <Drinks
              key={seat}
              name={name}
              named={players.length > 1}
              drinks={was}
              onChange={(value) => playOf(store).send({ type: "drinks.set", seat, hole, value, was })}
            />
          ))}
        </div>
        {choosing && (
          <ScoreSheet
            name={name}
            hole={hole}
            par={par}
            score={score}
            onPick={enter}
            onClose={() => setChoosing(false)}
          />
        )}
      </>
    );
  },
  (was, now) => was.store === now.store && sameValue(was.entries, now.entries),
);

interface DrinksProps {
  name: string;
  /** Partners who share a ball have a box each, which is named by its initial. */
  named: boolean;
  drinks: number;
  onChange(drinks: number): void;
}

function Drinks({ name, named, drinks, onChange }: DrinksProps): ReactNode {
  return (
    <span className="relative flex min-w-0">
      <NumberInput
        aria-label={t`${name}'s drinks`}
        value={drinks || null}
        placeholder="0"
        min={0}
        max={MAX_DRINKS}
        onChange={(value) => onChange(value ?? 0)}
        className="border-dashed px-0 pb-4 text-center font-semibold placeholder:font-normal"
      />
      <span
        aria-hidden
        className="pointer-events-none absolute inset-x-0 bottom-1.5 flex items-center justify-center text-xs leading-none font-semibold text-muted-foreground"
      >
        <Beer className="size-3.5 shrink-0" />
        {named && [...name][0]}
      </span>
    </span>
  );
}
