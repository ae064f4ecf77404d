/** "This is somebody else", said of a seat that has a result. It is a change of players, so it waits for those it costs. */
import { msg, player } from "../../golf/message.ts";
import { byPair } from "../../golf/money/pairs.ts";
import type { SeatId } from "../../golf/round.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { NewNotice } from "../people/notices/notifying.ts";
import { type Booked, holderOf, standing, tabAt } from "./booked.ts";
import { noticeOf } from "./booking.ts";
import { consentOf } from "./consent.ts";
import { type NewEntry, posting, voiding } from "./journal/entries.ts";
import { minting } from "./journal/people.ts";
import { isRecast, type Seated, type Seating, seating } from "./seats.ts";

/** Such a seat stays with whoever had it, until the last of them agrees. `authorOf` answers who said it. */
export async function seatingByConsent(
  db: D1Database,
  booked: Booked,
  host: string | null,
  seats: Seated[],
  authorOf: (seat: SeatId) => SeatId | undefined,
): Promise<Seating & { notices: NewNotice[] }> {
  const { round, holders: before } = booked;
  const wanted = await seating(db, booked, host, seats);
  const unpaid = byPair(standing(booked));
  const changes = seats.flatMap((seat) => {
    const [was, now] = [holderOf(before, seat.id), holderOf(wanted.holders, seat.id)];
    if (!was || !now || !isRecast(seat, was) || was.root === now.root) return [];
    const own = unpaid.filter(({ from, to }) => from === seat.id || to === seat.id);
    // Those that it owes lose their debtor, and the old player any winnings. The new one takes on a card that they never accepted.
    const losers = own.flatMap(({ to }) => (to === seat.id ? was.root : (tabAt(before, to) ?? [])));
    return booked.paid || own.length > 0
      ? { seat, was, now, costs: [...new Set([...losers, now.root])] }
      : [];
  });
  const mustAgree = await consentOf(
    db,
    changes.flatMap(({ costs }) => costs),
  );
  const asked = booked.keyed.filter(({ kind }) => kind === "correction");
  const open = changes.flatMap(({ seat, was, now, costs }) => {
    const by = holderOf(before, authorOf(seat.id))?.root;
    const about = msg("correction.reseated", { was: player(was.root), now: player(now.person) });
    return costs
      .filter((person) => mustAgree(person, by, false))
      .map((awaiting) => ({ seat, now, by, about, awaiting, key: `${seat.id} ${seat.asked} ${awaiting}` }))
      .filter(({ key }) => !asked.some((entry) => entry.key === key && entry.counts));
  });
  const dropped = asked.flatMap(({ id, key, counts }) =>
    counts || open.some((each) => each.key === key) ? [] : id,
  );
  const fresh = open.filter(({ key }) => !asked.some((entry) => entry.key === key));
  const asking = fresh.map(
    ({ by, awaiting, about, key }): NewEntry => ({
      ...{ id: newLongId(), kind: "correction", at: Date.now(), round, by, awaiting },
      ...{ about: { ...about, key }, lines: [] },
    }),
  );

  const asItWas = (seat: Seated): Seated => {
    const was = open.some((each) => each.seat === seat) && holderOf(before, seat.id);
    return was ? { ...seat, asked: was.asked, name: was.name ?? seat.name } : seat;
  };
  const { holders, statements } =
    open.length > 0 ? await seating(db, booked, host, seats.map(asItWas)) : wanted;
  const names = fresh.map(({ seat, now }) => ({ id: now.person, name: seat.name }));
  return {
    holders,
    statements: [
      ...statements,
      ...(names.length > 0 ? [minting(db, host, names)] : []),
      ...voiding(db, dropped),
      ...posting(db, asking),
    ],
    notices: asking.map((entry) => noticeOf(entry, entry.awaiting, { type: "correction", awaited: true })),
  };
}
