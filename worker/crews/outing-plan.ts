/** The commands that make an event's outing, and that bring its groups into line with a tee sheet. */

import { both } from "../../golf/both.ts";
import { holesOf } from "../../golf/course/card.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { matchBet } from "../../golf/crews/cup.ts";
import { type TeeSheet, teeTimeOf } from "../../golf/crews/tee-sheet.ts";
import { fieldBet, groupBet, type MemberTerms } from "../../golf/crews/usual-bets.ts";
import type { Group, SeatId } from "../../golf/round.ts";
import type { Cup } from "../../protocol/crews/crews.ts";
import { newLongId, newShortId } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Action } from "../../protocol/round/apply.ts";
import type { Cells } from "../../protocol/round/cells.ts";
import type { SeatDetails } from "../../protocol/round/facts.ts";
import { FIRST_SEAT, newSeat, openingCells } from "../../protocol/round/opening.ts";
import { groupId } from "../../protocol/round/outing.ts";
import { readRound } from "../../protocol/round/read.ts";
import { afterActions, type Direction } from "../round/room/directions.ts";
import type { Seating } from "./cards.ts";
import { type Crew, type CrewMember, memberAt } from "./crew.ts";
import { startOf } from "./dates.ts";
import { betsOf, type CrewEvent } from "./events.ts";
import { type Attending, teeFor } from "./line-up.ts";
import { teamOf } from "./tee-sheet.ts";

/** An event with its answers, in which everybody who plays has the handicap that they play off. */
export interface Field {
  crew: Crew;
  event: CrewEvent;
  answers: Attending[];
}

export function seatFor({ crew, event, answers }: Field, id: MemberId, group: string): SeatDetails {
  const member = memberAt(crew, id);
  const answer = answers.find(({ person }) => person === id);
  return {
    ...newSeat(member.name, answer?.handicap ?? member.playing, group),
    tee: teeFor(crew, event, id)?.id ?? null,
    playsOff: answer?.playsOff ?? false,
    ...(member.flight && { flight: member.flight }),
  };
}

export function entrantFor({ crew, answers }: Field, id: MemberId): MemberTerms {
  const { pots = [], playsOff } = answers.find(({ person }) => person === id) ?? {};
  // A league moves a quota each week, and the seat's handicap is what it has come to.
  const quota = crew.kind === "league" && playsOff ? null : memberAt(crew, id).quota;
  return { team: teamOf(crew, answers, id), quota, pots };
}

export const groupAt = ({ play, holes }: CrewEvent, place: number): Group => ({
  id: groupId(place + 1),
  firstHole: teeTimeOf(place, play, holes).hole,
  holes: holes === "all" ? 18 : 9,
  size: LIMITS.groupSize,
});

const groupsOf = (event: CrewEvent, sheet: TeeSheet): Group[] =>
  sheet.flatMap(({ length }, place) =>
    length > 0 ? { ...groupAt(event, place), size: Math.max(length, event.play.size) } : [],
  );

const groupOf = (sheet: TeeSheet, member: MemberId): string =>
  groupId(sheet.findIndex((group) => group.includes(member)) + 1);

/** Those who have joined the crew are on the card from the start, and its organisers are co-hosts. */
function seatingMembers(field: Field, sheet: TeeSheet, seats: Map<MemberId, SeatId>): Direction {
  const members = [...seats].map(([id, seat]) => ({ ...memberAt(field.crew, id), seat }));
  return {
    actions: members.map(({ id, seat }) => ({
      type: "seat.add",
      seat,
      details: { ...seatFor(field, id, groupOf(sheet, id)), person: id },
    })),
    accounts: members.flatMap(({ user, seat, organiser }) => (user ? { seat, user, cohost: organiser } : [])),
  };
}

function cupMatches(
  { event }: Field,
  cup: Cup | null,
  sheet: TeeSheet,
  seats: Map<MemberId, SeatId>,
): Action[] {
  const { session, holes } = event;
  if (!session || !cup) return [];
  return session.matches.flatMap((match, place): Action[] => {
    const groups = new Set(match.flat().map((member) => groupOf(sheet, member)));
    if (match.flat().some((member) => !seats.has(member)) || groups.size > 1) return [];
    const sides = both((team) => ({
      name: cup.teams[team],
      seats: match[team].map((id) => seats.get(id) ?? ""),
    }));
    return [
      {
        type: "bet.add",
        bet: { ...matchBet(session.format, holes, sides), id: `cup${place}`, group: [...groups][0] },
      },
    ];
  });
}

export function openingOf(field: Field, host: CrewMember, cup: Cup | null, sheet: TeeSheet): Direction {
  const { crew, event } = field;
  const { course } = event;
  const others = new Map(sheet.flat().flatMap((id, at) => (id === host.id ? [] : [[id, `p${at}`] as const])));
  const hostPlays = sheet.flat().includes(host.id);
  const seats = new Map(hostPlays ? [[host.id, FIRST_SEAT], ...others] : others);
  const groups = groupsOf(event, sheet);
  const hostGroup = hostPlays ? groupOf(sheet, host.id) : (groups[0]?.id ?? "");
  const { actions: adding, accounts } = seatingMembers(field, sheet, others);
  const card = course && {
    holes: holesOf(course),
    tees: course.tees,
    course: { id: course.id, name: course.name },
  };
  const setUp: Action[] = [
    {
      type: "outing.set",
      outing: { name: event.name ?? crew.name, key: newLongId(), trusting: true, crew: crew.id },
    },
    { type: "card.set", ...card },
    { type: "groups.set", groups, seats: { [FIRST_SEAT]: hostGroup } },
    {
      type: "seat.edit",
      seat: FIRST_SEAT,
      details: { ...seatFor(field, host.id, hostGroup), plays: hostPlays },
    },
    ...adding,
  ];
  const round = readRound(afterActions(openingCells({ user: "", name: host.name, handicap: null }), setUp));
  const entrants = Object.fromEntries([...seats].map(([id, seat]) => [seat, entrantFor(field, id)]));
  const bets = betsOf(crew, event).flatMap((usual): Action[] => {
    if (usual.inEachGroup) return [{ type: "bet.deal", bet: usual.id, terms: groupBet(usual) }];
    const bet = fieldBet(round, usual, entrants, Math.random);
    return bet.seats.length > 1 && (bet.sides?.length ?? 2) > 1 ? [{ type: "bet.add", bet }] : [];
  });
  const start: Action = { type: "round.start", at: startOf(event) };
  return { actions: [...setUp, ...cupMatches(field, cup, sheet, seats), ...bets, start], accounts };
}

/** A newcomer takes over the bets of the player whose place they have, as far as they asked to be in them. */
function enteringBets(field: Field, cells: Cells, member: MemberId, seat: SeatId): Action[] {
  const { pots, team } = entrantFor(field, member);
  return betsOf(field.crew, field.event).flatMap(({ id, optional, teams }): Action[] => {
    const bet = cells[`bet/${id}`];
    if (!bet || bet.seats.includes(seat) || (optional && !pots.includes(id))) return [];
    const shortest = bet.sides?.toSorted((a, b) => a.seats.length - b.seats.length)[0];
    const own = teams === "fixed" ? bet.sides?.find(({ name }) => name === team) : shortest;
    if (bet.sides && !own) return [];
    const sides =
      bet.sides?.map((side) => (side === own ? { ...side, seats: [...side.seats, seat] } : side)) ?? null;
    return [{ type: "bet.edit", bet: id, terms: { seats: [...bet.seats, seat], sides } }];
  });
}

/** Takes an open outing from its own groups to those of this sheet. People on it who are not members stay where they are. */
export function regrouping(field: Field, cells: Cells, seating: Seating, sheet: TeeSheet): Direction {
  const round = readRound(cells);
  const playing = sheet.flat();
  const leaving = round.seats.filter(({ id }) => seating.has(id) && !playing.includes(seating.get(id) ?? ""));
  const seated = [...seating].filter(([, member]) => playing.includes(member));
  const arriving = playing.filter((member) => !seated.some(([, other]) => other === member));
  const newSeats = new Map(arriving.map((member) => [member, newShortId()]));
  const { actions: adding, accounts } = seatingMembers(field, sheet, newSeats);
  const standingBy = seated.filter(([seat]) => !cells[`seat/${seat}`]?.plays);
  const roomy = [
    ...round.groups,
    ...groupsOf(field.event, sheet).filter(({ id }) => !cells[`group/${id}`]),
  ].map((group) => ({
    ...group,
    size: LIMITS.groupSize,
  }));
  const actions: Action[] = [
    ...leaving.map(
      ({ id: seat }): Action =>
        seat === cells.host
          ? { type: "seat.edit", seat, details: { plays: false } }
          : { type: "seat.remove", seat },
    ),
    {
      type: "groups.set",
      groups: roomy,
      seats: Object.fromEntries(seated.map(([seat, id]) => [seat, groupOf(sheet, id)])),
    },
    ...standingBy.map(([seat]): Action => ({ type: "seat.edit", seat, details: { plays: true } })),
    ...adding,
  ];
  for (const [member, seat] of [...newSeats, ...standingBy.map(([seat, id]) => [id, seat] as const)])
    actions.push(...enteringBets(field, afterActions(cells, actions), member, seat));
  const { seats } = readRound(afterActions(cells, actions));
  const groups = roomy.flatMap((group) => {
    const players = seats.filter((seat) => seat.group === group.id).length;
    return players > 0 ? { ...group, size: Math.max(players, field.event.play.size) } : [];
  });
  return { actions: groups.length > 0 ? [...actions, { type: "groups.set", groups }] : actions, accounts };
}
