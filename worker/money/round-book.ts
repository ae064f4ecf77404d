import { only, withoutRefunds } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { addSums } from "../../golf/money/units.ts";
import { personOf } from "../../protocol/tab/journal.ts";
import type { RoundBook } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { fail } from "../http/errors.ts";
import { readBooked, standing } from "./booking.ts";
import { readPage } from "./journal/pages.ts";
import { identify, selvesOf } from "./journal/people.ts";

/** What is still to pay on a round, for somebody who has accepted its card. */
export async function readRoundBook(db: D1Database, user: string, round: string): Promise<RoundBook> {
  const me = personOf(user);
  const booked = await readBooked(db, round);
  if (!booked?.holders.some(({ root, consent }) => root === me && consent === "accepted"))
    return fail(404, "not-found", t("This round does not exist, or you are not in it"));
  const { holders, filing } = booked;
  const [people, crew, changes] = await Promise.all([
    identify(
      db,
      holders.map(({ root }) => root),
    ),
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
  const due = new Set(withoutRefunds(onTab).map(({ from, to, unit }) => `${from} ${to} ${unit}`));
  const debts = byPair(onTab).map((debt) => ({
    ...debt,
    refund: !due.has(`${debt.from} ${debt.to} ${debt.unit}`),
  }));
  const owing = new Set(debts.flatMap(({ from, to }) => [from, to]));
  const myPayees = new Set(debts.filter(({ from }) => rootAt.get(from) === me).map(({ to }) => to));
  const shown = holders.flatMap(({ seat, root, consent }) => {
    const person = people.get(root);
    if (!person || !owing.has(seat)) return [];
    const handles = consent === "accepted" && myPayees.has(seat) ? person.handles : {};
    return [[seat, { id: root, name: person.name, user: person.user, handles }]];
  });
  return {
    debts,
    crew,
    changes,
    people: Object.fromEntries(shown),
    paid: addSums(byPair(only(onTab, "paid"))),
  };
}
