/** What Home shows of a golfer's crews. It reads only the few that it shows. */
import type { Agenda, Coming, Place } from "../../protocol/crews/agenda.ts";
import type { CrewListing } from "../../protocol/crews/views.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { type Crew, type CrewMember, isIn, memberFor, readCrew } from "./crew.ts";
import { viewEvent } from "./event-view.ts";
import { askersOf, nextEventOf } from "./home.ts";
import { leagueIn } from "./league/rows.ts";
import { keptFor } from "./league/standing.ts";

/** Of events, and of leagues. The rest are a tap away, under Crews. */
const MOST = 2;

const named = ({ id, name }: Crew | CrewListing): Coming["crew"] => ({ id, name });

async function comingIn(env: Env, crew: Crew, member: CrewMember): Promise<Coming[]> {
  const [event] = await nextEventOf(dbOf(env), crew.id, Date.now());
  if (!event) return [];
  const next = await viewEvent(
    env,
    crew,
    { user: member.user ?? undefined, member, inBook: undefined },
    event,
  );
  const { id, date, time, courseName, closesAt } = next;
  const answered = { in: next.playing, waiting: next.waiting, out: next.out };
  const group = next.groups?.find(({ members }) => members.includes(member.id));
  return [
    {
      ...{ id, date, time, courseName, closesAt, crew: named(crew), member: member.id },
      answer:
        (["in", "waiting", "out"] as const).find((answer) => answered[answer].includes(member.id)) ?? null,
      group: group ? { hole: group.hole, time: group.time } : null,
      isOn: next.outing !== null,
    },
  ];
}

async function placeIn(env: Env, crew: Crew, member: CrewMember): Promise<Place[]> {
  const league = await leagueIn(env, crew.season);
  if (!league) return [];
  const { entrants, standings, rules } = (await keptFor(env, crew, league)).view;
  const side = entrants.find(({ people }) => people.includes(member.id));
  const mine = standings.find(({ entrant }) => entrant === side?.id);
  if (!mine?.played) return [];
  const rivals = standings.filter(
    ({ division, flight }) => division === mine.division && flight === mine.flight,
  );
  return [{ crew: named(crew), place: mine.place, of: rivals.length, points: mine.points, rules }];
}

async function partOf(env: Env, user: string, id: string): Promise<Omit<Agenda, "invitations">> {
  const crew = await readCrew(env, id);
  const member = crew && memberFor(crew, user);
  if (!member || !isIn(member)) return { coming: [], places: [], askers: [] };
  const [coming, places, askers] = await Promise.all([
    comingIn(env, crew, member),
    placeIn(env, crew, member),
    askersOf(env, crew, member),
  ]);
  return { coming, places, askers: [...askers.values()].map((name) => ({ crew: named(crew), name })) };
}

const startOf = ({ next }: CrewListing): string => `${next?.date} ${next?.time ?? ""}`;

export async function readAgenda(env: Env, user: string, crews: CrewListing[]): Promise<Agenda> {
  const joined = crews.filter(({ link }) => !link);
  const soonest = joined.filter(({ next }) => next).sort((a, b) => startOf(a).localeCompare(startOf(b)));
  const leagues = joined.filter(({ kind }) => kind === "league");
  const shown = new Set([...soonest.slice(0, MOST), ...leagues.slice(0, MOST)]);
  const parts = await Promise.all([...shown].map(({ id }) => partOf(env, user, id)));
  return {
    coming: parts.flatMap(({ coming }) => coming).slice(0, MOST),
    places: parts.flatMap(({ places }) => places),
    invitations: crews.flatMap((crew) => (crew.link ? { crew: named(crew), link: crew.link } : [])),
    askers: parts.flatMap(({ askers }) => askers),
  };
}
