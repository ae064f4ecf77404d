/** Finishing an event, cutting it short, calling it off, and putting it back on. */
import { eq, sql } from "drizzle-orm";
import { list } from "#language/grammar.ts";
import { eventRounds, events } from "../../drizzle/crews.ts";
import { orderOfPlay } from "../../golf/course/holes.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import type { EventEnding } from "../../protocol/crews/events.ts";
import type { Unsettled } from "../../protocol/crews/views.ts";
import type { Action } from "../../protocol/round/apply.ts";
import { hasFinished } from "../../protocol/round/outing.ts";
import { readRound } from "../../protocol/round/read.ts";
import { t } from "../../words/translate.ts";
import { dbOf, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { cardsInPlay } from "./cards.ts";
import { type Crew, memberAt } from "./crew.ts";
import { billCup } from "./cup.ts";
import { betsOf, type CrewEvent, eventAt } from "./events.ts";
import { handicapNewcomers } from "./league/newcomers.ts";
import { leagueHandicapsFor, unfixing } from "./league/opening.ts";
import { weekIn } from "./league/rows.ts";
import { awaitingPars } from "./league/season.ts";
import { hasTeedOff, type OpenOuting, outingOf } from "./outing.ts";
import { outdating } from "./season-rows.ts";
import { settleTyped } from "./typed-scores.ts";

/** A group that has handed in its card has settled its own bets, which stand. */
const openBets = ({ cells }: OpenOuting) =>
  readRound(cells).bets.filter(({ group }) => !hasFinished(cells, group));

/** Where a bet's players all went out from one tee, it is over the holes that count. Otherwise its own rule for an unfinished round applies. */
function shortening(outing: OpenOuting, holes: number): Action[] {
  const { groups, seats } = readRound(outing.cells);
  return openBets(outing).flatMap((bet): Action[] => {
    const theirs = groups.filter(({ id }) =>
      seats.some((seat) => seat.group === id && bet.seats.includes(seat.id)),
    );
    const [first] = theirs;
    if (!first || theirs.some(({ firstHole }) => firstHole !== first.firstHole)) return [];
    const counted = orderOfPlay(first)
      .slice(0, holes)
      .filter((hole) => bet.holes?.includes(hole) ?? true);
    return [
      counted.length > 0
        ? { type: "bet.edit", bet: bet.id, terms: { holes: counted } }
        : { type: "bet.remove", bet: bet.id },
    ];
  });
}

/** A handicap that was given on the course stands. */
const handicapping = ({ cells, seating }: OpenOuting, handicaps?: Map<MemberId, number>): Action[] =>
  [...seating].flatMap(([seat, member]): Action[] => {
    const handicap = handicaps?.get(member);
    return handicap !== undefined && cells[`seat/${seat}`]?.handicap === null
      ? [{ type: "seat.edit", seat, details: { handicap, playsOff: true } }]
      : [];
  });

/** A league's card that lacks its pars would count as an absence. */
async function requirePars(env: Env, crew: Crew, event: CrewEvent): Promise<void> {
  if (!(await weekIn(env, event.id))) return;
  const waiting = await awaitingPars(env, event.id, await cardsInPlay(env, crew, eq(events.id, event.id)));
  if (waiting.length === 0) return;
  const names = list(waiting.map((id) => memberAt(crew, id).name));
  fail(
    409,
    "no-pars",
    t`Pars are missing for ${names}, and a league is scored against par. Have the round's host enter them, or for a typed card fill in this week's course.`,
  );
}

/** Answers with the bets that typed scores were not enough to settle. */
export async function endEvent(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  { status, officialAfter = null }: EventEnding,
): Promise<Unsettled[]> {
  const db = dbOf(env);
  const outing = await outingOf(env, crew, event);
  const isOut = outing !== undefined && outing.cells.status !== "completed";
  if (status === "planned" && outing && !isOut)
    fail(409, "played", t("Its outing has been played. Plan a new event for the new date."));
  if (status === "played") await requirePars(env, crew, event);
  if (status === "played") await leagueHandicapsFor(env, crew, event, []);
  const newcomers = status === "played" ? await handicapNewcomers(env, crew, event) : undefined;
  const isUnused = isOut && status !== "planned" && !hasTeedOff(outing);
  if (isUnused) await outing.direct({ actions: [{ type: "round.discard" }] });
  else if (isOut && status !== "planned") {
    const callingOff = openBets(outing).map(({ id }): Action => ({ type: "bet.remove", bet: id }));
    const changes =
      status === "cancelled" ? callingOff : officialAfter ? shortening(outing, officialAfter) : [];
    await outing.direct({
      actions: [...handicapping(outing, newcomers), ...changes, { type: "round.end" }],
      lenient: true,
    });
  }
  const isWithout = isUnused || !outing;
  const set = {
    ...{ status, officialAfter, sequence: sql`sequence + 1`, reviewAt: 0 },
    ...(status === "played" && { bets: betsOf(crew, event) }),
    ...(isWithout && { outing: null }),
  };
  const changes = [
    db.update(events).set(set).where(eq(events.id, event.id)),
    db.delete(eventRounds).where(eq(eventRounds.roundId, (isWithout && event.outing) || "")),
  ];
  await env.DB.batch([
    ...changes.map((query) => statementOf(env.DB, query)),
    ...(isWithout && status === "cancelled" ? unfixing(env.DB, event.id) : []),
    outdating(env.DB, event.seasonId),
  ]);
  await billCup(env, crew.id, event.seasonId);
  return settleTyped(env, crew, await eventAt(env, crew, event.id));
}
