import { only, stillOwed } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { addSums } from "../../golf/money/units.ts";
import { type PersonId, personOf } from "../../protocol/tab/journal.ts";
import type { RoundBook } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { fail } from "../http/errors.ts";
import { type Booked, readBooked, rootsOf, standing } from "./booked.ts";
import { readPage } from "./journal/pages.ts";
import { identify, selvesOf } from "./journal/people.ts";

/** For somebody who has accepted its card. */
export async function myRound(db: D1Database, me: PersonId, round: string): Promise<Booked> {
  const booked = await readBooked(db, round);
  if (booked?.holders.some(({ root, consent }) => root === me && consent === "accepted")) return booked;
  return fail(404, "not-found", t("This round does not exist, or you are not in it"));
}

/** What is still to pay on a round. */
export async function readRoundBook(db: D1Database, user: string, round: string): Promise<RoundBook> {
  const me = personOf(user);
  const booked = await myRound(db, me, round);
  const { holders, filing } = booked;
  const [people, crew, changes] = await Promise.all([
    identify(db, rootsOf(holders)),
    filing &&
      db.prepare("SELECT id, name FROM crews WHERE id = ?1").bind(filing.crew).first<RoundBook["crew"]>(),
    readPage(db, {
      entries: `round_id = ?1 AND (kind = 'correction' OR kind = 'payment' AND by IN ${selvesOf("?2")})`,
      lines: "true",
      values: [round, me],
    }),
  ]);
  const rootAt = new Map(holders.map(({ seat, root }) => [seat, root]));
  const onTab = standing(booked).filter(({ crew, from, to }) => !crew && rootAt.get(from) !== rootAt.get(to));
  const debts = stillOwed(onTab);
  const owing = new Set(debts.flatMap(({ from, to }) => [from, to]));
  const myPayees = new Set(debts.filter(({ from }) => rootAt.get(from) === me).map(({ to }) => to));
  const shown = holders.flatMap(({ seat, root, consent }) => {
    const person = people.get(root);
    if (!person || !owing.has(seat)) return [];
    const handles = consent === "accepted" && myPayees.has(seat) ? person.handles : {};
    return [[seat, { id: root, name: person.name, user: person.user, handles }]];
  });
  const paid = addSums(byPair(only(onTab, "paid")));
  return { debts, crew, changes, paid, people: Object.fromEntries(shown) };
}
