/** A round for those who were not in it. It is built field by field, so that no stake or balance can reach them. */

import type { Leg } from "../../golf/bets/game.ts";
import { parOf } from "../../golf/course/holes.ts";
import { cardFor } from "../../golf/course/tees.ts";
import { lines, type Text } from "../../golf/message.ts";
import type { Round, Score, Seat, SeatId } from "../../golf/round.ts";
import { type Tally, tally } from "../../golf/scores/gross.ts";
import { holesOfGroup, scoreOf } from "../../golf/scores/progress.ts";
import type { BetResult } from "../../golf/settle.ts";
import { t } from "../../words/translate.ts";

export interface PlayerCard extends Tally {
  seat: SeatId;
  name: string;
  holes: { hole: number; par: number; score?: Score }[];
}

/** "Front 9" and "Ana · 3&2", or "Ben" and "4 skins". */
export interface GameLine {
  label: string;
  result: string;
}

export interface PublicResult {
  title: string;
  course: string | null;
  playedAt: number | null;
  cards: PlayerCard[];
  games: { bet: string; name: string; lines: GameLine[] }[];
  /** The round's id, for somebody who was in it. */
  mine: string | null;
}

/** The best against par first. */
export const playerCards = (round: Round, seats: Seat[] = round.seats): PlayerCard[] =>
  seats
    .map((seat) => {
      const holes = holesOfGroup(round, seat.group);
      const card = cardFor(round, [seat]);
      return {
        seat: seat.id,
        name: seat.name,
        holes: holes.map((hole) => ({ hole, par: parOf(card, hole), score: scoreOf(round, seat.id, hole) })),
        ...tally(round, seat, holes),
      };
    })
    .sort((a, b) => Number(!a.played) - Number(!b.played) || a.toPar - b.toPar);

/** A game's matches, or where it has none, how each of these players stood. Those who stood alike share a line. */
export function gameLines(
  { legs, standings, balances }: Pick<BetResult, "legs" | "standings" | "balances">,
  seats: Seat[],
  say: (text: Text) => string,
): GameLine[] {
  const namesOf = (chosen: (seat: SeatId) => boolean): string =>
    seats.flatMap(({ id, name }) => (chosen(id) ? name : [])).join(", ");
  const lineOf = ({ between, name, state, winners, score }: Leg): GameLine => ({
    label: lines(between && say(between), say(name)).join(" · "),
    result: lines(state === "push" ? t("Push") : namesOf((seat) => winners.includes(seat)), say(score)).join(
      " · ",
    ),
  });
  const played = legs.filter(({ state }) => state !== "void");
  if (played.length > 0) return played.map(lineOf);

  const winnersFirst = [...seats].sort((a, b) => (balances[b.id] ?? 0) - (balances[a.id] ?? 0));
  const stood = new Map(winnersFirst.map(({ id }) => [id, say(standings[id] ?? "")]));
  return [...new Set(stood.values())]
    .filter(Boolean)
    .map((result) => ({ label: namesOf((seat) => stood.get(seat) === result), result }));
}
