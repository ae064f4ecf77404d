/** All that D1 must know of a round, whole: never a difference, so that it is safe to repeat. */

import { list } from "#language/grammar.ts";
import { gameOf } from "../../../golf/bets/bets.ts";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import type { Text } from "../../../golf/message.ts";
import type { Debt } from "../../../golf/money/booking.ts";
import { debtsOf, paidIn } from "../../../golf/money/pots.ts";
import { balancesIn, cashOf, isMoney } from "../../../golf/money/purses.ts";
import type { Sum } from "../../../golf/money/units.ts";
import type { Round, SeatId } from "../../../golf/round.ts";
import { type Tally, tally } from "../../../golf/scores/gross.ts";
import type { Settlement } from "../../../golf/settle.ts";
import { type Cells, cellsOf, type Status } from "../../../protocol/round/cells.ts";
import { resultsSoFar } from "../../../protocol/round/outing.ts";
import { type Person, readBets, readBuyIns, readPeople, readRound } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { RoundMoney } from "../../money/booking.ts";
import type { Seated } from "../../money/seats.ts";

/** An account that has become another, or has been deleted. */
export interface Move {
  from: string;
  to: string | null;
}

export interface DeliveredSeat extends Seated {
  plays: boolean;
  earned: number;
  balance: number;
  cash: Sum[];
  handicap: number | null;
  score: Tally | null;
  /** The game that earned them most, and the names of all that earned them any. */
  game: string;
  gameName: string;
}

export interface Delivery {
  id: string;
  revision: number;
  status: Status;
  shared: boolean;
  watchable: boolean;
  hostSeat: SeatId;
  title: string;
  course: string | null;
  playedAt: number;
  seats: DeliveredSeat[];
  /** Those who were taken off the card may still be owed what they paid. */
  removed: Seated[];
  money: RoundMoney;
  /** As they stand, for saying what a correction changed. */
  cells: Cells;
  /** A round with money on it stays off the public feed. */
  forCash: boolean;
  /** Every account that the round names, on the card or off it. */
  users: string[];
  /** The finished card. A reopened round has none, and stays paid on its last result meanwhile. */
  card: Cells | null;
}

/** The feed is public, so a group's own name for its game stays off it. */
const publicName = (game: string): Text => findGame(game)?.name ?? t("a house game");

function gameNames(games: Text[]): string {
  const names = [...new Set(games.map((game) => say(game)))];
  return list(names.length > 3 ? [...names.slice(0, 2), t`${names.length - 2} more games`] : names);
}

const seated = ({ id, name, person, account }: Person): Seated => ({
  id,
  name,
  asked: person ?? null,
  user: account?.user ?? null,
  consent: account?.consent ?? null,
});

/** A buy-in reaches the tab with its pot's result, or once it is clear that it will have none. */
export function debtsIn(cells: Cells, results: Settlement[], isOver: boolean): Debt[] {
  const settled = new Set(results.flatMap(({ bets }) => bets.map(({ bet }) => bet)));
  const isOff = (bet: string): boolean => results.length > 0 && !cells[`bet/${bet}`];
  const buyIns = readBuyIns(cells).filter(
    ({ bet = "", from }) => isOver || settled.has(bet) || isOff(bet) || !cells[`seat/${from}`],
  );
  const seats = readPeople(cells).map(({ id }) => id);
  return [
    ...results.flatMap(({ purses }) => purses).flatMap((purse) => debtsOf(purse, seats)),
    ...paidIn(buyIns),
  ];
}

function scoreIn(round: Round | null, id: SeatId): Tally | null {
  const seat = round?.seats.find((each) => each.id === id);
  const score = round && seat && tally(round, seat, ALL_HOLES);
  return score?.played ? score : null;
}

function seatOf(person: Person, results: Settlement[], finished: Round | null): DeliveredSeat {
  const { id, plays, handicap } = person;
  const result = results.find(({ earned }) => id in earned);
  const games = (result?.bets ?? [])
    .filter((bet) => (bet.earned[id] ?? 0) > 0)
    .sort((a, b) => (b.earned[id] ?? 0) - (a.earned[id] ?? 0))
    .map((bet) => bet.game);
  return {
    ...seated(person),
    plays,
    earned: result?.earned[id] ?? 0,
    balance: balancesIn(result, "dots")[id] ?? 0,
    cash: cashOf(result, id),
    handicap,
    score: scoreIn(finished, id),
    game: games[0] ?? "",
    gameName: gameNames(games.map(publicName)),
  };
}

export function deliveryOf(
  head: { id: string; openedAt: number },
  revision: number,
  cells: Cells,
  now: number,
): Delivery {
  const results = resultsSoFar(cells);
  const finished = cells.status === "completed" ? readRound(cells) : null;
  const isOver = cells.result !== undefined || cells.status === "discarded";
  const paid = cells.settled?.payments ?? [];
  return {
    id: head.id,
    revision,
    status: cells.status ?? "waiting",
    shared: cells.shared ?? false,
    watchable: cells.watchable ?? false,
    hostSeat: cells.host ?? "",
    title: cells.outing?.name ?? gameNames(readBets(cells).map((bet) => gameOf(bet)?.name ?? bet.game)),
    course: cells.course?.name ?? null,
    // The phone's clock dates a round played without signal, but cannot put it in the future.
    playedAt: Math.min(cells.startedAt ?? head.openedAt, now),
    seats: readPeople(cells).map((person) => seatOf(person, results, finished)),
    removed: cellsOf(cells, "removed").map(([id, { seat, account }]) => ({
      ...seated({ ...seat, id, account }),
      removed: true,
    })),
    money: { debts: debtsIn(cells, results, isOver), cash: cells.settled ?? null },
    cells: { ...cells },
    forCash:
      results.some(({ purses }) => purses.some(isMoney)) ||
      paid.length > 0 ||
      readBets(cells).some((bet) => bet.currency),
    users: [
      ...cellsOf(cells, "account").map(([, account]) => account.user),
      ...cellsOf(cells, "removed").flatMap(([, { account }]) => account?.user ?? []),
      ...cellsOf(cells, "claim").map(([, claim]) => claim.user),
    ],
    card: cells.status === "completed" ? { ...cells } : null,
  };
}
