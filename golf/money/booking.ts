/** What has to be added to a round's lines, which are never edited, for them to say what its card now says. */
import { byPair } from "./pairs.ts";
import { clearing, netOf, type Payment, reversed } from "./purses.ts";

/** What a line of a round is for. The first three come from its card. */
export type Part = "bets" | "pot" | "buy-in" | "cash" | "paid" | "moved";

/** Between two seats. */
export type Debt = Payment & { part: Part };

export const only = <Line extends Debt>(lines: Line[], ...parts: Part[]): Line[] =>
  lines.filter(({ part }) => parts.includes(part));

export const fromCard = <Line extends Debt>(lines: Line[]): Line[] => only(lines, "bets", "pot", "buy-in");

export const asPart = (part: Part, debts: Payment[]): Debt[] => debts.map((debt) => ({ ...debt, part }));

/** What is left of some debts once others are taken away, pair by pair. */
export const less = (debts: Payment[], others: Payment[]): Payment[] =>
  byPair([...debts, ...others.map(reversed)]);

/** The same debts, netted if anybody would both pay and be paid. So nobody whose total stands is in them. */
function untangled(debts: Payment[]): Payment[] {
  const paying = new Set(debts.map(({ from, unit }) => `${from} ${unit}`));
  return debts.some(({ to, unit }) => paying.has(`${to} ${unit}`)) ? clearing(debts) : debts;
}

/**
 * The lines that take a round from what is booked to what is wanted. A pot's go through its holder, unless what is
 * booked was `lumped` together, and does not say which part was the pot's.
 */
export function difference(booked: Debt[], wanted: Debt[], lumped: boolean = false): Debt[] {
  const gap = less(wanted, fromCard(booked));
  if (booked.length > 0 && clearing(gap).length === 0) return [];
  const direct = (lumped ? [] : (["pot", "buy-in"] as const)).flatMap((part) =>
    asPart(part, less(only(wanted, part), only(booked, part))),
  );
  return [...asPart("bets", untangled(less(gap, direct))), ...direct];
}

/** What is left to pay. A refund is due back to somebody who has marked a payment of more than they lost. */
export function stillOwed(lines: Debt[]): (Payment & { refund: boolean })[] {
  const paid = only(lines, "paid");
  const isRefund = ({ to, unit }: Payment): boolean =>
    paid.some((line) => line.to === to && line.unit === unit) &&
    (netOf(lines, unit)[to] ?? 0) > Math.max(0, netOf(fromCard(lines), unit)[to] ?? 0);
  return byPair(lines).map((debt) => ({ ...debt, refund: isRefund(debt) }));
}
