/** What a delivery has to tell the accounts on its card. */
import { personOf } from "../../../protocol/tab/journal.ts";
import type { Booked } from "../../money/booked.ts";
import type { NewNotice } from "../../people/notices/notifying.ts";
import type { Delivery } from "./delivery.ts";

const wasAsked = (before: Booked, user: string): boolean =>
  before.holders.some(({ root, consent }) => root === personOf(user) && consent === "invited");

export function roundNotices(delivery: Delivery, before: Booked): NewNotice[] {
  const { id, status, shared, seats, hostSeat, title, course } = delivery;
  // A card that is still being set up on one phone asks nothing yet.
  if (status === "discarded" || (status === "waiting" && !shared)) return [];
  const host = seats.find((seat) => seat.id === hostSeat)?.user;
  const [from, card] = [host && personOf(host), { title, course }];
  const hadEnded = before.status === "completed";
  return seats.flatMap(({ user, consent, balance, cash }): NewNotice[] => {
    if (!user) return [];
    const person = personOf(user);
    const between = { to: [person], from };
    if (consent === "invited" && !(wasAsked(before, user) && before.status !== "waiting"))
      return [{ ...between, cause: `${id}/card`, news: { type: "card", card }, path: "/" }];
    if (consent !== "accepted" || status !== "completed" || hadEnded) return [];
    const sums = [...cash, { unit: "dots" as const, amount: balance }].filter(({ amount }) => amount !== 0);
    const path = `/round-summary?round=${id}`;
    return [{ ...between, cause: `${id}/result`, news: { type: "result", card }, detail: { sums }, path }];
  });
}

const DROP = "DELETE FROM notices WHERE user_id IN (SELECT value FROM json_each(?1)) AND cause = ?2";

/** An invitation that was accepted has done its job. One that was declined stays, so that it is not sent again. */
export function droppingAccepted(
  db: D1Database,
  { id, seats }: Delivery,
  before: Booked,
): D1PreparedStatement[] {
  const users = seats.flatMap(({ user, consent }) =>
    user && consent === "accepted" && wasAsked(before, user) ? user : [],
  );
  return users.length > 0 ? [db.prepare(DROP).bind(JSON.stringify(users), `${id}/card`)] : [];
}
