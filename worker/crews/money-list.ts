import { addSums } from "../../golf/money/units.ts";
import type { MoneyLine } from "../../protocol/crews/views.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { rootOf } from "../money/journal/people.ts";
import { type Crew, memberAt } from "./crew.ts";
import type { SeasonRow } from "./season-rows.ts";
import { playedIn } from "./standings.ts";

const side = (end: string, sign: string): string => `
  SELECT ${end} AS who, kind, lines.unit, ${sign}lines.amount AS amount
  FROM entries CROSS JOIN lines ON entry = seq WHERE entries.crew = ?1 AND at >= ?2 AND at < ?3 AND +lines.crew = ?1 AND counts`;

const BY_KIND = `
  SELECT ${rootOf("who")} AS person, kind, unit, sum(amount) AS amount
  FROM (${side("debtor", "-")} UNION ALL ${side("creditor", "")}) GROUP BY 1, 2, 3`;

const FOREVER = Number.MAX_SAFE_INTEGER;

/** What each kind of entry has come to for each person. */
export const moneyByKind = (
  env: Env,
  crew: Crew,
  from: number = 0,
  to: number = FOREVER,
): Promise<MoneyLine[]> => rowsFor(env.DB, BY_KIND, crew.id, from, to);

/** What each member won in a season: in bets, however those were paid, in prizes and in the cup. */
export async function moneyList(env: Env, crew: Crew, season: SeasonRow): Promise<MoneyLine[]> {
  const [span] = await rowsFor<{ earlier: number; next: number | null }>(
    env.DB,
    `SELECT total(created_at < ?2) AS earlier, min(iif(created_at > ?2, created_at, NULL)) AS next
     FROM seasons WHERE crew_id = ?1`,
    crew.id,
    season.createdAt,
  );
  const [played, booked] = await Promise.all([
    playedIn(env, season.id),
    moneyByKind(env, crew, span?.earlier ? season.createdAt : 0, span?.next ?? FOREVER),
  ]);
  const bets = [...Map.groupBy(played, ({ member }) => memberAt(crew, member).person)].flatMap(
    ([person, rounds]) =>
      addSums(rounds.flatMap(({ result }) => result.winnings)).map((sum) => ({
        ...sum,
        person,
        kind: "result",
      })),
  );
  return [
    ...bets,
    ...booked.filter(
      ({ kind, person }) => person !== crew.kitty && ["prize", "placing", "cup", "pot"].includes(kind),
    ),
  ];
}
