/** All that D1 has of a round's money, in one read: whose its seats are, the crew that has it, and its lines. */
import type { Debt } from "../../golf/money/booking.ts";
import type { SeatId } from "../../golf/round.ts";
import type { Consent, Status } from "../../protocol/round/cells.ts";
import type { EntryKind, PersonId } from "../../protocol/tab/journal.ts";
import { answerTo, type Question, question } from "../questions.ts";
import { provided } from "./journal/guard.ts";
import { rootOf } from "./journal/people.ts";

export interface Holder {
  seat: SeatId;
  person: PersonId;
  /** Who that person turned out to be. */
  root: PersonId;
  consent: Consent | null;
  named: PersonId | null;
  asked: PersonId | null;
}

interface StoredHolder extends Holder {
  /** On the card, when D1 last heard. */
  name: string | null;
  user: string | null;
  /** Whether the account is deleted, or about to be. */
  gone: number;
}

/** A JSON list of the holders of the round in `?1`. */
const HOLDERS = `(
  SELECT json_group_array(json_object(
    'seat', held.seat_id, 'person', person, 'root', ${rootOf("person")}, 'consent', held.consent, 'named', named,
    'asked', asked, 'name', seats.name, 'user', seats.user_id,
    'gone', EXISTS (SELECT 1 FROM persons WHERE id = person AND id GLOB 'user:*' AND same_as IS NULL)))
  FROM seat_people AS held LEFT JOIN seats USING (round_id, seat_id) WHERE held.round_id = ?1)`;

/** The crew that has a round, and the role of each member, as whoever they are by now. */
interface Filing {
  crew: string;
  members: Record<string, string>;
  /** The name that each account has tapped, until it is confirmed. */
  tapped: Record<string, string>;
}

/** The `Filing` of the round in `?1`, as JSON. */
const FILING = `(
  SELECT json_object('crew', crew_id, 'members', json((
    SELECT json_group_object(root, role) FROM (
      SELECT ${rootOf("person")} AS root, role FROM members WHERE crew_id = event_rounds.crew_id ORDER BY role != 'left'))),
    'tapped', json((
      SELECT json_group_object(${rootOf("newcomer")}, person) FROM members
      WHERE crew_id = event_rounds.crew_id AND newcomer != person)))
  FROM event_rounds WHERE round_id = ?1)`;

export type FiledDebt = Debt & { crew: string | null };

export interface BookedLine extends FiledDebt {
  entry: string;
  kind: EntryKind;
  counts: number;
  awaiting: PersonId | null;
}

export interface Booked {
  round: string;
  /** Of its room, when D1 last heard. */
  revision: number;
  status: Status;
  host: SeatId;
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
    'round', id, 'revision', revision, 'status', status, 'host', host_seat, 'stamp', ${STAMP},
    'holders', json(${HOLDERS}), 'filing', json(${FILING}),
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

export const holderOf = <Held extends Holder>(holders: Held[], seat: SeatId | undefined): Held | undefined =>
  holders.find((holder) => holder.seat === seat);

export const rootsOf = (holders: Holder[]): PersonId[] => holders.map(({ root }) => root);

/** Whose tab a seat's debts are on: nobody's, until its card is accepted. */
export function tabAt(holders: Holder[], seat: SeatId): PersonId | undefined {
  const { root, consent } = holderOf(holders, seat) ?? {};
  return (consent ?? "accepted") === "accepted" ? root : undefined;
}
