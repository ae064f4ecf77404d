/** A round's money in the journal. Its room says all that is owed, and only the difference is posted. */

import { groupBy } from "../../golf/math.ts";
import type { Message } from "../../golf/message.ts";
import { asPart, type Debt, difference, fromCard, less, only, stillOwed } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { clearing, type Payment, reversed } from "../../golf/money/purses.ts";
import { addSums } from "../../golf/money/units.ts";
import type { SeatId } from "../../golf/round.ts";
import { DAY } from "../../protocol/durations.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { News } from "../../protocol/notices.ts";
import type { EntryKind, PersonId } from "../../protocol/tab/journal.ts";
import { owedTo } from "../../protocol/tab/tab.ts";
import type { NewNotice } from "../people/notices/notifying.ts";
import { type Booked, type BookedLine, type Holder, holderOf, rootsOf, standing, tabAt } from "./booked.ts";
import { consentOf, type MustAgree } from "./consent.ts";
import { bookOf, moves } from "./filing.ts";
import { type NewEntry, posting, voiding } from "./journal/entries.ts";
import { rootOf, selvesOf } from "./journal/people.ts";

export interface RoundMoney {
  debts: Debt[];
  /** "Settled in cash": who said so, and all that the card had to be paid then. */
  cash: { by: SeatId; payments: Payment[] } | null;
}

/** How a round that had ended, or a group that had finished, was changed. */
export interface Amendment {
  by: SeatId;
  /** Why these seats' money has moved. */
  cause(seats: SeatId[]): Message;
  /** Whoever else has changed the stakes, bets or players that this seat first had a result on. */
  termsChangedBy(seat: SeatId): SeatId | undefined;
  /** What the groups that had finished now leave owing, where the rest of an outing is settled for the first time. */
  debts?: Debt[];
}

/** Tells one saying of "settled in cash" from the next. */
export function cashKey(payments: Payment[]): string {
  return JSON.stringify(clearing(payments).map(({ from, to, unit, amount }) => [from, to, unit, amount]));
}

const PAID_IN_CREW = `
  SELECT seat_id FROM seat_people WHERE round_id = ?1 AND EXISTS (
    SELECT 1 FROM entries WHERE payer IN ${selvesOf(rootOf("person"))} AND +crew = ?2 AND kind = 'payment'
      AND voided_at IS NULL AND seq > (SELECT min(entry) FROM lines WHERE round_id = ?1))`;

export interface Telling {
  holders: Holder[];
  playedAt: number;
  /** Asked only when something has changed, since it reads the room's log. */
  amendment(): Amendment | undefined;
}

/** Tells somebody of an entry that costs them. */
export const noticeOf = (
  { id, by }: Pick<NewEntry, "id" | "by">,
  person: NewEntry["awaiting"],
  news: News,
): NewNotice => ({
  ...{ to: person ? [person] : [], from: by },
  ...{ cause: id, news, path: "/tab" },
});

/** An entry of a round, before it is given its book. */
type Draft = Omit<NewEntry, "lines"> & { lines: Debt[]; notices?: NewNotice[] };

const draft = (kind: EntryKind, at: number, lines: Debt[]): Draft => ({ id: newLongId(), kind, at, lines });

/** One entry for each person who has to agree, and one for the rest. */
function corrections(
  corrected: Debt[],
  amended: Amendment,
  holders: Holder[],
  mustAgree: MustAgree,
): Draft[] {
  const authorFor = (seat: SeatId) => holderOf(holders, amended.termsChangedBy(seat) ?? amended.by)?.root;
  const costs = (seat: SeatId, isCovered: boolean = false): PersonId | undefined =>
    [tabAt(holders, seat)].find((person) => mustAgree(person, authorFor(seat), isCovered));
  const byAwaited = groupBy(corrected, ({ from }) => costs(from, !amended.termsChangedBy(from)));
  return [...byAwaited].map(([awaiting, lines]) => {
    const debtors = [...new Set(lines.map(({ from }) => from))];
    const about = amended.cause(lines.flatMap(({ from, to }) => [from, to]));
    const by = awaiting && debtors[0] ? authorFor(debtors[0]) : holderOf(holders, amended.by)?.root;
    const entry = { ...draft("correction", Date.now(), lines), about, by, awaiting };
    const notices = debtors.flatMap((seat) => {
      const sums = addSums(owedTo(seat, lines));
      const notice = noticeOf(entry, costs(seat), { type: "correction", awaited: Boolean(awaiting) });
      return sums.some(({ amount }) => amount < 0) ? { ...notice, detail: { sums, note: about } } : [];
    });
    return { ...entry, notices, flagged: debtors.flatMap((seat) => costs(seat) ?? []) };
  });
}

/** What the card has added since it was booked. `asked` are the corrections that still wait, or were refused. */
async function fromTheCard(
  db: D1Database,
  booked: Booked,
  debts: Debt[],
  { holders, playedAt, amendment }: Telling,
): Promise<{ drafts: Draft[]; asked: BookedLine[]; withdrawn: BookedLine[] }> {
  const kept = fromCard(standing(booked));
  const asked = booked.lines.filter(({ kind, counts }) => kind === "correction" && !counts);
  const lumped = kept.some(({ kind }) => kind === "carried");
  // What has been asked, or refused, is not asked again until the card changes once more, or the seat changes hands.
  const isAnothers = asked.some(({ from, awaiting }) => holderOf(holders, from)?.root !== awaiting);
  const isAsked = (lines: Debt[]): boolean => clearing(less(lines, asked)).length === 0;
  function firstResults(corrected: Debt[]): Draft[] {
    const fresh = difference([...kept, ...corrected], debts, lumped);
    return [
      draft("buy-in", playedAt, only(fresh, "buy-in")),
      draft("result", playedAt, only(fresh, "bets", "pot")),
    ].filter(({ lines }) => lines.length > 0);
  }

  const change = difference(kept, debts, lumped);
  if (isAsked(change) && !isAnothers) return { drafts: [], asked, withdrawn: [] };
  const amended = change.length > 0 ? amendment() : undefined;
  const corrected = amended ? difference(kept, amended.debts ?? debts, lumped) : [];
  const isSame = isAsked(corrected);
  if (isSame && !isAnothers) return { drafts: firstResults(asked), asked, withdrawn: [] };
  // A change of hands agrees to nothing. The same lines wait for whoever has the seat now, even a name.
  const lines = isSame ? asked : corrected;
  const mustAgree: MustAgree = isSame
    ? (costs, by) => costs !== undefined && costs !== by
    : await consentOf(db, amended ? rootsOf(holders) : []);
  const asking = amended ? corrections(lines, amended, holders, mustAgree) : [];
  return { drafts: [...asking, ...firstResults(lines)], asked: [], withdrawn: asked };
}

/** On the day, everybody is at the table and needs no telling. */
const isLongOver = (playedAt: number): boolean => Date.now() - playedAt > DAY;

/** "Settled in cash" pays what these lines left owing when it was said, but for refunds. */
async function inCash(
  db: D1Database,
  booked: Booked,
  lines: Debt[],
  { debts, cash }: RoundMoney,
  { holders, playedAt }: Telling,
): Promise<Draft[]> {
  const { round, filing, keyed } = booked;
  const key = cash && cashKey(cash.payments);
  if (!cash || keyed.findLast(({ kind }) => kind === "cash")?.key === key) return [];
  // A crew's payments name no round, so one that was made since may well have been for this.
  const paidInCrew = filing ? (await db.prepare(PAID_IN_CREW).bind(round, filing.crew).raw()).flat() : [];
  const [by, book] = [holderOf(holders, cash.by)?.root, bookOf(booked, holders)];
  const mustAgree = await consentOf(db, rootsOf(holders));
  const unpaid = stillOwed(lines).filter(({ refund }) => !refund);
  const paid = less(unpaid, clearing(less(debts, cash.payments))).filter(
    (debt) =>
      !(book(debt) && paidInCrew.includes(debt.from)) && !mustAgree(tabAt(holders, debt.to), by, true),
  );
  const flagged = (isLongOver(playedAt) ? paid : [])
    .flatMap(({ to }) => tabAt(holders, to) ?? [])
    .filter((person) => mustAgree(person, by, false));
  const entry = { ...draft("cash", Date.now(), asPart("cash", paid.map(reversed))), by, flagged };
  const notices = flagged.map((person) => noticeOf(entry, person, { type: "cash" }));
  return [{ ...entry, notices, about: { key } }];
}

/** For those who had paid in cash, and owe it again. */
const cashTakenBack = (booked: Booked, unsettled: string[], { holders, playedAt }: Telling): NewNotice[] =>
  standing(booked)
    .filter(({ entry }) => unsettled.includes(entry) && isLongOver(playedAt))
    .map(({ entry, to, unit, amount }) => ({
      ...noticeOf({ id: `${entry}/void` }, tabAt(holders, to), { type: "taken-back" }),
      detail: { paid: { unit, amount } },
    }));

/** For those who owe, or are owed by, a seat that has changed hands. */
const changesOfHands = (booked: Booked, { holders }: Telling): NewNotice[] =>
  booked.holders.flatMap(({ seat, root: was }) => {
    const root = holderOf(holders, seat)?.root;
    if (root === was) return [];
    const to = byPair(standing(booked))
      .flatMap(({ from, to }) => (from === seat ? to : to === seat ? from : []))
      .flatMap((other) => (other !== booked.host && tabAt(holders, other)) || []);
    return { to, cause: `${booked.round}/${seat}/${root}`, news: { type: "reseated" }, path: "/tab" };
  });

export async function booking(
  db: D1Database,
  booked: Booked,
  money: RoundMoney,
  telling: Telling,
): Promise<{ statements: D1PreparedStatement[]; concerned: PersonId[]; notices: NewNotice[] }> {
  const { round } = booked;
  const book = bookOf(booked, telling.holders);
  const unsettled = money.cash ? [] : booked.keyed.flatMap(({ id, kind }) => (kind === "cash" ? id : []));
  const kept = standing(booked).filter(({ entry }) => !unsettled.includes(entry));
  const { drafts, asked, withdrawn } = await fromTheCard(db, booked, money.debts, telling);
  const owed = [...kept, ...asked, ...drafts.flatMap(({ lines }) => lines)];
  const posted = [...drafts, ...(await inCash(db, booked, owed, money, telling))].map((entry) => {
    const lines = entry.lines.map((line) => ({ ...line, round, crew: book(line) }));
    return { ...entry, round, lines, crew: lines.find(({ crew }) => crew)?.crew };
  });
  const counting = [...kept, ...posted.flatMap(({ lines, awaiting }) => (awaiting ? [] : lines))];
  const statements = [
    ...voiding(db, [...unsettled, ...withdrawn.map(({ entry }) => entry)]),
    ...posting(db, [...posted, ...moves(round, counting, book)]),
  ];
  return {
    statements,
    notices: [
      ...posted.flatMap(({ notices = [] }) => notices),
      ...cashTakenBack(booked, unsettled, telling),
      ...changesOfHands(booked, telling),
    ],
    concerned: statements.length > 0 ? rootsOf(telling.holders) : [],
  };
}
