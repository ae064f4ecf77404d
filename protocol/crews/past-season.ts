/** A league's past season, as it is sent to be stored. Its players are "p0", "p1" and so on, by their place in its list. */
import * as z from "zod/mini";
import { leagueRules, MAX_TEAM } from "../../golf/league/rules.ts";
import { WEEK_KINDS } from "../../golf/league/season.ts";
import { PICKED_UP } from "../../golf/round.ts";
import { t } from "../../words/translate.ts";
import { COURSE_LIMITS } from "../courses/courses.ts";
import { HISTORY_LIMITS } from "../history/history.ts";
import { holeNumber, holeRating, outingName, par, playerName, whole } from "../round/facts.ts";
import { line } from "../text.ts";
import { CREW_LIMITS, seasonName, teamName } from "./crews.ts";
import { date, memberId, zone } from "./events.ts";
import { setHandicap } from "./league.ts";

export const PAST_LIMITS = { weeks: 60, cards: 4_000, bytes: 6 * 1024 * 1024 } as const;

export const TOO_MANY_WEEKS = t`An import takes at most ${PAST_LIMITS.weeks} weeks. Bring one season at a time.`;

export const pastPlayerId = (at: number): string => `p${at}`;

const key = z.string().check(z.regex(/^[pt]\d{1,3}$/, t("That is not a player or a team of this season")));
const people = z.array(key).check(z.maxLength(MAX_TEAM));
const many = <Item extends z.ZodMiniType>(item: Item, what: string): z.ZodMiniArray<Item> =>
  z
    .array(item)
    .check(z.maxLength(CREW_LIMITS.members, t`A season takes at most ${CREW_LIMITS.members} ${what}`));

const strokes = { strokes: whole(t("A total"), 9, 999), par: whole(t("A round's par"), 27, 108) };
const points = { points: whole(t("A card's points"), -1000, 1000) };
const score = z.union([whole(t("A score"), 1, HISTORY_LIMITS.strokes), z.literal(PICKED_UP)]);

const card = z.object({
  person: key,
  playsFor: z.nullable(key),
  handicap: setHandicap.shape.handicap,
  holes: z
    .array(z.object({ number: holeNumber, par, rating: holeRating, score: z.nullable(score) }))
    .check(z.maxLength(18)),
  total: z.nullable(z.union([z.object({ ...strokes, ...points }), z.object(strokes), z.object(points)])),
  rated: z.nullable(
    z.object({ rating: whole(t("A rating in tenths"), 100, 1800), slope: whole(t("A slope"), 55, 155) }),
  ),
});

const week = z.object({
  name: z.nullable(outingName),
  date,
  course: z.nullable(line(t("A course's name"), COURSE_LIMITS.name)),
  kind: z.enum(WEEK_KINDS),
  officialAfter: z.nullable(holeNumber),
  matches: many(z.object({ a: key, b: z.nullable(key) }), t("matches a week")),
  lineUps: z.record(key, people),
  cards: many(card, t("cards a week")),
});

/** A member, or somebody new: `playing` if they are in the league still. */
const player = z.union([
  z.object({ member: memberId }),
  z.object({ name: playerName, playing: z.boolean() }),
]);

const pastSeason = z.object({
  name: seasonName,
  zone,
  rules: leagueRules,
  players: many(player, "players"),
  sides: many(z.object({ id: key, team: z.nullable(teamName), people }), "sides"),
  weeks: z.array(week).check(
    z.minLength(1, t("A season needs a week")),
    z.maxLength(PAST_LIMITS.weeks, TOO_MANY_WEEKS),
    z.refine(
      (weeks) => weeks.flatMap(({ cards }) => cards).length <= PAST_LIMITS.cards,
      t`An import takes at most ${PAST_LIMITS.cards} cards. Bring one season at a time.`,
    ),
  ),
});

export type NewPastSeason = z.infer<typeof pastSeason>;

const repeats = (ids: unknown[]): boolean => new Set(ids).size < ids.length;

/** Whether its parts fit one another. */
function faultIn({ rules, players, sides, weeks }: NewPastSeason): string | undefined {
  const known = new Set(players.map((_, at) => pastPlayerId(at)));
  const entered = new Set(sides.map(({ id }) => id));
  const areKnown = (ids: string[]): boolean => ids.every((id) => known.has(id)) && !repeats(ids);
  const isSide = (people: string[]): boolean => areKnown(people) && people.length <= rules.teamSize;
  if (repeats(players.flatMap((each) => ("member" in each ? each.member : []))))
    return t("A member is listed twice");
  if (entered.size < sides.length || !areKnown(sides.flatMap(({ people }) => people)))
    return t("A side is listed twice, or has a player who is unknown or on another");
  if (!sides.every(({ id, people }) => isSide(people) && (id.startsWith("t") || people.join() === id)))
    return t`A side is a team of at most ${rules.teamSize}, or goes by its one player's id`;
  for (const { date, matches, lineUps, cards } of weeks) {
    const met = matches.flatMap(({ a, b }) => (b ? [a, b] : a));
    if (repeats(met) || ![...met, ...Object.keys(lineUps)].every((id) => entered.has(id)))
      return t`On ${date}, a side is unknown or has two matches`;
    const named = [cards.map(({ person }) => person), cards.flatMap(({ playsFor }) => playsFor ?? [])];
    if (!named.every(areKnown) || !Object.values(lineUps).every(isSide))
      return t`On ${date}, a player is unknown or has two cards`;
    const isWhole = ({ holes, total }: (typeof cards)[number]): boolean =>
      holes.length === (total ? 0 : rules.holes) && !repeats(holes.map(({ number }) => number));
    if (!cards.every(isWhole))
      return t`On ${date}, a card has neither its ${rules.holes} holes nor a total alone`;
  }
  return undefined;
}

export const newPastSeason = pastSeason.check(({ value, issues }) => {
  const message = issues.length === 0 && faultIn(value);
  if (message) issues.push({ code: "custom", message, input: value });
});

export interface ImportedSeason {
  id: string;
  name: string;
  weeks: number;
  /** The date of its last week. */
  ended: string;
}
