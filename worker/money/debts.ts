/** The lines that are on one account's tab, and the rows that it shows people in. */
import { eq } from "drizzle-orm";
import { contacts } from "../../drizzle/people.ts";
import type { Payment } from "../../golf/money/purses.ts";
import type { Sum } from "../../golf/money/units.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, listOf, rowsFor } from "../db.ts";
import { fail } from "../http/errors.ts";
import { type Question, question } from "../questions.ts";
import { withheldBy } from "./journal/pages.ts";
import { type Identity, identify, rootOf, selvesOf } from "./journal/people.ts";

export const notOnTab = (): never => fail(404, "not-found", t("That person is not on your tab"));

/* In all of these ?1 is the account's person. */
const MINE = selvesOf("?1");
const KEPT =
  "(SELECT id FROM persons WHERE keeper = substr(?1, 6) AND coalesce(same_as, '') NOT GLOB 'user:*')";
const EITHER = `(SELECT * FROM ${MINE} UNION ALL SELECT * FROM ${KEPT})`;

const seenFrom = (end: "debtor" | "creditor", other: string): string =>
  `iif(${end} IN ${MINE}, ${withheldBy(end)} IS NULL, ${end} IN ${KEPT} AND ${rootOf(other)} NOT GLOB 'user:*')`;

/** My own lines, but for cards that I have not accepted, and those between a name that I keep and another name. */
export const ON_MY_TAB = `lines.crew IS NULL AND (${seenFrom("debtor", "creditor")} OR ${seenFrom("creditor", "debtor")})`;

/** The same, in a form that reads only ranges of indexes. */
export const MY_LINES = `(debtor IN ${EITHER} OR creditor IN ${EITHER}) AND ${ON_MY_TAB}`;

export const WITHHELD = `coalesce(${withheldBy("debtor")}, ${withheldBy("creditor")}) IS NOT NULL`;

/** A sum of lines. It is on one side's tab alone if the other has not accepted its card. */
export type Owed = Payment & { withheld: number };

const OWED = `
  SELECT debtor AS "from", creditor AS "to", unit, sum(amount * counts) AS amount, ${WITHHELD} AS withheld
  FROM lines WHERE ${MY_LINES} GROUP BY 1, 2, 3, 5`;

const IN_ALL = listOf(`
  SELECT json_object('unit', unit, 'amount', sum(amount * counts * ((creditor IN ${MINE}) - (debtor IN ${MINE})))) AS json
  FROM lines WHERE ${MY_LINES} GROUP BY unit`);

/** What somebody's tab comes to in each unit. It is negative where they owe. */
export const tabSumsOf = (me: PersonId): Question<Sum[]> => question(IN_ALL, me);

export type Contact = typeof contacts.$inferSelect;

/** Everybody whom an account knows, as it has arranged them. */
export interface View {
  me: PersonId;
  owed: Owed[];
  contacts: Map<PersonId, Contact>;
  /** By every id that is mentioned, and by the id of whoever each turned out to be. */
  people: Map<PersonId, Identity>;
  rootOf(person: PersonId): PersonId;
  /** The person in whose row they are shown. */
  rowOf(person: PersonId): PersonId;
  /** Every id that is shown in one row. */
  within(row: PersonId): PersonId[];
  nameOf(person: PersonId): string;
}

export async function viewOf(DB: D1Database, user: string): Promise<View> {
  const me = personOf(user);
  const [owed, saved] = await Promise.all([
    rowsFor<Owed>(DB, OWED, me),
    dbOf({ DB }).select().from(contacts).where(eq(contacts.owner, user)),
  ]);
  const people = await identify(DB, [
    me,
    ...owed.flatMap(({ from, to }) => [from, to]),
    ...saved.flatMap(({ person, shownWith }) => [person, shownWith ?? person]),
  ]);
  for (const person of [...people.values()]) people.set(person.id, person);
  const byPerson = new Map(saved.map((contact) => [contact.person, contact]));
  const rootOf = (person: PersonId): PersonId => people.get(person)?.id ?? person;

  function rowOf(person: PersonId): PersonId {
    const passed: PersonId[] = [];
    let row = rootOf(person);
    while (row !== me && !passed.includes(row)) {
      passed.push(row);
      const next = rootOf(byPerson.get(row)?.shownWith ?? row);
      if (next === row || next === me) return row;
      row = next;
    }
    // A login or a claim can close a circle, whose people all get the same row.
    return passed.slice(passed.indexOf(row)).sort()[0] ?? me;
  }

  return {
    ...{ me, owed, people, rootOf, rowOf, contacts: byPerson },
    within: (row) => [...people.keys()].filter((person) => rowOf(person) === row),
    nameOf: (person) => byPerson.get(rootOf(person))?.nickname ?? people.get(person)?.name ?? "",
  };
}

/**
 * Of all that is owed in one row, what one account sees too is kept apart from the rest, so that both phones propose
 * the same payment. This answers that account, or "" for the rest.
 */
export function sharedWith({ me, people }: View, { from, to, withheld }: Owed): PersonId {
  const other = [from, to].map((person) => people.get(person)).find((person) => person?.id !== me);
  return other && userOf(other.id) && !withheld ? other.id : "";
}
