/** Between a saved course and the round's own copy of its card. */
import { type CardRow, cardOf, holesOf, isLaidOutAs, joinNines, totalPar } from "../../golf/course/card.ts";
import { blankCard } from "../../golf/course/holes.ts";
import { teeOf } from "../../golf/course/tees.ts";
import type { Round, Seat, Tee } from "../../golf/round.ts";
import { COURSE_LIMITS, type RecentCourse, type SavedCourse } from "../../protocol/courses/courses.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { Action } from "../../protocol/round/apply.ts";
import { sameName } from "../../protocol/text.ts";
import { decimals } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import type { Facts } from "../data/sync/play.ts";
import { noteOwnCard, noteTees, recentOf } from "./recent.ts";

export const blankCourse = (name: string, holes: 9 | 18): SavedCourse => ({
  id: newLongId(),
  name,
  city: null,
  state: null,
  place: null,
  pars: Array(holes).fill(null),
  ratings: Array(holes).fill(null),
  tees: [],
  source: "typed",
});

/** The card that the round is played on, with what the phone knows of its course. Its name may be empty. */
export function courseOf({ cells, round }: Facts, recent: SavedCourse[]): SavedCourse {
  const listed = recent.find(({ id }) => id === cells.course?.id);
  // The listed card still has the gaps and the numbering that the round's has not.
  if (listed && isLaidOutAs(listed, round.holes)) return { ...listed, tees: round.tees };
  const unlisted = blankCourse(cells.course?.name ?? "", 18);
  return { ...unlisted, id: cells.course?.id ?? unlisted.id, ...listed, ...cardOf(round) };
}

/** Each player keeps the tee of the same name, or else has the one that they, or I, last played here. */
function reseat(
  round: Round,
  tees: Tee[],
  isSameCourse: boolean,
  lastTees: RecentCourse["lastTees"] = [],
): Action[] {
  const named = (name: string | undefined): Tee | undefined =>
    tees.find((tee) => name && sameName(tee.name, name));
  return round.seats.flatMap((seat): Action[] => {
    const held = named(teeOf(round, seat)?.name) ?? tees.find(({ id }) => isSameCourse && id === seat.tee);
    const last = named((lastTees.find(({ player }) => sameName(player, seat.name)) ?? lastTees[0])?.tee);
    const tee =
      (tees.length === 1 ? tees[0] : isSameCourse && round.tees.length > 0 ? held : (last ?? held))?.id ??
      null;
    return tee === seat.tee ? [] : [{ type: "seat.edit", seat: seat.id, details: { tee } }];
  });
}

export function playOn(play: Facts, course: SavedCourse): boolean {
  const { id, name, tees } = course;
  return play.send(
    { type: "card.set", holes: holesOf(course), tees, course: name ? { id, name } : null },
    ...reseat(play.round, tees, (play.cells.course?.id ?? id) === id, recentOf(id)?.lastTees),
  );
}

/** Puts pars right on the round, and on my own card of its course for next time. */
export function correctPars({ round, send }: Facts, course: SavedCourse, pars: CardRow): void {
  const corrected = { ...course, pars };
  const holes = holesOf(corrected).flatMap(({ number, par }, at) =>
    par === round.holes[at]?.par ? [] : { number, par },
  );
  if (holes.length > 0 && send({ type: "card.set", holes }) && course.name) noteOwnCard(corrected);
}

/** Moves players to a tee, and remembers everybody's for the next round at this course, the first seat's first. */
export function playFrom({ round, cells, send }: Facts, players: Seat[], tee: string | null): void {
  if (!send(...players.map(({ id }): Action => ({ type: "seat.edit", seat: id, details: { tee } })))) return;
  const played = round.seats.flatMap((seat) => {
    const name = teeOf(round, players.includes(seat) ? { tee } : seat)?.name;
    return name ? { player: seat.name, tee: name } : [];
  });
  noteTees(cells.course?.id, played);
}

export const playWithoutCourse = (play: Facts): boolean =>
  play.send(
    { type: "card.set", holes: blankCard(), tees: [], course: null },
    ...reseat(play.round, [], false),
  );

export const playHoles = ({ round, send }: Facts, holes: 9 | 18): boolean =>
  send(...round.groups.map((group): Action => ({ type: "group.set", group: { ...group, holes } })));

/** "Pine Hills Red" and "Pine Hills Blue" make "Pine Hills Red / Blue". */
function nameOfPair(front: string, back: string): string {
  const [first, second] = [front.split(" "), back.split(" ")];
  const differs = second.findIndex((word, at) => word !== first[at]);
  return (differs < 0 ? front : `${front} / ${second.slice(differs).join(" ")}`).slice(0, COURSE_LIMITS.name);
}

export const pairOf = (front: SavedCourse, back: SavedCourse): SavedCourse => ({
  ...front,
  ...joinNines(front, back),
  id: newLongId(),
  name: nameOfPair(front.name || t("Front nine"), back.name || t("back nine")),
});

export const isRated = (tee: Tee | undefined): tee is Tee & { rating: number; slope: number } =>
  tee !== undefined && tee.rating !== null && tee.slope !== null;

export const teeFigures = (tee: Tee): string =>
  isRated(tee) ? `${decimals(tee.rating / 10, 1)} / ${tee.slope}` : t("no rating");

/** "Farmingdale, NY · 18 holes · Par 71". */
export function describeCourse({ city, state, pars }: SavedCourse): string {
  const par = totalPar(pars);
  const town = [city, state].filter(Boolean).join(", ");
  return [town, t`${pars.length} holes`, par && t`Par ${par}`].filter(Boolean).join(" · ");
}
