/** How a change to a round moved the dots. */

import { msg, player, type Text, type Who } from "../message.ts";
import { balancesIn, isMoney } from "../money/purses.ts";
import { type Currency, UNITS, type Unit, unitOf } from "../money/units.ts";
import type { BetId, Round } from "../round.ts";
import { type BetResult, type Settlement, settleRound } from "../settle.ts";
import type { Amounts, Award } from "./game.ts";
import { difference } from "./pay.ts";
import { withWorking } from "./why.ts";

export interface BetReceipt {
  bet: BetId;
  name: Text;
  currency?: Currency;
  moved: Amounts;
  /** The awards that no longer stand, and those that are new. */
  gone: Award[];
  added: Award[];
}

interface Shift {
  unit: Unit;
  moved: Amounts;
}

export interface Receipt {
  /** In each unit that moved, those whose balance changed, after any loss limit. */
  moves: Shift[];
  bets: BetReceipt[];
  /** "Al +5, Bo −5", or "No dots moved". */
  summary: Text;
}

const textOf = ({ reason, amounts }: Award): string => JSON.stringify([reason, amounts]);

function missingFrom(others: Award[], awards: Award[]): Award[] {
  const known = new Set(others.map(textOf));
  return awards.filter((award) => !known.has(textOf(award)));
}

/** Who gained or lost in each unit that either settlement has. */
function movesBetween(was: Settlement, now: Settlement): Shift[] {
  return UNITS.map((unit) => ({
    unit,
    moved: difference(balancesIn(now, unit), balancesIn(was, unit)),
  })).filter(({ moved }) => Object.keys(moved).length > 0);
}

const largestFirst = (moved: Amounts): { who: Who; amount: number }[] =>
  Object.entries(moved)
    .sort(([, a], [, b]) => b - a)
    .map(([seat, amount]) => ({ who: player(seat), amount }));

/** A finished round moves from what it was `paid` on, which older rules may have settled. */
export function receiptFor(before: Round, after: Round, paid?: Settlement): Receipt {
  const [was, now] = [paid ? withWorking(before, paid) : settleRound(before), settleRound(after)];
  // A bet that changes its unit is one bet taken off and another put on.
  const byId = (bets: BetResult[]) =>
    new Map(bets.map((result) => [`${result.bet} ${unitOf(result)}`, result]));
  const [old, fresh] = [byId(was.bets), byId(now.bets)];
  const bets = [...new Map([...old, ...fresh])]
    .map(([id, { bet, name, currency }]) => {
      const [from, to] = [old.get(id), fresh.get(id)];
      return {
        bet,
        name,
        ...(currency && { currency }),
        moved: difference(to?.balances ?? {}, from?.balances ?? {}),
        gone: missingFrom(to?.awards ?? [], from?.awards ?? []),
        added: missingFrom(from?.awards ?? [], to?.awards ?? []),
      };
    })
    .filter(({ gone, added }) => gone.length + added.length > 0);

  const moves = movesBetween(was, now);
  return {
    moves,
    bets,
    summary:
      moves.length > 0
        ? msg("bet.moved", {
            moves: moves.map(({ unit, moved }) => ({ unit, players: largestFirst(moved) })),
          })
        : msg("bet.nothingMoved", { forMoney: now.purses.some(isMoney) }),
  };
}
