/** Brings a file's rounds into a history: adds the new ones, and updates those that it already has. */

import { inLots } from "../../golf/math.ts";
import type { Scorecard } from "../../golf/stats/card.ts";
import { DAY } from "../../protocol/durations.ts";
import {
  HISTORY_LIMITS,
  HISTORY_VERSION,
  type ImportRequest,
  type PortableRound,
  TOO_MANY_ROUNDS,
} from "../../protocol/history/history.ts";
import { likenessOf, matchRounds } from "../../protocol/history/matching.ts";
import type { ImportOutcome } from "../../protocol/history/views.ts";
import { newLongId } from "../../protocol/ids.ts";
import { t } from "../../words/translate.ts";
import { fail } from "../http/errors.ts";
import { idFrom } from "../http/hash.ts";
import { allEntries, type Owner } from "./entries.ts";

/** As JSON, this many cards stay well below the 2 MB that D1 allows a value. */
const ROUNDS_A_STATEMENT = 500;

/** About noon UTC on a card's date. */
const noonOf = (card: string): string => `coalesce(unixepoch(${card} ->> 'date', '+12 hours') * 1000, 0)`;

/** A round's new place in the order, should its date have changed. */
export const placeFor = (card: string): string => `${noonOf(card)} + played_at % ${DAY / 2}`;

/** Each statement does nothing once the import is on record, which the last one does. */
const IS_NEW = "NOT EXISTS (SELECT 1 FROM imports WHERE user_id = ?1 AND id = ?2)";

const INSERT = `
  INSERT OR IGNORE INTO imported_rounds (user_id, import_id, id, played_at, version, card)
  SELECT ?1, ?2, value ->> 'id', ${noonOf("value -> 'card'")} + (value ->> 'place'), ${HISTORY_VERSION}, value -> 'card'
  FROM json_each(?3) WHERE ${IS_NEW}`;

const UPDATE = `
  UPDATE imported_rounds
  SET updated_by = ?2, earlier = card, card = value -> 'card', played_at = ${placeFor("value -> 'card'")}
  FROM json_each(?3) AS given WHERE user_id = ?1 AND imported_rounds.id = value ->> 'id' AND ${IS_NEW}`;

const RECORD = "INSERT OR IGNORE INTO imports (user_id, id, name, at) VALUES (?1, ?2, ?3, ?4)";

const OUTCOME = `
  SELECT id, import_id IS ?2 AS added FROM imported_rounds
  WHERE user_id = ?1 AND ?2 IN (import_id, updated_by) ORDER BY played_at`;

const EDIT = `
  UPDATE imported_rounds
  SET card = value -> 'card', played_at = ${placeFor("value -> 'card'")}, edited_from = value ->> 'editedFrom',
    updated_by = NULL, earlier = NULL
  FROM json_each(?2) AS given WHERE user_id = ?1 AND imported_rounds.id = value ->> 'id'`;

const inParts = (rows: unknown[]): string[] =>
  inLots(rows, ROUNDS_A_STATEMENT).map((lot) => JSON.stringify(lot));

/** The same for the same round, so that two imports at once add it once. */
const idFor = async (card: Scorecard): Promise<string> => `sheet:${await idFrom(likenessOf(card))}`;

const keptRounds = (owner: Owner) => allEntries(owner, (entry) => ({ ...entry, played: !!entry.played }));

/** A file that has a round twice adds it once. Two rounds of one app may be alike, and their ids decide. */
const distinct = (rounds: PortableRound[]): boolean[] => {
  const seen = new Map<string, string>();
  return rounds.map((round) => {
    const [likeness, source] = [likenessOf(round), round.id?.split(":")[0] ?? "sheet"];
    const isRepeat = seen.has(round.id ?? likeness) || (seen.get(likeness) ?? source) !== source;
    seen.set(likeness, source).set(round.id ?? likeness, source);
    return !isRepeat;
  });
};

/** All or nothing. Sent again under the same id, it changes nothing and answers as it first did. */
export async function importRounds(
  database: D1Database,
  owner: Owner,
  { id = newLongId(), name, rounds, separate }: ImportRequest,
): Promise<ImportOutcome> {
  const history = await keptRounds(owner);
  const matches = matchRounds(rounds, history, separate);
  const isFirst = distinct(rounds);
  const ids = new Set(history.map((kept) => kept.id));
  const had = history.filter(({ played }) => !played).length;

  const fresh = [];
  for (const [at, { id: given, ...card }] of rounds.entries()) {
    if (matches[at] || !isFirst[at]) continue;
    const usual = given ?? (await idFor(card));
    // A millisecond apart, so that one day's rounds keep the order of their file.
    fresh.push({ id: ids.has(usual) ? `sheet:${newLongId()}` : usual, place: had + at, card });
  }
  if (had + fresh.length > HISTORY_LIMITS.rounds) {
    fail(409, "full", t`${TOO_MANY_ROUNDS}. You have ${had}, and this would add ${fresh.length}.`);
  }
  const updates = matches.flatMap((match) =>
    match?.update ? { id: match.kept.id, card: match.update } : [],
  );

  const sql = (text: string, ...values: unknown[]) => database.prepare(text).bind(owner.user, id, ...values);
  const results = await database.batch<{ id: string; added: number }>([
    ...inParts(fresh).map((part) => sql(INSERT, part)),
    ...inParts(updates).map((part) => sql(UPDATE, part)),
    ...(fresh.length + updates.length > 0 ? [sql(RECORD, name ?? null, Date.now())] : []),
    sql(OUTCOME),
  ]);
  const changed = results.at(-1)?.results ?? [];
  return {
    id,
    added: changed.flatMap((round) => (round.added ? round.id : [])),
    updated: changed.flatMap((round) => (round.added ? [] : round.id)),
  };
}

/** Replaces the cards of imported rounds with their owner's. */
export async function editRounds(database: D1Database, owner: Owner, rounds: PortableRound[]): Promise<void> {
  const history = new Map((await keptRounds(owner)).map((kept) => [kept.id, kept]));
  const edits = rounds.map(({ id, ...card }) => {
    const kept = history.get(id ?? "");
    if (!kept || kept.played) fail(404, "not-found", t("That is not one of your imported rounds"));
    return { id, card, editedFrom: kept.editedFrom ?? likenessOf(kept.card) };
  });
  if (edits.length === 0) return;
  await database.batch(inParts(edits).map((part) => database.prepare(EDIT).bind(owner.user, part)));
}
