/** A few golfers on the real worker, and what must be true of their money whatever they do. */
import { env } from "cloudflare:workers";
import { sum } from "../../../../golf/math.ts";
import { fromCard, less, only } from "../../../../golf/money/booking.ts";
import { byPair } from "../../../../golf/money/pairs.ts";
import { clearing, paymentsOf } from "../../../../golf/money/purses.ts";
import { newLongId } from "../../../../protocol/ids.ts";
import { readResult } from "../../../../protocol/round/result.ts";
import { owedTo } from "../../../../protocol/tab/tab.ts";
import { withheldBy } from "../../../../worker/money/journal/pages.ts";
import { rootOf } from "../../../../worker/money/journal/people.ts";
import { newGuest } from "../../support/golfers.ts";
import { tabOf } from "../support.ts";

export const idOf = (golfer) => `user:${golfer.id}`;

/** Not vitest's, since the long run has no test runner. */
export function same(found, wanted, complaint: string) {
  const [is, ought] = [found, wanted].map((value) => JSON.stringify(value));
  if (is !== ought) throw new Error(`${complaint}: ${is}, and not ${ought}`);
}

/** The body of an answer, or nothing if it is one of the refusals that were allowed for. */
export async function request(golfer, method: string, path: string, body?, refusals: number[] = []) {
  const answer = await golfer.ask(method, path, body);
  if (refusals.includes(answer.status)) return undefined;
  same(answer.status, 200, `${method} ${path} says "${answer.body.message}"`);
  return answer.body;
}

const totalOn = ({ me, debts, books }) =>
  sum([...owedTo(me, debts), ...books.flatMap(({ sums }) => sums)].map(({ amount }) => amount));

const THOSE = "(SELECT value FROM json_each(?1))";

const KEPT_BALANCES = `SELECT crew, person, amount FROM crew_balances WHERE crew IN ${THOSE} AND amount != 0 ORDER BY 1, 2`;

const SUMMED_BALANCES = `
  SELECT lines.crew, iif(side.value > 0, creditor, debtor) AS person, sum(side.value * lines.amount) AS amount
  FROM lines CROSS JOIN json_each('[1, -1]') AS side WHERE entry > ?2 AND lines.crew IN ${THOSE} AND counts
  GROUP BY 1, 2 HAVING sum(side.value * lines.amount) != 0 ORDER BY 1, 2`;

/** Those that count, and those of a correction that has been asked for. */
const ROUNDS_LINES = `
  SELECT lines.round_id AS round, debtor_seat AS "from", creditor_seat AS "to", lines.unit, lines.amount, part, lines.crew, counts,
    ${rootOf("debtor")} AS debtor, ${rootOf("creditor")} AS creditor, ${withheldBy("debtor")} AS debtorWithholds,
    ${withheldBy("creditor")} AS creditorWithholds
  FROM lines CROSS JOIN entries ON seq = entry
  WHERE lines.round_id IN ${THOSE} AND (counts OR kind = 'correction' AND voided_at IS NULL)`;

export class Club {
  golfers = [];
  /** Two of them are namesakes. */
  readonly names = ["Dave", "Dave", "Kim", "Lee"].map((name) => ({ name, person: newLongId() }));
  /** Each has its `cells` as its host last saw them. */
  readonly rounds = [];
  readonly marked = [];
  readonly crews = [];
  /** The golfers who have tapped a crew's name, or claimed one. */
  readonly namesakes = new Set();
  /** What each round leaves one person owing another, as of the last check. */
  claims = [];
  /** Each golfer's, as of the last check. */
  tabs = new Map();
  #lastEntry = 0;

  /** Al has a crew that Bo and Cy have joined. Di is in none. */
  static async open(readTab = tabOf) {
    const club = Object.assign(new Club(), { readTab });
    club.#lastEntry = await env.DB.prepare("SELECT coalesce(max(seq), 0) AS seq FROM entries").first("seq");
    for (const name of ["al", "bo", "cy", "di"]) club.golfers.push(await newGuest(name));
    const [al, bo, cy] = club.golfers;
    const { path, link } = await club.makeCrew(al);
    for (const golfer of [bo, cy]) await request(golfer, "POST", "/crew-links/join", { link, member: null });
    await request(al, "POST", `${path}/confirmations`, { members: [idOf(bo)] });
    club.tabs = new Map(
      club.golfers.map((golfer) => [golfer, { me: idOf(golfer), people: [], debts: [], books: [] }]),
    );
    return club;
  }

  async makeCrew(golfer, round?) {
    const id = newLongId();
    const path = `/crews/${id}`;
    const members = round ? [] : [{ name: "Dave" }, { name: "Ed" }];
    const body = { kind: "trip", name: "The trip", currency: "USD", members, round };
    if (!(await request(golfer, "PUT", path, body, round ? [404, 409] : []))) return undefined;
    this.crews.push({ id, path, ...(await request(golfer, "GET", path)) });
    return this.crews.at(-1);
  }

  totals() {
    return new Map([...this.tabs].map(([golfer, tab]) => [golfer, totalOn(tab)]));
  }

  async check() {
    const [crews, rounds] = [this.crews, this.rounds].map((all) => JSON.stringify(all.map(({ id }) => id)));
    const [stored, ...tabs] = await Promise.all([
      env.DB.batch([
        env.DB.prepare(KEPT_BALANCES).bind(crews),
        env.DB.prepare(SUMMED_BALANCES).bind(crews, this.#lastEntry),
        env.DB.prepare(ROUNDS_LINES).bind(rounds),
      ]),
      ...this.golfers.map(async (golfer) => [golfer, await this.readTab(golfer)]),
    ]);
    const [kept, summed, lines] = stored.map(({ results }) => results);
    this.tabs = new Map(tabs);
    const accepted = lines.filter((line) => line.counts && !line.debtorWithholds && !line.creditorWithholds);
    this.claims = [...Map.groupBy(accepted, ({ round }) => round)].flatMap(([round, own]) =>
      byPair(own.map((line) => ({ ...line, from: line.debtor, to: line.creditor }))).map((debt) => ({
        ...debt,
        round,
      })),
    );
    // Each line is on both sides of `summed`, which so sums to zero in each crew.
    same(kept, summed, "A book does not sum to zero");
    this.#endsAgree();
    for (const { id, cells } of this.rounds)
      this.#billedOnce(
        cells,
        lines.filter(({ round }) => round === id),
      );
  }

  #endsAgree() {
    const isBetween =
      (a, b) =>
      ({ from, to, unconfirmed }) =>
        !unconfirmed && [from, to].every((end) => end === a || end === b);
    const between = ({ debts, books }, a, b) =>
      [
        ...byPair(debts.filter(isBetween(a, b))),
        ...books.flatMap(({ id, payments }) =>
          payments.filter(isBetween(a, b)).map((payment) => ({ ...payment, id })),
        ),
      ]
        .map(({ id = "tab", from, to, amount }) => `${id} ${from} ${to} ${amount}`)
        .sort();
    const isShownWithAnother = ({ people }, id) =>
      people.some(({ spellings }) => spellings.some((other) => other.id === id));
    for (const mine of this.tabs.values()) {
      for (const theirs of this.tabs.values()) {
        if (isShownWithAnother(mine, theirs.me) || isShownWithAnother(theirs, mine.me)) continue;
        same(
          between(mine, mine.me, theirs.me),
          between(theirs, mine.me, theirs.me),
          "The ends of a line differ",
        );
      }
    }
  }

  #billedOnce(cells, booked) {
    const owed = paymentsOf(readResult(cells));
    same(clearing(less(owed, fromCard(booked))), [], "The journal differs from the card");
    const lines = booked.filter(({ counts }) => counts);
    same(byPair(only(lines, "moved")), [], "A debt is in two books");
    const open = [...Map.groupBy(lines, ({ crew }) => crew).values()]
      .flatMap(byPair)
      .map(({ from, to }) => [from, to].sort().join());
    same(open, [...new Set(open)], "A debt is in two books");
  }

  close() {
    for (const { line } of this.rounds) line.socket.close();
  }
}
