import { BACK_NINE, FRONT_NINE } from "../../golf/course/holes.ts";
import { hasScore } from "../../golf/stats/card.ts";
import { scoringRecord } from "../../golf/stats/handicap.ts";
import { grossOver, totalsOf } from "../../golf/stats/round.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import { EXPORT_FORMAT, HISTORY_VERSION, type HistoryExport } from "../../protocol/history/history.ts";
import { calendarIn } from "../../protocol/time-zone.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { allEntries } from "./entries.ts";

/** Every card of a golfer's that has a score on it, in the form that imports again. */
export async function exportHistory(
  env: Pick<Env, "DB">,
  me: Pick<Me, "id" | "username" | "displayName">,
  timeZone = "UTC",
): Promise<HistoryExport> {
  const owner = { db: dbOf(env), user: me.id, calendar: calendarIn(timeZone) };
  const entries = await allEntries(owner, ({ id, at, card }) => ({ id, at, card }));
  const { ratings } = scoringRecord(entries);
  const rounds = entries.map(({ id, card }, place) => ({
    id,
    ...card,
    out: grossOver(card, FRONT_NINE),
    in: grossOver(card, BACK_NINE),
    gross: totalsOf(card).gross,
    differential: ratings[place]?.differential ?? null,
  }));
  return {
    format: EXPORT_FORMAT,
    version: HISTORY_VERSION,
    player: me.displayName ?? me.username,
    rounds: rounds.filter(hasScore),
  };
}
