/** The club's Tuesday league, part way through its season. */
import { sidesFrom } from "../../golf/league/entrants.ts";
import { LEAGUE_TEMPLATES } from "../../golf/league/templates.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import type { SeasonLog } from "../../protocol/crews/league-views.ts";
import { newLongId } from "../../protocol/ids.ts";
import { found, inDays, OTHERS, usual, ZONE } from "./crews.ts";
import type { Members } from "./play.ts";

const WEEKS_PLAYED = 4;

export async function league([course]: SavedCourse[], members: Members): Promise<void> {
  if (!course) return;
  const { ask, idOf, playOut, bill, players, season } = await found(
    members,
    "league",
    "Tuesday Night League",
    OTHERS,
  );
  const rules = LEAGUE_TEMPLATES.pairs;
  const regulars = players.filter(({ role }) => role === "regular");
  const paired = regulars.map((player, at) => ({ ...player, team: String(Math.floor(at / 2)) }));
  const put = sidesFrom(paired, rules).map((side, seed) => ({ ...side, seed, id: `pair${seed}` }));
  await ask("PATCH", "", {
    course,
    bets: [usual("skins", 1, {})],
    play: { interval: 8, tee: course.tees[0]?.name ?? null },
  });
  await ask("PATCH", `${season}/league/rules`, rules);
  await ask("PATCH", `${season}/league/entrants`, { put, remove: [] });
  const toTuesday = ((7 - new Date().getUTCDay()) % 7) + 2;
  await ask("PUT", `${season}/league/schedule`, {
    plan: { weeks: 12, parts: 2, positionWeeks: true, playOffs: 4, nines: "alternate" },
    ...{
      date: inDays(toTuesday - 7 * WEEKS_PLAYED),
      time: "17:30",
      zone: ZONE,
      every: "week",
      windows: false,
      skip: [],
    },
  });
  const places = { week: [1000], part: [4000], table: [12000, 8000, 4000], playOffs: [6000] };
  await ask("PUT", `${season}/league/prizes`, { unit: "USD", places });
  await bill("dues", "Dues for the season", 50, regulars);

  const { weeks } = await ask<SeasonLog>("GET", `${season}/league/weeks`);
  const at = (week: number): string => `/events/${weeks[week]?.id}`;
  await ask("PUT", `${at(1)}/week/subs/${idOf("Ray")}`, { sub: idOf("Vic") });
  await ask("PATCH", `${at(2)}/answers/${idOf("Doug")}`, { answer: "out" });
  for (let week = 0; week < WEEKS_PLAYED; week++) await playOut(at(week), course, `Tuesday ${week}`);
  const bonus = { entrant: "pair1", kind: "bonus", points: 1, note: "Closest to the pin" };
  await ask("PUT", `${at(WEEKS_PLAYED - 1)}/week/adjustments/${newLongId()}`, bonus);
  await ask("PUT", `${at(WEEKS_PLAYED)}/week/subs/${idOf("Tom")}`, { sub: null });
}
