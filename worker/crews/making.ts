/** Making a crew, from nothing or from a round, and changing or deleting it. */

import { eq } from "drizzle-orm";
import { crews, eventRounds, members, seasons } from "../../drizzle/crews.ts";
import { rounds } from "../../drizzle/ledger.ts";
import { gameOf } from "../../golf/bets/bets.ts";
import { cardOf } from "../../golf/course/card.ts";
import { USUAL_RANKING } from "../../golf/crews/standings.ts";
import { asUsual } from "../../golf/crews/usual-bets.ts";
import type { Group, Round } from "../../golf/round.ts";
import { cardName } from "../../protocol/accounts/card-name.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import type { CrewChange, NewCrew, NewMember } from "../../protocol/crews/crews.ts";
import { MOST_USUAL_BETS, USUAL_PLAY } from "../../protocol/crews/events.ts";
import { newLongId, newShortId } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Cells, cellsOf } from "../../protocol/round/cells.ts";
import type { Course } from "../../protocol/round/facts.ts";
import { readRound } from "../../protocol/round/read.ts";
import { personOf } from "../../protocol/tab/journal.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { refile } from "../money/filing.ts";
import { roomInCrews } from "../money/journal/crew-books.ts";
import { within } from "../money/journal/guard.ts";
import { minting } from "../money/journal/people.ts";
import { noSuchRound } from "../round/rooms.ts";
import { collect, seatsIn, takingOut } from "./collecting.ts";
import { type Crew, isIn, memberAt, memberFor, noSuchCrew, readCrew } from "./crew.ts";
import { requirePlayable, withParts } from "./events.ts";
import { addMembers } from "./members.ts";
import { outdating } from "./season-rows.ts";

type Usual = Pick<Crew, "course" | "holes" | "play" | "bets">;

export function cardAsCourse(
  course: Course | null | undefined,
  round: Pick<Round, "holes" | "tees">,
): Crew["course"] {
  const card = cardOf(round);
  const named = { id: course?.id ?? newLongId(), name: course?.name ?? t("Our course") };
  return course || card.pars.some(Boolean)
    ? { ...named, ...card, city: null, state: null, place: null, source: "typed" }
    : null;
}

export const holesPlayedBy = (group: Pick<Group, "holes" | "firstHole"> | undefined): Crew["holes"] =>
  group?.holes === 9 ? (group.firstHole > 9 ? "back" : "front") : "all";

/** A round's course, holes and bets, as what to play next time. */
function usualOf(cells: Cells): Usual {
  const round = readRound(cells);
  const [group] = round.groups;
  const field = round.bets.filter((bet) => !bet.group).map((bet) => asUsual(round, bet, !gameOf(bet)?.field));
  const dealt = cellsOf(cells, "dealt").map(([id, { order: _, ...bet }]) =>
    asUsual(round, { ...bet, id }, true),
  );
  const [inGroups, inField] = [true, false].map((is) =>
    [...field, ...dealt].filter(({ inEachGroup }) => inEachGroup === is),
  );
  return {
    course: cardAsCourse(cells.course, round),
    holes: holesPlayedBy(group),
    play: { ...USUAL_PLAY, size: Math.max(2, group?.size ?? USUAL_PLAY.size) },
    bets: [...(inField ?? []), ...(inGroups ?? []).slice(0, LIMITS.dealtBets)]
      .slice(0, MOST_USUAL_BETS)
      .map((bet) => ({ ...bet, id: newShortId() })),
  };
}

async function fromRound(env: Env, user: string, id: string) {
  const db = dbOf(env);
  const [round, seats, held] = await Promise.all([
    db.select().from(rounds).where(eq(rounds.id, id)).get(),
    seatsIn(env, [id]),
    db.select().from(eventRounds).where(eq(eventRounds.roundId, id)).get(),
  ]);
  const own = seats.find(({ userId, consent }) => userId === user && consent === "accepted");
  if (!round || !own) return noSuchRound();
  const cells: Cells = JSON.parse((await env.ROOM.getByName(round.code).card()) ?? noSuchRound());
  const teeOf = (seat: string) =>
    cells.tees?.find((tee) => tee.id === cells[`seat/${seat}`]?.tee)?.name ?? null;
  const players = seats.filter((seat) => seat !== own && seat.plays && seat.consent !== "declined");
  return {
    usual: usualOf(cells),
    own: { name: own.name, handicap: own.handicap, tee: teeOf(own.seatId) },
    players: players.map(
      ({ name, handicap, person, seatId }): NewMember => ({ name, handicap, person, tee: teeOf(seatId) }),
    ),
    isCollectable: !held && own.seatId === round.hostSeat,
  };
}

/** The phone makes the id, so a retry makes one crew. A round that the maker hosts becomes its first event. */
export async function makeCrew(
  env: Env,
  me: Me,
  id: string,
  { kind, name, currency, zone, ...from }: NewCrew,
): Promise<void> {
  const round = from.round ? await fromRound(env, me.id, from.round) : undefined;
  if (!(await readCrew(env, id))) {
    const [person, season, kitty, createdAt] = [personOf(me.id), newLongId(), newLongId(), Date.now()];
    const { play = USUAL_PLAY, ...usual } = round?.usual ?? {};
    const crew = {
      id,
      kind,
      name,
      currency,
      kitty,
      season,
      createdAt,
      treasurer: person,
      link: newLongId(),
      feed: newLongId(),
    };
    const own = {
      name: cardName(me),
      handicap: me.handicap,
      ...round?.own,
      ...(from.me && { name: from.me }),
    };
    const year = String(new Date(createdAt).getUTCFullYear());
    await within(env.DB, [roomInCrews([person])])
      .batch([
        inserting(
          env.DB,
          crews,
          [{ ...crew, ...usual, play: { ...play, everybody: kind !== "standing" } }],
          "ABORT",
        ),
        inserting(env.DB, seasons, [
          { id: season, crewId: id, name: year, ranking: USUAL_RANKING, createdAt },
        ]),
        inserting(env.DB, members, [{ ...own, crewId: id, person, organiser: true }]),
        minting(env.DB, null, [{ id: kitty, name: t("The kitty") }]),
      ])
      .catch(async (error) => (await readCrew(env, id)) ?? Promise.reject(error));
  }
  const crew = (await readCrew(env, id)) ?? noSuchCrew();
  const maker = memberFor(crew, me.id) ?? noSuchCrew();
  if (!maker.organiser) noSuchCrew();
  const others = (players: NewMember[] = []) =>
    players.filter((player) => !sameName(player.name, maker.name));
  if (round) await addMembers(env, crew, maker, others(round.players), true);
  if (from.members) await addMembers(env, crew, maker, others(from.members));
  if (from.round && round?.isCollectable)
    await collect(env, (await readCrew(env, id)) ?? crew, maker, from.round, { event: null, zone });
}

export async function changeCrew(env: Env, crew: Crew, { play, ...change }: CrewChange): Promise<void> {
  requirePlayable(change.bets ?? []);
  if (change.treasurer && !isIn(memberAt(crew, change.treasurer)))
    fail(409, "left", t("They have left the crew"));
  const set = { ...change, ...(play && { play: withParts(crews.play, play) }) };
  if (Object.keys(set).length > 0) await dbOf(env).update(crews).set(set).where(eq(crews.id, crew.id));
  if (change.currency) await outdating(env.DB, crew.season).run();
}

export async function renewLink(env: Env, crew: Crew): Promise<void> {
  await dbOf(env).update(crews).set({ link: newLongId(), feed: newLongId() }).where(eq(crews.id, crew.id));
}

/** Its rounds' debts go back on the tab. Anything else in its book would be lost, so a crew that has any stays. */
export async function deleteCrew(env: Env, crew: Crew): Promise<void> {
  const db = dbOf(env);
  const own = env.DB.prepare(
    "SELECT 1 FROM entries WHERE crew = ?1 AND round_id IS NULL AND voided_at IS NULL LIMIT 1",
  );
  if (await own.bind(crew.id).first())
    fail(409, "billed", t("Its book has expenses, prizes or payments in it. Remove those first."));
  for (const place of await db.select().from(eventRounds).where(eq(eventRounds.crewId, crew.id))) {
    await env.DB.batch(await takingOut(env, place));
    await refile(env, place.roundId);
  }
  await db.delete(crews).where(eq(crews.id, crew.id));
}
