/** A crew's book: the lines that carry its id. All its members see the same one. */
import type { Sum } from "../../../golf/money/units.ts";
import { CREW_LIMITS } from "../../../protocol/crews/crews.ts";
import type { EntryPage, PersonId } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { rowsFor } from "../../db.ts";
import type { Limit } from "./guard.ts";
import { readPage } from "./pages.ts";
import { rootOf, selvesOfAll } from "./people.ts";

/** What somebody is owed in a book. It is negative if they owe. */
export type Balance = Sum & { person: PersonId };

const BALANCES = `
  SELECT ${rootOf("crew_balances.person")} AS person, unit, sum(amount) AS amount FROM crew_balances WHERE crew = ?1
  GROUP BY 1, 2 HAVING sum(amount) != 0 ORDER BY 1, 2`;

export const balancesIn = (db: D1Database, crew: string): Promise<Balance[]> => rowsFor(db, BALANCES, crew);

export const crewEntries = (db: D1Database, crew: string, before?: string): Promise<EntryPage> =>
  readPage(db, { entries: "crew = ?1", lines: "+lines.crew = ?1", values: [crew] }, before);

/** SQL for whether a row of `members` is one of these selves, confirmed or not. */
export const isMemberAs = (selves: string): string => `(person IN ${selves} OR newcomer IN ${selves})`;

/** For whatever makes these people one, or puts them in a crew. */
export const roomInCrews = (people: PersonId[], joining: string | null = null): Limit => ({
  holds: `(SELECT count(crew_id) FROM (
    SELECT crew_id FROM members WHERE ${isMemberAs(selvesOfAll("?1"))} AND role != 'left' UNION SELECT ?2)) <= ${CREW_LIMITS.crews}`,
  values: [JSON.stringify(people), joining],
  refusal: t`One golfer can be in at most ${CREW_LIMITS.crews} crews, and this would make more`,
});
