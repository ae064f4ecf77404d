/** Release 0.1.0's rounds and payments, as entries. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { and, gt, lte } from "drizzle-orm";
import { persons, seatPeople } from "../../drizzle/people.ts";
import { payments } from "../../drizzle/tab.ts";
import { asPart, less } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { type Payment, reversed } from "../../golf/money/purses.ts";
import type { PersonId } from "../../protocol/tab/journal.ts";
import { dbOf, inserting, rowsFor } from "../db.ts";
import { cashKey } from "../money/booking.ts";
import { type NewEntry, type NewLine, posting } from "../money/journal/entries.ts";
import type { Step } from "./job.ts";
import { type LedgerRound, type LedgerSeat, ledgerRounds, partyOf } from "./released/ledger-rounds.ts";
import { unpaidAndCash } from "./released/paid.ts";
import { isNamed, namedParty, type Party } from "./released/parties.ts";

/** The name under which an account keeps a party. It is the same however often it is worked out. */
export const keptAs = (keeper: string, party: Party): PersonId =>
  bytesToHex(sha256(utf8ToBytes(`${keeper} ${party}`))).slice(0, 20);

export const releasedPerson = (keeper: string, name: string): PersonId => keptAs(keeper, namedParty(name));

const keeperOf = ({ seats, hostSeat }: LedgerRound): string =>
  seats.find(({ id }) => id === hostSeat)?.user ?? "";

export const personIn = (round: LedgerRound, seat: LedgerSeat): PersonId =>
  seat.user ? partyOf(seat) : releasedPerson(keeperOf(round), seat.name);

export type Name = typeof persons.$inferInsert;

export const naming = (db: D1Database, names: Name[]): D1PreparedStatement => inserting(db, persons, names);

function entriesOf({ id: round, playedAt: at, transfers, cleared, seats }: LedgerRound): NewEntry[] {
  // The tab left out a debt with somebody who was no longer on the card.
  const isOnCard = ({ from, to }: Payment): boolean =>
    [from, to].every((end) => seats.some(({ id }) => id === end));
  const inRound = (lines: NewLine[]): NewLine[] => lines.filter(isOnCard).map((line) => ({ ...line, round }));
  const settled = transfers.filter(({ settled }) => settled);
  const cash = asPart("cash", unpaidAndCash(transfers, cleared).cash.map(reversed));
  const entries: NewEntry[] = [
    { id: `carried:${round}`, kind: "carried", at, round, lines: inRound(asPart("bets", byPair(transfers))) },
    { id: `cash:${round}`, kind: "cash", at, round, about: { key: cashKey(settled) }, lines: inRound(cash) },
  ];
  return entries.slice(0, settled.length > 0 ? 2 : Math.sign(transfers.length));
}

export const roundsStep: Step = {
  name: "rounds",
  async page({ DB }, after) {
    const rounds = await ledgerRounds(DB, "after", after);
    const last = rounds
      .map(({ id }) => id)
      .sort()
      .at(-1);
    if (!last) return null;
    const seats = rounds.flatMap((round) =>
      round.seats.map((seat) => ({ round, seat, id: personIn(round, seat) })),
    );
    const names = seats.flatMap(({ round, seat, id }): Name | [] => {
      if (seat.former) return { id, name: "", keeper: null };
      return seat.user ? [] : { id, name: seat.name, keeper: keeperOf(round) || null };
    });
    const holders = seats.map(({ round, seat, id }) => ({
      ...{ roundId: round.id, seatId: seat.id, person: id },
      ...{ consent: seat.consent, named: seat.consent ? null : id },
    }));
    return {
      last,
      statements: [
        naming(DB, names),
        inserting(DB, seatPeople, holders),
        ...posting(DB, rounds.flatMap(entriesOf)),
      ],
    };
  },
};

type Part = Payment & { payment: string; leg: number; round: string; setAgainst: number };

const CLEARED = `
  SELECT payment, leg, round_id AS round, from_seat AS "from", to_seat AS "to", unit, amount, set_against AS setAgainst
  FROM cleared_on_tab AS part WHERE payment > ?1 AND payment <= ?2
    AND (SELECT count(*) FROM seat_people WHERE round_id = part.round_id AND seat_id IN (from_seat, to_seat)) = 2`;

/** The accounts that a payment was marked for, and whose tabs it never reached. */
const UNREACHED = `
  SELECT payments.id || ' ' || value FROM payments, json_each(json_array(payer, payee))
  WHERE payments.id > ?1 AND payments.id <= ?2 AND value != marked_by
    AND EXISTS (SELECT 1 FROM user WHERE user.id = substr(value, 6) AND value GLOB 'user:*')
    AND NOT EXISTS (
      SELECT 1 FROM seats CROSS JOIN seat_people AS marker USING (round_id)
      WHERE user_id = substr(value, 6) AND seats.consent = 'accepted' AND status IN ('active', 'completed')
        AND marker.person = marked_by)`;

export const paymentsStep: Step = {
  name: "payments",
  async page(env, after) {
    const { DB } = env;
    const last = await DB.prepare(
      "SELECT max(id) AS id FROM (SELECT id FROM payments WHERE id > ?1 ORDER BY id LIMIT 200)",
    )
      .bind(after)
      .first<string | null>("id");
    if (!last) return null;
    const [legs, parts, unreached] = await Promise.all([
      dbOf(env)
        .select()
        .from(payments)
        .where(and(gt(payments.id, after), lte(payments.id, last))),
      rowsFor<Part>(DB, CLEARED, after, last),
      DB.prepare(UNREACHED).bind(after, last).raw<[string]>(),
    ]);
    const unseen = new Set(unreached.flat());
    const names: Name[] = [];
    const entries = [...Map.groupBy(legs, ({ id }) => id).values()].flatMap((legs): NewEntry | [] => {
      if (!legs[0]) return [];
      const { id, markedBy: by, markedAt: at, disputedBy, paidBy, paidTo, paid: amount, unit } = legs[0];
      const keeper = by.slice("user:".length);
      function person(party: Party): PersonId {
        if (!isNamed(party)) return party;
        names.push({ id: keptAs(keeper, party), name: party.slice("name:".length), keeper });
        return keptAs(keeper, party);
      }
      const lines = legs.flatMap(({ leg, payer, payee, amount }): NewLine[] => {
        const cleared = parts.filter((part) => part.payment === id && part.leg === leg);
        const onRounds = cleared.map(({ round, from, to, amount }) => ({
          round,
          from: to,
          to: from,
          unit,
          amount,
        }));
        // The rest is left to the marker's opening balance, if the other side never saw it.
        if ([payer, payee].some((party) => unseen.has(`${id} ${party}`))) return asPart("paid", onRounds);
        const owed = { from: person(payee), to: person(payer), unit };
        const rest = less(
          [{ ...owed, amount }],
          cleared.map((part) => ({ ...owed, amount: part.setAgainst ? -part.amount : part.amount })),
        );
        return [...asPart("paid", onRounds), ...rest];
      });
      const paid = { from: person(paidBy), to: person(paidTo), unit, amount };
      return { id, kind: "payment", at, by, disputedBy, paid, lines };
    });
    return { last, statements: [naming(DB, names), ...posting(DB, entries)] };
  },
};
