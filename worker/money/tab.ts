/** An account's tab. Its size goes by the people on it, however many rounds they have played. */
import { paymentsDue, toSettle } from "../../golf/crews/money.ts";
import { byPair } from "../../golf/money/pairs.ts";
import type { Payment } from "../../golf/money/purses.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { FIRST_SEAT } from "../../protocol/round/opening.ts";
import { type EntryPage, type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import {
  MOST_PEOPLE,
  type Regulars,
  regularsOn,
  type Tab,
  type TabBook,
  type TabDebt,
  type TabPerson,
} from "../../protocol/tab/tab.ts";
import { listOf } from "../db.ts";
import { answerTo, type Question, question, together } from "../questions.ts";
import { MY_LINES, ON_MY_TAB, sharedWith, type View, viewOf } from "./debts.ts";
import { balancesIn } from "./journal/crew-books.ts";
import { isShownTo, readPage } from "./journal/pages.ts";
import { identify, rootOf, selvesOf, selvesOfAll } from "./journal/people.ts";

/** A debt as this account has arranged its people. */
const inRows =
  ({ rowOf }: View) =>
  (debt: Payment): Payment => ({ ...debt, from: rowOf(debt.from), to: rowOf(debt.to) });

export function debtsIn(view: View): TabDebt[] {
  const parts = Map.groupBy(view.owed, (debt) => sharedWith(view, debt));
  return [...parts].flatMap(([account, owed]) =>
    byPair(owed.map(inRows(view))).map((debt) => ({
      ...debt,
      unconfirmed: [debt.from, debt.to].some((row) => row !== view.me && row !== account && userOf(row)),
    })),
  );
}

type OpenBook = { id: string; name: string; kitty: PersonId; treasurer: PersonId };

const OPEN_BOOKS = listOf(`
  SELECT json_object('id', id, 'name', name, 'kitty', kitty, 'treasurer', ${rootOf("treasurer")}) AS json FROM crews
  WHERE id IN (SELECT crew FROM crew_balances WHERE person IN ${selvesOf("?1")} AND amount != 0)`);

/** The crews in whose books somebody has a balance. */
export const openBooksOf = (me: PersonId): Question<OpenBook[]> => question(OPEN_BOOKS, me);

export async function readBooks(db: D1Database, me: PersonId, open: OpenBook[]): Promise<TabBook[]> {
  const books = open.map(async ({ kitty, treasurer, ...crew }) => {
    const balances = await balancesIn(db, crew.id);
    return {
      ...crew,
      sums: toSettle(me, balances, kitty, treasurer),
      payments: paymentsDue(balances, kitty, treasurer).filter(({ from, to }) => from === me || to === me),
    };
  });
  return (await Promise.all(books)).filter(({ sums }) => sums.length > 0);
}

interface Pointer {
  id: PersonId;
  name: string;
  keeper: string | null;
  sameAs: PersonId;
}

/** Names that I have merged or handed over, and names that I have claimed. */
const POINTERS = listOf(`
  SELECT json_object('id', id, 'name', name, 'keeper', keeper, 'sameAs', same_as) AS json FROM persons
  WHERE (keeper = ?1 AND +same_as IS NOT NULL) OR (same_as = 'user:' || ?1 AND +keeper IS NOT NULL)`);

export async function readTab(db: D1Database, user: string): Promise<Tab> {
  const [view, { open, pointers }] = await Promise.all([
    viewOf(db, user),
    answerTo(
      db,
      together({ open: openBooksOf(personOf(user)), pointers: question<Pointer[]>(POINTERS, user) }),
    ),
  ]);
  const books = await readBooks(db, view.me, open);
  const { me, people, contacts, rowOf, rootOf, nameOf } = view;
  const debts = debtsIn(view);
  const inCrews = books.flatMap(({ payments }) => payments.flatMap(({ from, to }) => [from, to]));
  const keepers = [...people.values(), ...pointers].flatMap(({ keeper }) => (keeper ? personOf(keeper) : []));
  const others = await identify(db, [...inCrews, ...keepers]);
  const confirmed = new Set(view.owed.map((debt) => sharedWith(view, debt)));
  const withMoney = new Set([...inCrews, ...view.owed.flatMap(({ from, to }) => [from, to].map(rootOf))]);
  const rows = Map.groupBy(people.keys(), rowOf);

  function personAt(id: PersonId, ids: PersonId[]): TabPerson {
    const { user = null, keeper, avatarUrl = null, handicap = null, handles = {} } = people.get(id) ?? {};
    const saved = userOf(id) ? [] : [id, ...ids].flatMap((each) => contacts.get(each) ?? []);
    const seen = ids.flatMap((each) => contacts.get(each)?.seenAt ?? []);
    const shown = [...new Set(ids.map(rootOf))].filter((each) => each !== id);
    return {
      ...{ id, user, avatarUrl, name: nameOf(id) },
      keeper: keeper ? { id: personOf(keeper), name: others.get(personOf(keeper))?.name ?? "" } : null,
      handicap: saved.find((contact) => contact.handicap !== null)?.handicap ?? handicap,
      // Putting somebody on a card does not tell you where they are paid.
      handles: confirmed.has(id)
        ? handles
        : (saved.find((each) => Object.values(each.handles ?? {}).some(Boolean))?.handles ?? {}),
      seenAt: seen.length > 0 ? Math.max(...seen) : null,
      spellings: [
        ...pointers
          .filter(({ sameAs }) => rowOf(sameAs) === id)
          .map(({ id, name, sameAs }) => ({ id, name, claimed: Boolean(userOf(sameAs)) })),
        ...shown.map((each) => ({ id: each, name: nameOf(each), claimed: false })),
      ],
    };
  }

  const owing = new Set(debts.flatMap(({ from, to }) => [from, to]));
  // A crew's own name is nobody's regular, and would be here once for each crew.
  const isRegular = ({ user, keeper, seenAt }: TabPerson): boolean =>
    seenAt !== null && Boolean(user ?? keeper);
  const listed = [...rows]
    .filter(([row]) => row !== me)
    .flatMap(([row, ids]) => {
      const person = personAt(row, ids);
      return isRegular(person) || ids.some((id) => withMoney.has(id)) ? person : [];
    })
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0))
    .filter(({ id }, place) => owing.has(id) || place < MOST_PEOPLE);
  return {
    ...{ me, debts, books, people: listed },
    handles: people.get(me)?.handles ?? {},
    claimed: pointers
      .filter(({ sameAs }) => sameAs === me)
      .map(({ id, name, keeper }) => ({ id, name, keeper: others.get(personOf(keeper ?? ""))?.name ?? "" })),
    names: Object.fromEntries([
      ...inCrews.map((id) => [id, others.get(id)?.name]),
      ...[me, ...listed.map(({ id }) => id)].map((id) => [id, nameOf(id)]),
    ]),
  };
}

const LAST_HOSTED = `(
  SELECT json_object('id', round_id, 'at', played_at) FROM seats AS mine
  WHERE user_id = ?1 AND consent = 'accepted' AND status = 'completed' AND seat_id = '${FIRST_SEAT}'
    AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = mine.round_id LIMIT 1 OFFSET ${LIMITS.groupSize + 1})
  ORDER BY played_at DESC LIMIT 1)`;

export const lastHostedBy = (user: string): Question<Regulars["lastHosted"]> => question(LAST_HOSTED, user);

export async function readRegulars(db: D1Database, user: string): Promise<Regulars> {
  const [tab, lastHosted] = await Promise.all([readTab(db, user), answerTo(db, lastHostedBy(user))]);
  return { people: regularsOn(tab), lastHosted };
}

/** A page as this account has arranged and named its people. */
function arranged(view: View, { entries, names, next }: EntryPage): EntryPage {
  const { rowOf } = view;
  const between = inRows(view);
  const rows = Object.keys(names).map((id) => [rowOf(id), view.nameOf(rowOf(id)) || names[id]]);
  return {
    entries: entries.map((entry) => ({
      ...entry,
      paid: entry.paid && between(entry.paid),
      lines: byPair(entry.lines.map(between)),
    })),
    names: { ...names, ...Object.fromEntries(rows) },
    next,
  };
}

/** All that is on my tab, or the part of it with one person. */
export async function tabEntries(
  db: D1Database,
  view: View,
  { person, before, size }: { person?: PersonId; before?: string; size?: number },
): Promise<EntryPage> {
  const them = selvesOfAll("?2");
  const theirs = person ? `(+debtor IN ${them} OR +creditor IN ${them})` : "?2 IS NULL";
  const reading = {
    entries: `seq IN (SELECT entry FROM lines WHERE ${MY_LINES} AND ${theirs}) AND ${isShownTo("?1")}`,
    lines: `${ON_MY_TAB} AND ${theirs}`,
    values: [view.me, person ? JSON.stringify(view.within(view.rowOf(person))) : null],
  };
  return arranged(view, await readPage(db, reading, before, size));
}

/** Whether `readNotices` could find any. */
export const hasNotices = (me: PersonId): Question<number> =>
  question(`EXISTS (SELECT 1 FROM unread WHERE person IN ${selvesOf("?1")})`, me);

/** What waits for my answer, and what has cost me something since I last looked. */
export function readNotices(db: D1Database, user: string): Promise<EntryPage> {
  const mine = selvesOf("?1");
  return readPage(db, {
    entries: `seq IN (SELECT entry FROM unread WHERE person IN ${mine}) AND ${isShownTo("?1")}`,
    lines: `(+debtor IN ${mine} OR +creditor IN ${mine})`,
    values: [personOf(user)],
  });
}
