/** One week's lines, placed: each card on a side, and each side in a match. */

import { list, plural } from "#language/grammar.ts";
import { BACK_NINE, parOf, ratingOf } from "../../golf/course/holes.ts";
import { ratedFor } from "../../golf/league/crew-cards.ts";
import type { PastSide, PastWeek } from "../../golf/league/past-season.ts";
import type { LeagueRules } from "../../golf/league/rules.ts";
import type { LeagueCard, Match, PersonId } from "../../golf/league/season.ts";
import { range, sum } from "../../golf/math.ts";
import type { Hole } from "../../golf/round.ts";
import { t } from "../../words/translate.ts";
import { quote, type Warn } from "../table/errors.ts";
import { groupsOf, type NamedLine, type PastSides } from "./roster.ts";
import type { Fixture } from "./schedule.ts";

export interface Setting {
  rules: LeagueRules;
  roster: PastSides;
  /** All 18, for what the lines do not say. */
  course: { holes: Hole[] };
  whoIs(name: string): PersonId | null;
  warn: Warn;
}

const about = ({ place, name }: NamedLine): string => `${place}${name ? ` (${name})` : ""}`;

/** In such a league, points with no card are the score that was handed in. */
const handsInPoints = ({ scoring }: LeagueRules): boolean =>
  scoring.kind === "places" && (scoring.measure === "quota" || scoring.measure === "stableford");

function cardOf(
  { person, round, handicap, points, isBackNine }: NamedLine,
  { rules, course, warn }: Setting,
): LeagueCard | undefined {
  const own = new Map(round?.holes.map((hole) => [hole.number, hole]));
  const played = [...own.values()].filter(({ strokes }) => strokes !== null);
  const handedIn =
    played.length === 0 && handsInPoints(rules) && points ? { points: Math.round(points) } : null;
  if (!person || !(round ?? handedIn)) return undefined;
  const isBack = rules.holes === 9 && (played[0]?.number ?? (isBackNine ? 10 : 1)) > 9;
  const holes = (isBack ? BACK_NINE : range(1, rules.holes)).map((number) => ({
    number,
    par: own.get(number)?.par ?? parOf(course, number),
    rating: own.get(number)?.rating ?? ratingOf(course, number),
    score: own.get(number)?.strokes ?? null,
  }));
  const par = round?.total && round.tee?.holes === rules.holes ? round.tee.par : null;
  if (round && !par && holes.some(({ number }) => !own.get(number)?.par && !course.holes[number - 1]?.par))
    warn(
      t(
        "Some holes have no par, and were taken as par 4. Add a file of Hole, Par and Stroke index, or give the crew its course.",
      ),
    );
  const total = round?.total && {
    strokes: round.total.strokes,
    par: par ?? sum(holes.map((hole) => hole.par)),
  };
  return {
    ...{ person, handicap, playsFor: null, course: null, prizes: 0 },
    holes: played.length > 0 ? holes : [],
    total: total ? { ...total, ...handedIn } : handedIn,
    rated: ratedFor(round?.tee, rules.holes),
  };
}

/** Blanks before the last hole that was played. Those after it may be rain. */
function skippedOn({ holes }: Pick<LeagueCard, "holes"> = { holes: [] }): string[] {
  const reached = holes.slice(0, holes.findLastIndex(({ score }) => score !== null) + 1);
  return reached.flatMap(({ number, score }) => (score === null ? String(number) : []));
}

interface Placed {
  entry: NamedLine;
  side: PastSide | undefined;
  card: LeagueCard | undefined;
}

/** Regulars first, so that a sub takes the place of somebody who is out. */
function lineUp(entries: NamedLine[], setting: Setting): { placed: Placed[]; lineUps: PastWeek["lineUps"] } {
  const { rules, roster, warn } = setting;
  const seen = new Set<PersonId>();
  const placed = entries.flatMap((entry): Placed[] => {
    const card = cardOf(entry, setting);
    if (card && seen.has(card.person)) {
      warn(t`${about(entry)}: Skipped: they have a card in that week already.`);
      return [];
    }
    if (card) seen.add(card.person);
    const skipped = skippedOn(card);
    if (skipped.length > 0)
      warn(
        t`${about(entry)}: A blank counts as a pick-up, on ${plural(skipped.length, "hole")} ${list(skipped)}.`,
      );
    const [own, named] = [roster.sideOf.get(entry.person ?? ""), roster.called(entry.team)];
    const isOwn = own && !entry.isSub && (named.length === 0 || named.includes(own));
    return [{ entry, card, side: isOwn ? own : roster.sideOf.get(entry.absentee ?? "") }];
  });
  const isHome = ({ entry, side }: Placed): boolean => side?.people.includes(entry.person ?? "") ?? false;
  const filled = new Set(seen);
  const lineUps: PastWeek["lineUps"] = {};
  const outOf = ({ people }: PastSide): PersonId[] => people.filter((person) => !filled.has(person));
  const subs = placed.filter((each) => !isHome(each));
  for (const sub of subs.toSorted((a, b) => Number(!a.entry.absentee) - Number(!b.entry.absentee))) {
    const { entry, card } = sub;
    const named = roster.called(entry.team);
    sub.side ??= named.find((side) => outOf(side).length > 0) ?? named[0];
    if (!card) continue;
    const out = sub.side ? outOf(sub.side) : [];
    card.playsFor = out.find((person) => person === entry.absentee) ?? out[0] ?? null;
    const people = sub.side && (lineUps[sub.side.id] ?? sub.side.people);
    if (card.playsFor) filled.add(card.playsFor);
    // The files may never name the regular whose place it is.
    else if (sub.side && people && people.length < rules.teamSize)
      lineUps[sub.side.id] = [...people, card.person];
    else {
      const cause = sub.side
        ? t("their side was full that week")
        : t("the file does not say whose side they were on");
      warn(t`${about(entry)}: The card counts only for their handicap: ${cause}.`);
      sub.side = undefined;
    }
  }
  return { placed, lineUps };
}

function matchesOf(
  placed: Placed[],
  fixture: Fixture | undefined,
  { roster, whoIs, warn }: Setting,
): Match[] {
  const matches: Match[] = [];
  const opponents = new Map<PastSide, PastSide>();
  function meet(a: PastSide | undefined, b: PastSide | undefined, place: string): void {
    if (!a || !b || a === b || opponents.get(a) === b) return;
    if (opponents.has(a) || opponents.has(b)) {
      warn(t`${place}: The match was left out: one of its sides has another opponent that week.`);
      return;
    }
    opponents.set(a, b).set(b, a);
    matches.push({ a: a.id, b: b.id });
  }
  const only = (sides: PastSide[]): PastSide | undefined => (sides.length === 1 ? sides[0] : undefined);
  const sideNow = new Map(placed.map(({ entry, side }) => [entry.person, side]));
  for (const [match, lines] of groupsOf(placed, ({ entry }) => entry.match)) {
    const [a, b, third] = new Set(lines.flatMap(({ side }) => side ?? []));
    if (match && lines[0] && !third) meet(a, b, about(lines[0].entry));
  }
  for (const { entry, side } of placed) {
    if (!entry.opponent || !side || /^bye$/i.test(entry.opponent)) continue;
    const person = whoIs(entry.opponent) ?? "";
    const other = sideNow.get(person) ?? roster.sideOf.get(person) ?? only(roster.called(entry.opponent));
    if (!other)
      warn(t`${about(entry)}: The opponent ${quote(entry.opponent)} is no team or player in the files.`);
    meet(side, other, about(entry));
  }
  // What was played outranks what was planned.
  for (const teams of fixture?.matches ?? []) {
    const [a, b] = teams.map((team) => only(roster.called(team)));
    if (a && b && !opponents.has(a) && !opponents.has(b)) meet(a, b, fixture?.place ?? "");
  }
  const odd = matches.length > 0 ? only(roster.sides.filter((side) => !opponents.has(side))) : undefined;
  for (const { entry, side, card } of placed) {
    if (card && side && side !== odd && !opponents.has(side) && !/^bye$/i.test(entry.opponent ?? ""))
      warn(t`${about(entry)}: The card earns no points: the files give it no opponent.`);
  }
  const byes = placed.flatMap(({ entry, side }) => (side && /^bye$/i.test(entry.opponent ?? "") ? side : []));
  const resting = [...new Set([...byes, ...(odd ? [odd] : [])])].filter((side) => !opponents.has(side));
  return [...matches, ...resting.map(({ id }) => ({ a: id, b: null }))];
}

/** Where everybody stopped short, as for rain. */
function holesPlayed(cards: LeagueCard[], { holes }: LeagueRules): number | null {
  const most = Math.max(
    ...cards.map((card) => card.holes.findLastIndex(({ score }) => score !== null) + 1 || holes),
  );
  return most < holes ? most : null;
}

export function placeWeek(
  entries: NamedLine[],
  fixture: Fixture | undefined,
  setting: Setting,
): Omit<PastWeek, "name" | "date" | "course"> {
  const { placed, lineUps } = lineUp(entries, setting);
  const cards = placed.flatMap(({ card }) => card ?? []);
  const isMatched = setting.rules.scoring.kind === "matches" && !fixture?.isFun;
  const points: PastWeek["points"] = {};
  for (const { entry, side, card } of placed) {
    const isScore = card?.total && "points" in card.total;
    if (side && entry.points !== null && !isScore) points[side.id] = (points[side.id] ?? 0) + entry.points;
  }
  return {
    ...{ cards, lineUps, points },
    kind: fixture?.isFun ? "fun" : "regular",
    officialAfter: holesPlayed(cards, setting.rules),
    matches: isMatched ? matchesOf(placed, fixture, setting) : [],
  };
}
