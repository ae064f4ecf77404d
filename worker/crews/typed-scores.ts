/** Cards and totals that an organiser types in. Where an event has no round, its bets are settled from them. */
import { and, eq } from "drizzle-orm";
import { eventRounds, results } from "../../drizzle/crews.ts";
import { gameOf } from "../../golf/bets/bets.ts";
import type { BetFigures } from "../../golf/bets/main-game.ts";
import { betProblem } from "../../golf/bets/problems.ts";
import { holesOf } from "../../golf/course/card.ts";
import { blankCard } from "../../golf/course/holes.ts";
import { EVENT_HOLES, type MemberId } from "../../golf/crews/crew.ts";
import { type Result, resultsOf, type Total } from "../../golf/crews/results.ts";
import { settleOnTotals } from "../../golf/crews/totals.ts";
import { emptyRound, fieldBet, groupBet } from "../../golf/crews/usual-bets.ts";
import { dealtTo } from "../../golf/field/bets.ts";
import type { Payment } from "../../golf/money/purses.ts";
import { transfersFor } from "../../golf/money/transfers.ts";
import { unitOf } from "../../golf/money/units.ts";
import { type Bet, PICKED_UP, type Round } from "../../golf/round.ts";
import { seatsOf } from "../../golf/scores/progress.ts";
import type { TypedScore } from "../../protocol/crews/events.ts";
import type { Unsettled } from "../../protocol/crews/views.ts";
import type { Action } from "../../protocol/round/apply.ts";
import { groupId } from "../../protocol/round/outing.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { provided, retrying, within } from "../money/journal/guard.ts";
import { type Crew, memberAt } from "./crew.ts";
import { betsOf, type CrewEvent, roomInField } from "./events.ts";
import { answersTo } from "./line-up.ts";
import { fixField, outingOf } from "./outing.ts";
import { entrantFor, type Field, groupAt, seatFor } from "./outing-plan.ts";
import { rebooking } from "./rebooking.ts";
import { rollPots } from "./roll-overs.ts";
import { outdating, seasonAt } from "./season-rows.ts";
import { TYPED } from "./standings.ts";

type Scores = Map<MemberId, TypedScore>;

const asTyped = ({ total, holes }: Result): TypedScore =>
  total ?? {
    scores: holes.map(({ hole, gross, pickedUp }) => ({ hole, value: pickedUp ? PICKED_UP : gross })),
  };

/** Its seats are the members' own ids. */
function roundOf(field: Field, typed: Scores): Round {
  const { course, sheet } = field.event;
  const placeOf = (member: MemberId): number =>
    Math.max(0, sheet?.findIndex((group) => group.includes(member)) ?? 0);
  const players = [...typed.keys()].sort();
  const cards = [...typed].flatMap(([member, score]) =>
    "scores" in score
      ? [[member, Object.fromEntries(score.scores.map(({ hole, value }) => [hole, value]))]]
      : [],
  );
  return {
    ...emptyRound(course ? holesOf(course) : blankCard(), course?.tees),
    hasCourse: Boolean(course),
    groups: [...new Set(players.map(placeOf))].map((place) => groupAt(field.event, place)),
    seats: players.map((id) => ({ ...seatFor(field, id, groupId(placeOf(id) + 1)), id })),
    scores: Object.fromEntries(cards),
    ended: true,
  };
}

/** Groups and teams can't be drawn once the scores are known, so a bet that needs them is left. So is one on a shared ball. */
function betsOn(field: Field, round: Round): { bets: Bet[]; left: Unsettled[] } {
  const entrants = Object.fromEntries(round.seats.map(({ id }) => [id, entrantFor(field, id)]));
  const usual = betsOf(field.crew, field.event);
  const ownBall = usual.filter((bet) => !gameOf(groupBet(bet))?.oneBall);
  const known = ownBall.filter(({ teams, inEachGroup }) =>
    inEachGroup || teams === "groups"
      ? field.event.sheet && !(inEachGroup && teams)
      : teams === null || teams === "fixed",
  );
  const bets = known.flatMap((bet) =>
    bet.inEachGroup
      ? round.groups.map(({ id }) => {
          const seats = seatsOf(round, id).map((seat) => seat.id);
          return { ...groupBet(bet), ...dealtTo({ sides: null }, id, seats), id: bet.id + id };
        })
      : fieldBet(round, bet, entrants, Math.random),
  );
  const left = usual
    .filter((bet) => !known.includes(bet))
    .map(({ terms }) => ({ game: terms.game, lacking: [] }));
  return { bets: bets.filter(({ seats }) => seats.length > 1), left };
}

const debtsFrom = (bets: BetFigures[]): Payment[] =>
  bets.flatMap((bet) =>
    transfersFor(bet.balances, Object.keys(bet.balances)).map((debt) => ({ ...debt, unit: unitOf(bet) })),
  );

const totalsIn = (typed: Scores): Record<MemberId, Total> =>
  Object.fromEntries([...typed].filter((pair): pair is [MemberId, Total] => !("scores" in pair[1])));

const rowsOf = ({ id: eventId }: CrewEvent, round: Round, figures: BetFigures[], typed: Scores) =>
  [...resultsOf(round, figures, totalsIn(typed))].map(([person, result]) => ({
    eventId,
    person,
    source: TYPED,
    result,
  }));

/** Writes all of an event's typed results afresh, and books what its bets come to. */
const bookTyped = (env: Env, crew: Crew, event: CrewEvent): Promise<Unsettled[]> =>
  retrying(async () => {
    const db = dbOf(env);
    const theirs = and(eq(results.eventId, event.id), eq(results.source, TYPED));
    const { edition } = await seasonAt(env, crew, event.seasonId);
    const [stored, answers, held] = await Promise.all([
      db.select().from(results).where(theirs),
      answersTo(env, event),
      db.select({ id: eventRounds.roundId }).from(eventRounds).where(eq(eventRounds.eventId, event.id)).get(),
    ]);
    const typed: Scores = new Map(stored.map(({ person, result }) => [person, asTyped(result)]));

    const field = { crew, event, answers };
    const bare = roundOf(field, typed);
    const { bets, left } =
      event.status === "played" && !held && typed.size > 0 ? betsOn(field, bare) : { bets: [], left: [] };
    const round = { ...bare, bets };
    const totals = totalsIn(typed);
    const figures = bets.flatMap((bet) => {
      const settled = betProblem({ ...round, ended: false }, bet)
        ? { lacking: [] }
        : settleOnTotals(round, bet, totals);
      if ("lacking" in settled) left.push({ game: bet.game, lacking: settled.lacking });
      return "lacking" in settled ? [] : settled;
    });
    const entry = { kind: "result", note: event.name ?? event.date, lines: debtsFrom(figures) } as const;
    const booking = await rebooking(env, crew, `typed:${event.id}`, entry);
    if (typed.size + booking.length === 0) return [];
    await env.DB.batch([
      provided(env.DB, "(SELECT edition FROM seasons WHERE id = ?1) = ?2", event.seasonId, edition),
      statementOf(env.DB, db.delete(results).where(theirs)),
      inserting(env.DB, results, rowsOf(event, round, figures, typed)),
      ...booking,
      outdating(env.DB, event.seasonId),
    ]);
    return left;
  });

/** Call it whenever an event's results or bets may have changed. Answers with the bets that are left unpaid. */
export async function settleTyped(env: Env, crew: Crew, event: CrewEvent): Promise<Unsettled[]> {
  const left = await bookTyped(env, crew, event);
  await rollPots(env, crew);
  return left;
}

export async function requireNoCards(env: Env, event: CrewEvent): Promise<void> {
  const typed = await dbOf(env)
    .select()
    .from(results)
    .where(and(eq(results.eventId, event.id), eq(results.source, TYPED)));
  if (typed.some(({ result }) => result.holes.length > 0))
    fail(409, "scored", t("Cards have been typed in for these holes. Clear them first."));
}

/** A card for somebody in the event's outing goes onto its card, so that it counts in the bets there. */
export async function typeScore(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  id: MemberId,
  score: TypedScore | null,
): Promise<Unsettled[]> {
  memberAt(crew, id);
  const stray =
    score && "scores" in score && score.scores.find(({ hole }) => !EVENT_HOLES[event.holes].includes(hole));
  if (stray) fail(400, "invalid", t`Hole ${stray.hole} is not played in this event`);
  const outing = await outingOf(env, crew, event);
  const seat = [...(outing?.seating ?? [])].find(
    ([each, member]) => member === id && outing?.cells[`seat/${each}`]?.plays,
  )?.[0];
  const typed: Scores = new Map();
  const limits = [roomInField(event.id, [id, ...(outing?.sheet.flat() ?? [])])];
  if (outing && seat && score && "scores" in score) {
    const entering: Action = { type: "card.enter", seat, scores: score.scores };
    const isOver = outing.cells.status === "completed";
    await outing.direct({
      actions: isOver ? [{ type: "round.reopen" }, entering, { type: "round.end" }] : [entering],
    });
  } else if (score) {
    await within(env.DB, limits).batch([]);
    typed.set(id, score);
  }
  const answers = await fixField(env, crew, event, [...typed.keys()]);
  const theirs = and(eq(results.eventId, event.id), eq(results.person, id), eq(results.source, TYPED));
  await within(env.DB, typed.size > 0 ? limits : []).batch([
    statementOf(env.DB, dbOf(env).delete(results).where(theirs)),
    inserting(env.DB, results, rowsOf(event, roundOf({ crew, event, answers }, typed), [], typed)),
    outdating(env.DB, event.seasonId),
  ]);
  return event.status === "played" ? settleTyped(env, crew, event) : [];
}
