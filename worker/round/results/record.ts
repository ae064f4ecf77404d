/** Writes a delivery to D1. The only code that changes anyone's dots. */

import type { Cells } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import { personOf } from "../../../protocol/tab/journal.ts";
import type { Env } from "../../env.ts";
import { bookedOf, type Holder, stillAsRead } from "../../money/booked.ts";
import { booking } from "../../money/booking.ts";
import { remembering } from "../../money/contacts.ts";
import { retrying } from "../../money/journal/guard.ts";
import { tellOf } from "../../money/journal/payments.ts";
import { seatingByConsent } from "../../money/reseats.ts";
import { isRecast } from "../../money/seats.ts";
import { announceRound, INVOLVED, involvedIn } from "../../people/channels/announce.ts";
import { inBackground } from "../../people/channels/send.ts";
import { notifying, wakeOutbox } from "../../people/notices/notifying.ts";
import { answerTo, question, together } from "../../questions.ts";
import { amendmentOf, whoRecast } from "./amendment.ts";
import { fileCard, removeOlderFiles, withdrawingCard } from "./cards.ts";
import type { Delivery, Move } from "./delivery.ts";
import { droppingAccepted, roundNotices } from "./notices.ts";

/* In each, ?1 is the round. Lists travel as JSON, because a statement takes at most 100 parameters. */
const countTotals = (sign: "+" | "-"): string => `
  UPDATE user SET total_dots = total_dots ${sign} seats.earned FROM seats
  WHERE seats.round_id = ?1 AND seats.user_id = user.id AND seats.consent = 'accepted'
    AND seats.earned > 0`;

const DROP_SEATS = `
  DELETE FROM seats WHERE round_id = ?1 AND seat_id NOT IN (SELECT value ->> 'id' FROM json_each(?2))`;

const UPSERT_SEATS = `
  INSERT OR REPLACE INTO seats (round_id, seat_id, position, name, plays, user_id, consent, earned, balance, cash, handicap,
    holes_played, gross, to_par, status, played_at)
  SELECT ?1, value ->> 'id', key, value ->> 'name', value ->> 'plays',
    (SELECT id FROM user WHERE user.id = value ->> 'user'), value ->> 'consent',
    value ->> 'earned', value ->> 'balance', value ->> 'cash', value ->> 'handicap',
    value ->> '$.score.played', value ->> '$.score.gross', value ->> '$.score.toPar', ?3, ?4
  FROM json_each(?2)`;

const DROP_FEED_ITEMS = `
  DELETE FROM feed WHERE round_id = ?1 AND user_id IN (SELECT user_id FROM seats WHERE round_id = ?1)
    AND user_id NOT IN (SELECT value ->> 'user' FROM json_each(?2))`;

const UPSERT_FEED_ITEMS = `
  INSERT INTO feed (round_id, user_id, dots, game, game_name, created_at)
  SELECT ?1, user.id, value ->> 'earned', value ->> 'game', value ->> 'gameName', ?3
  FROM json_each(?2) CROSS JOIN user ON user.id = value ->> 'user'
  WHERE user.in_feed AND NOT user.is_anonymous
  ON CONFLICT (user_id, round_id)
  DO UPDATE SET dots = excluded.dots, game = excluded.game, game_name = excluded.game_name`;

/* Those in ?2, and those who had a seat until now, unless they have one in ?3. */
const INSERT_VISITS = `
  INSERT OR IGNORE INTO visits (user_id, round_id) SELECT value, ?1 FROM (
    SELECT value FROM json_each(?2) UNION SELECT user_id FROM seats WHERE round_id = ?1 AND user_id IS NOT NULL
    EXCEPT SELECT value ->> 'user' FROM json_each(?3))`;

/* Whoever opened the round was noted before it had seats. */
const DROP_VISITS = `
  DELETE FROM visits WHERE round_id = ?1 AND user_id IN (SELECT user_id FROM seats WHERE round_id = ?1)`;

const movesOf = (users: string): string => `(
  SELECT json_group_array(json_object('from', from_user, 'to', to_user))
  FROM moves WHERE from_user IN (SELECT value FROM json_each(${users})))`;

const UPDATE_ROUND = `
  UPDATE rounds SET revision = ?2, status = ?3, shared = ?4, watchable = ?5, host_seat = ?6, title = ?7, course = ?8
  WHERE id = ?1 RETURNING ${movesOf("?9")} AS moves, ${INVOLVED} AS places`;

/** What else is kept of a round, by a part of the site that rounds know nothing of. */
export interface Follower {
  /** For the batch that records a finished card. */
  writes(env: Env, round: string, card: Cells, holders: Holder[]): Promise<D1PreparedStatement[]>;
  /** After any delivery of a round that a crew has. It must be safe to repeat. */
  afterwards(env: Env, round: string): Promise<void>;
}

/** One batch, which goes in whole and only over the revision that was read. So a repeat changes nothing. */
export function record(
  env: Env,
  delivery: Delivery,
  now: number,
  log: () => LogEntry[] = () => [],
  follower?: Follower,
): Promise<Move[]> {
  const { DB } = env;
  const { id, revision, status, seats, card, hostSeat, playedAt } = delivery;
  const statement = (sql: string, ...values: unknown[]) => DB.prepare(sql).bind(id, ...values);
  const inPublic = delivery.forCash ? [] : seats;
  const earners = JSON.stringify(inPublic.filter((seat) => seat.consent === "accepted" && seat.earned > 0));
  const users = JSON.stringify(delivery.users);
  const host = seats.find((seat) => seat.id === hostSeat)?.user ?? null;

  const onCard = JSON.stringify(seats);
  const mayHaveFiles = delivery.cells.result !== undefined || status === "discarded";

  /** Safe to repeat, and repeated by a retry that finds its revision already recorded. */
  async function afterwards(recorded: number, following?: Follower): Promise<void> {
    if (mayHaveFiles) await removeOlderFiles(env, id, recorded);
    await following?.afterwards(env, id);
  }

  return retrying(async () => {
    const { booked, places } = await answerTo(DB, together({ booked: bookedOf(id), places: involvedIn(id) }));
    const following = booked?.filing ? follower : undefined;
    const everybody = [...seats, ...delivery.removed];
    // A change of player that was held up may have been agreed to since.
    const isHeldUp = booked?.holders.some((was) =>
      everybody.some((seat) => seat.id === was.seat && isRecast(seat, was)),
    );
    if (!booked || booked.revision > revision || (booked.revision === revision && !isHeldUp)) {
      if (booked) await afterwards(booked.revision, following);
      return answerTo(DB, question<Move[]>(movesOf("?1"), users));
    }
    if (!booked.upgraded) throw new Error("An earlier release's data is still being moved");
    const { holders, ...seated } = await seatingByConsent(
      DB,
      booked,
      host,
      everybody,
      (seat) => whoRecast(log(), seat) ?? hostSeat,
    );
    const money = await booking(DB, booked, delivery.money, {
      holders,
      playedAt,
      amendment() {
        const { cells } = delivery;
        const heard = booked.lines.length > 0 && !cells.outing ? null : booked.revision;
        return cells.result || cells.outing ? amendmentOf(log(), cells, heard) : undefined;
      },
    });
    const players = holders.flatMap((holder) => {
      const seat = seats.find((each) => each.id === holder.seat);
      return seat?.plays ? { ...holder, handicap: seat.handicap } : [];
    });
    const telling = notifying(DB, [...roundNotices(delivery, booked), ...seated.notices, ...money.notices]);
    // Most deliveries are of a round that has paid nothing yet, has nothing to pay, and has lost nobody.
    const pays = seats.some(({ earned }) => earned > 0);
    const losesSomebody = booked.holders.some(({ seat, name, consent, root }) => {
      const now = seats.find((each) => each.id === seat);
      return name !== null && (!now || (consent !== null && root !== personOf(now.user ?? "")));
    });
    const namesOthers = delivery.users.length > seats.filter(({ user }) => user).length;

    const written = await DB.batch<{ moves: string; places: string }>([
      stillAsRead(DB, booked),
      ...(booked.paid
        ? [statement(countTotals("-")), statement(DROP_FEED_ITEMS, earners), withdrawingCard(DB, id)]
        : []),
      ...(losesSomebody || namesOthers
        ? [statement(INSERT_VISITS, users, onCard), statement(DROP_SEATS, onCard)]
        : []),
      statement(UPSERT_SEATS, onCard, status, playedAt),
      ...(booked.revision < 0 ? [statement(DROP_VISITS)] : []),
      ...(pays ? [statement(countTotals("+")), statement(UPSERT_FEED_ITEMS, earners, now)] : []),
      ...(card ? [await fileCard(env, id, revision, card)] : []),
      ...seated.statements,
      ...money.statements,
      ...telling,
      ...droppingAccepted(DB, delivery, booked),
      ...((card && (await following?.writes(env, id, card, holders))) || []),
      ...(card && host ? [remembering(DB, host, players, playedAt)] : []),
      statement(
        UPDATE_ROUND,
        revision,
        status,
        Number(delivery.shared),
        Number(delivery.watchable),
        hostSeat,
        delivery.title,
        delivery.course,
        users,
      ),
    ]);
    const { moves = "[]", places: placesNow = "[]" } = written.at(-1)?.results[0] ?? {};
    inBackground(announceRound(env, places ?? [], JSON.parse(placesNow)));
    if (telling.length > 0) wakeOutbox(env);
    const reseated =
      booked.lines.length > 0 && seated.statements.length > 0 ? [...booked.holders, ...holders] : [];
    tellOf(env, [...money.concerned, ...reseated.map(({ root }) => root)]);
    await afterwards(revision, following);
    return JSON.parse(moves);
  });
}
