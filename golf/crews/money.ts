/** What a crew's bills come to, and who pays whom. The kitty is a party to the book like any member. */
import type { Amounts } from "../bets/game.ts";
import { addUp, collect, share } from "../bets/pay.ts";
import type { Both } from "../both.ts";
import type { Payment } from "../money/purses.ts";
import { transfersFor } from "../money/transfers.ts";
import { addSums, type Sum, unitsAmong } from "../money/units.ts";
import type { MemberId } from "./crew.ts";

export const BILLS = ["expense", "dues", "prize", "added", "roll-over"] as const;

export interface Bill extends Sum {
  kind: (typeof BILLS)[number];
  /** Who paid an expense. */
  paidBy: MemberId | null;
  /** Whom it is for: one each for an even split. */
  shares: Record<MemberId, number>;
}

/** An expense is shared out, odd cents going by the largest remainder. In any other bill the amount is each person's. */
export function debtsOf({ kind, paidBy, shares, unit, amount }: Bill, kitty: MemberId): Payment[] {
  const people = Object.keys(shares).filter((member) => shares[member]);
  const weight = (member: MemberId): number => shares[member] ?? 0;
  // An expense that nobody shares is the kitty's.
  if (people.length === 0) return paidBy ? [{ from: kitty, to: paidBy, unit, amount }] : [];
  const parts = kind === "expense" ? share(amount, people, weight) : {};
  return people
    .map((member) => {
      const part = { unit, amount: parts[member] ?? amount * weight(member) };
      return kind === "prize"
        ? { from: kitty, to: member, ...part }
        : { from: member, to: paidBy ?? kitty, ...part };
    })
    .filter(({ from, to, amount }) => from !== to && amount > 0);
}

/** Between equal teams each player wins or loses the stake. Otherwise each loser pays each winner. */
export function cupDebts(teams: Both<MemberId[]>, winner: 0 | 1 | null, { unit, amount }: Sum): Payment[] {
  if (winner === null) return [];
  const [won, lost] = [teams[winner], teams[winner === 0 ? 1 : 0]];
  const amounts = collect({ seats: won }, [{ seats: lost }], amount);
  return transfersFor(amounts, [...won, ...lost]).map((transfer) => ({ ...transfer, unit }));
}

export type Balance = Sum & { person: MemberId };

/** What somebody has to pay or be paid. The cash in a treasurer's hand is no debt of theirs to settle. */
export const toSettle = (me: MemberId, balances: Balance[], kitty: MemberId, treasurer: MemberId): Sum[] =>
  addSums(balances.filter(({ person }) => (person === kitty ? treasurer : person) === me)).filter(
    ({ amount }) => amount !== 0,
  );

/**
 * The fewest payments that clear the book. What is owed to or by the kitty is paid to or by its treasurer, who is
 * then left owing it the cash in hand. So a new treasurer is paid that by the old one.
 */
export const paymentsDue = (balances: Balance[], kitty: MemberId, treasurer: MemberId): Payment[] =>
  unitsAmong(balances.map(({ unit }) => unit)).flatMap((unit) => {
    const net: Amounts = addUp(
      balances
        .filter((each) => each.unit === unit)
        .map(({ person, amount }) => ({ [person === kitty ? treasurer : person]: amount })),
    );
    return transfersFor(net, Object.keys(net).sort()).map((transfer) => ({ ...transfer, unit }));
  });
