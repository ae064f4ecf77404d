/** A round's money in the journal. Its room says all that is owed, and only the difference is posted. */

import { groupBy } from "../../golf/math.ts";
import type { Message } from "../../golf/message.ts";
import {
  asPart,
  type Debt,
  difference,
  fromCard,
  less,
  only,
  withoutRefunds,
} from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { clearing, type Payment, reversed } from "../../golf/money/purses.ts";
import { addSums, type Sum } from "../../golf/money/units.ts";
import type { SeatId } from "../../golf/round.ts";
import { DAY } from "../../protocol/durations.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { Status } from "../../protocol/round/cells.ts";
import type { EntryKind, PersonId } from "../../protocol/tab/journal.ts";
import type { Env } from "../env.ts";
import type { NewNotice } from "../people/notices/notifying.ts";
import { answerTo, type Question, question } from "../questions.ts";
import { consentOf, type MustAgree } from "./consent.ts";
import { bookOf, FILING, type FiledDebt, type Filing, moves } from "./filing.ts";
import { flagging, type NewEntry, posting, voiding } from "./journal/entries.ts";
import { provided, retrying } from "./journal/guard.ts";
import { tellOf } from "./journal/payments.ts";
import { rootOf, selvesOf } from "./journal/people.ts";
import { HOLDERS, type Holder, type StoredHolder, tabAt } from "./seats.ts";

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

interface BookedLine extends FiledDebt {
  entry: string;
  kind: EntryKind;
  counts: number;
  awaiting: PersonId | null;
}

/** All that D1 has of a round's money. */
export interface Booked {
  round: string;
  /** Of its room, when D1 last heard. */
  revision: number;
  status: Status;
  /** Whether it has a finished card, or has earned anybody dots. */
  paid: number;
  /** False while an earlier release's data is being moved, which reads rounds as they were. */
  upgraded: number;
  holders: StoredHolder[];
  filing: Filing | null;
  lines: BookedLine[];
  /** The entries that answer to something said on the card, by which it is not entered twice. */
  keyed: { id: string; kind: EntryKind; key: string; counts: number }[];
  stamp: string;
}

const STAMP = `json_array(
  (SELECT revision FROM rounds WHERE id = ?1),
  (SELECT crew_id FROM event_rounds WHERE round_id = ?1),
  (SELECT count(*) || ' ' || total(entry * counts) FROM lines WHERE round_id = ?1)) || ''`;

const BOOKED = `(
  SELECT json_object(
    'round', id, 'revision', revision, 'status', status, 'stamp', ${STAMP}, 'holders', json(${HOLDERS}), 'filing', json(${FILING}),
    'paid', EXISTS (SELECT 1 FROM outlines WHERE round_id = ?1) OR EXISTS (SELECT 1 FROM seats WHERE round_id = ?1 AND earned > 0),
    'upgraded', EXISTS (SELECT 1 FROM upgrades WHERE step = 'balances' AND after IS NULL),
    'lines', json((
      SELECT json_group_array(json_object(
        'from', debtor_seat, 'to', creditor_seat, 'unit', lines.unit, 'amount', lines.amount, 'part', part,
        'crew', lines.crew, 'entry', entries.id, 'kind', kind, 'counts', counts, 'awaiting', ${rootOf("awaiting")}))
      FROM lines CROSS JOIN entries ON seq = entry WHERE lines.round_id = ?1 AND voided_at IS NULL)),
    'keyed', json((
      SELECT json_group_array(json_object('id', id, 'kind', kind, 'key', about ->> 'key', 'counts', awaiting IS NULL))
      FROM entries WHERE round_id = ?1 AND about ->> 'key' IS NOT NULL AND voided_at IS NULL)))
  FROM rounds WHERE id = ?1)`;

export const bookedOf = (round: string): Question<Booked | null> => question(BOOKED, round);

export const readBooked = (db: D1Database, round: string): Promise<Booked | null> =>
  answerTo(db, bookedOf(round));

/** Goes first in any batch that rests on what was read. */
export const stillAsRead = (db: D1Database, { round, stamp }: Booked): D1PreparedStatement =>
  provided(db, `${STAMP} = ?2`, round, stamp);

export const standing = ({ lines }: Booked): BookedLine[] => lines.filter(({ counts }) => counts);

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
  host: SeatId;
  playedAt: number;
  /** Asked only when something has changed, since it reads the room's log. */
  amendment(): Amendment | undefined;
}

const netFor = (seat: SeatId, debts: Debt[]): Sum[] =>
  addSums(
    debts.map(({ from, to, unit, amount }) => ({
      unit,
      amount: amount * (Number(to === seat) - Number(from === seat)),
    })),
  );

export async function booking(
  db: D1Database,
  booked: Booked,
  { debts, cash }: RoundMoney,
  { holders, host, playedAt, amendment }: Telling,
): Promise<{ statements: D1PreparedStatement[]; concerned: PersonId[]; notices: NewNotice[] }> {
  const { round, filing } = booked;
  const now = Date.now();
  const book = bookOf(booked, holders);
  const rootAt = (seat: SeatId): PersonId | undefined => holders.find((holder) => holder.seat === seat)?.root;
  const everybody = holders.map(({ root }) => root);

  const posted: (NewEntry & { lines: FiledDebt[] })[] = [];
  const flags: { person: PersonId; entry: string }[] = [];
  const notices: NewNotice[] = [];
  function post(kind: EntryKind, lines: Debt[], more: Partial<NewEntry> = {}): string {
    const filed = lines.map((line) => ({ ...line, round, crew: book(line) }));
    const crew = filed.find((line) => line.crew)?.crew;
    const id = newLongId();
    const at = kind === "result" || kind === "buy-in" ? playedAt : now;
    if (lines.length > 0 || kind === "cash")
      posted.push({ id, kind, at, round, crew, ...more, lines: filed });
    return id;
  }

  function postCorrection(corrected: Debt[], amended: Amendment, mustAgree: MustAgree): void {
    const author = ({ from }: Debt): PersonId | undefined =>
      rootAt(amended.termsChangedBy(from) ?? amended.by);
    const costs = (line: Debt, isCovered: boolean = false): PersonId | undefined =>
      [tabAt(holders, line.from)].find((person) => mustAgree(person, author(line), isCovered));
    const awaits = (line: Debt): PersonId | undefined => costs(line, !amended.termsChangedBy(line.from));
    for (const [awaiting, lines] of groupBy(corrected, awaits)) {
      const about = amended.cause(lines.flatMap(({ from, to }) => [from, to]));
      const by = awaiting && lines[0] ? author(lines[0]) : rootAt(amended.by);
      const entry = post("correction", lines, { about, by, awaiting });
      for (const line of new Map(lines.map((each) => [each.from, each])).values()) {
        const [person, sums] = [costs(line), netFor(line.from, lines)];
        if (!person) continue;
        flags.push({ person, entry });
        if (!sums.some(({ amount }) => amount < 0)) continue;
        notices.push({
          ...{ to: [person], from: by, cause: entry, path: "/tab" },
          news: { type: "correction", awaited: person === awaiting },
          detail: { sums, note: about },
        });
      }
    }
  }

  const settled = booked.keyed.filter(({ kind }) => kind === "cash");
  const voided = cash ? [] : settled.map(({ id }) => id);
  const kept = standing(booked).filter(({ entry }) => !voided.includes(entry));
  let asked = booked.lines.filter(({ kind, counts }) => kind === "correction" && !counts);
  const lumped = kept.some(({ kind }) => kind === "carried");
  const change = difference(fromCard(kept), debts, lumped);
  // What has been asked, or refused, is not asked again until the card changes once more, or the seat changes hands.
  const isAnothers = asked.some(({ from, awaiting }) => rootAt(from) !== awaiting);
  const isUnasked = (lines: Debt[]): boolean => isAnothers || clearing(less(lines, asked)).length > 0;
  if (isUnasked(change)) {
    const amended = change.length > 0 ? amendment() : undefined;
    let corrected = amended ? difference(fromCard(kept), amended.debts ?? debts, lumped) : [];
    if (isUnasked(corrected)) {
      voided.push(...new Set(asked.map(({ entry }) => entry)));
      asked = [];
      if (amended) postCorrection(corrected, amended, await consentOf(db, everybody));
    } else corrected = asked;
    const fresh = difference([...fromCard(kept), ...corrected], debts, lumped);
    post("buy-in", only(fresh, "buy-in"));
    post("result", only(fresh, "bets", "pot"));
  }

  for (const was of booked.holders) {
    const root = rootAt(was.seat);
    if (root === was.root) continue;
    const others = byPair(standing(booked)).flatMap(({ from, to }) =>
      from === was.seat ? to : to === was.seat ? from : [],
    );
    notices.push({
      to: others.flatMap((seat) => (seat !== host && tabAt(holders, seat)) || []),
      ...{ cause: `${round}/${was.seat}/${root}`, news: { type: "reseated" }, path: "/tab" },
    });
  }

  const key = cash && cashKey(cash.payments);
  if (cash && settled.at(-1)?.key !== key) {
    // A crew's payments name no round, so one that was made since may well have been for this.
    const paidInCrew = filing ? (await db.prepare(PAID_IN_CREW).bind(round, filing.crew).raw()).flat() : [];
    const unpaid = withoutRefunds([...kept, ...asked, ...posted.flatMap(({ lines }) => lines)]);
    const since = clearing(less(debts, cash.payments));
    const [by, mustAgree] = [rootAt(cash.by), await consentOf(db, everybody)];
    const paid = less(unpaid, since).filter(
      (debt) =>
        !(book(debt) && paidInCrew.includes(debt.from)) && !mustAgree(tabAt(holders, debt.to), by, true),
    );
    const entry = post("cash", asPart("cash", paid.map(reversed)), { by, about: { key } });
    const payees = (now - playedAt > DAY ? paid : [])
      .flatMap(({ to }) => tabAt(holders, to) ?? [])
      .filter((person) => mustAgree(person, by, false));
    flags.push(...payees.map((person) => ({ person, entry })));
    notices.push({ to: payees, from: by, cause: entry, news: { type: "cash" }, path: "/tab" });
  }

  const counting = [...kept, ...posted.flatMap(({ lines, awaiting }) => (awaiting ? [] : lines))];
  const entries = [...posted, ...moves(round, counting, book)];
  const statements = [...voiding(db, voided), ...posting(db, entries), ...flagging(db, flags)];
  return { statements, notices, concerned: statements.length > 0 ? everybody : [] };
}

/** Call when a round, or somebody on its card, has joined or left a crew. */
export async function refile(env: Env, round: string): Promise<void> {
  await retrying(async () => {
    const booked = await readBooked(env.DB, round);
    const statements = booked
      ? posting(env.DB, moves(round, standing(booked), bookOf(booked, booked.holders)))
      : [];
    if (!booked || statements.length === 0) return;
    await env.DB.batch([stillAsRead(env.DB, booked), ...statements]);
    tellOf(
      env,
      booked.holders.map(({ root }) => root),
    );
  });
}

/** The same for the rounds that a query names, of which only those in a crew can need it. */
export async function refileAll(env: Env, rounds: string, ...values: unknown[]): Promise<void> {
  const filed = env.DB.prepare(`SELECT round_id FROM event_rounds WHERE round_id IN (${rounds})`);
  for (const [round] of await filed.bind(...values).raw<[string]>()) await refile(env, round);
}
