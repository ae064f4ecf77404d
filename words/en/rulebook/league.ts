/** A league's by-laws, and the working of its handicaps. Handicaps arrive in hundredths. */
import type {
  ByAverage,
  ByCuts,
  ByPlaces,
  ByQuota,
  LeagueRules,
  MatchPoints,
  TieBreak,
} from "../../../golf/league/rules.ts";
import { sum } from "../../../golf/math.ts";
import { numeral, signed } from "../../format.ts";
import { count, list, ordinal, plural } from "../grammar.ts";

const strokes = (hundredths: number): string => numeral(hundredths / 100);
const applying = (...parts: (string | false | null)[]): string[] =>
  parts.filter((part) => typeof part === "string");

function playedFor(a: MatchPoints & { worth: number }): string {
  const segment = a.segmentBy === "holes" ? "winning more of" : "the lower net score over";
  const parts = applying(
    a.hole > 0 && `${numeral(a.hole)} for each hole`,
    a.segment > 0 && `${numeral(a.segment)} for ${segment} each ${a.segmentHoles} holes`,
    a.match > 0 && `${numeral(a.match)} for winning the most holes`,
    a.total > 0 && `${numeral(a.total)} for the lower net total`,
  );
  const allowance = a.allowance === 100 ? "" : ` It is played off ${a.allowance}% of handicaps.`;
  const most = a.maxStrokesPerHole
    ? ` Nobody gets more than ${count(a.maxStrokesPerHole, "stroke")} on a hole.`
    : "";
  return `${count(a.worth, "point")}: ${list(parts)}.${allowance}${most}`;
}

const SIDES = ["Players", "Pairs", "Threes", "Fours", "Fives", "Sixes"];

const MEASURES: Record<ByPlaces["measure"], string> = {
  net: "the lowest net score",
  gross: "the lowest gross score",
  stableford: "the most Stableford points",
  quota: "the most points over their quota (bogey 1, par 2, birdie 4, eagle 8)",
};

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  record: "the most wins",
  "head-to-head": "matches between them",
  "average-net": "the lower average net score",
  "last-week": "the latest week",
};

export const byLaw = {
  formatHeading: "Format",
  pointsHeading: "Points",
  handicapsHeading: "Handicaps",
  absencesHeading: "Absences",
  standingsHeading: "Standings",

  format: (a: { holes: number; teamSize: number }) =>
    `We play ${a.holes} holes, ${a.teamSize === 1 ? "each for ourselves" : a.teamSize === 2 ? "in fixed pairs" : `in fixed teams of ${a.teamSize}`}.`,
  maximum: (a: { most: string }) => `A hole counts as ${a.most}.`,
  flights: (a: { flights: number }) =>
    `There are ${a.flights} flights, by handicap at the start of the season.`,

  singles: (a: MatchPoints & { worth: number; teamSize: number }) =>
    `${a.teamSize === 1 ? "A match is" : "Low handicap plays low and high plays high. Each of those matches is"} for ${playedFor(a)}`,
  team: (a: MatchPoints & { worth: number; teamSize: number; balls: number }) =>
    `The teams play ${a.balls === 1 ? "their best ball" : a.balls === a.teamSize ? "their combined score" : `their best ${a.balls} balls`} for ${playedFor(a)}`,
  matchTies: "Strokes are given off the lowest handicap in a match, and a tie splits the points.",
  bye: (a: { points: number }) => `A bye earns ${count(a.points, "point")}.`,

  measure: (a: Pick<ByPlaces, "measure" | "allowance">) =>
    `Each week goes to ${MEASURES[a.measure]}${a.allowance === 100 ? "" : `, off ${a.allowance}% of handicaps`}.`,
  balls: (a: { balls: number | null }) =>
    a.balls === null
      ? "Every card in a team counts."
      : `A team counts its best ${count(a.balls, "ball")} on each hole.`,
  places: (a: { size: number; points: number[] }) =>
    `${SIDES[a.size - 1]} earn ${list(a.points.map(numeral))}, from 1st${a.points.length > 1 ? ` to ${ordinal(a.points.length)}` : ""} place.`,
  scoresCount: "The scores themselves go into the table.",
  countback: "A tie goes to the last nine holes, then six, three and one.",
  sharedPlaces: "Those who tie share their places.",
  firstTimers: "Nobody can win on their first day.",
  bonuses: (a: LeagueRules["bonuses"]) =>
    `Bonus points: ${list(
      applying(
        a.turningUp > 0 && `${numeral(a.turningUp)} for turning up`,
        a.birdie > 0 && `${numeral(a.birdie)} for each birdie or better`,
        a.prize > 0 && `${numeral(a.prize)} for a closest to the pin or a long drive`,
        a.stableford &&
          `${numeral(a.stableford.points)} for ${a.stableford.atLeast} Stableford points or more`,
      ),
    )}.`,

  average: (a: Omit<ByAverage, "holeMaximum">) =>
    `A handicap is ${a.percent === 100 ? "" : `${a.percent}% of `}the average of ${a.best === a.ofLast ? "the" : `the best ${a.best}`} scores over ${a.against === "par" ? "par" : "the course rating"} in the last ${count(a.ofLast, a.window === "weeks" ? "week" : "round")}, to ${a.decimals === 0 ? "a whole number" : count(a.decimals, "decimal")}.`,
  handicapMaximum: (a: { most: string }) => `For handicaps, a hole counts as ${a.most}.`,
  maxHandicap: (a: { max: number }) => `The highest handicap is ${strokes(a.max)}.`,
  newcomer: (a: { percent: number }) =>
    `A newcomer with no handicap plays their first round off ${a.percent}% of that round's score over par.`,
  cuts: (a: ByCuts) =>
    `Handicaps move with each Stableford point above or below ${a.target ?? `the day's average of scores of ${a.averageFrom} or more`}.`,
  band: (a: ByCuts["bands"][number]) =>
    `Up to ${a.upTo}, each point above cuts ${strokes(a.cut)} and each point below adds ${strokes(a.rise)}.`,
  movingQuota: (a: ByQuota) =>
    `Every ${count(a.every, "point")} over or under a quota ${plural(a.every, "moves", "move")} it by 1, and by no more than ${a.most} in a week.`,
  index: "Everybody plays off their handicap index, converted for the tee where it is rated.",
  fixed: "Handicaps stay as they were set at the start of the season.",
  fixedAtTheStart: "A week's handicaps are fixed when it opens.",

  subs: (a: { cap: number | null }) =>
    `A sub plays off their own handicap, for the absent player's points${a.cap === null ? "" : `, and earns at most ${numeral(a.cap)} in a singles match`}.`,
  absence: (a: LeagueRules["absence"]) => {
    if (a.kind === "forfeit")
      return "With no sub, the match is forfeited, and the opponent takes all its points.";
    const card =
      a.kind === "ghost"
        ? `a ghost, who shoots ${a.ghostOver === 0 ? "" : `${a.ghostOver} over `}the absent player's net par`
        : "a card drawn blind from the rest of the field";
    const cap =
      a.cap === null
        ? ""
        : a.cap === 0
          ? " The absent player earns nothing in that match."
          : ` The absent player earns at most ${numeral(a.cap)} in that match.`;
    return `With no sub, the opponent plays ${card}.${cap}`;
  },
  missedWeek: "A week that is missed earns nothing.",

  standings: (a: Omit<LeagueRules["standings"], "tieBreaks"> & { strokes: boolean }) =>
    `The table goes by the ${a.count} of ${a.best === null ? "the weeks played" : `the best ${count(a.best, "week")}`}${a.strokes && a.count === "total" ? ", with those who have played too few behind the rest" : ""}.`,
  tieBreaks: (a: { tieBreaks: TieBreak[] }) =>
    `A tie is settled by ${a.tieBreaks.map((name) => TIE_BREAK_NAMES[name]).join(", then ")}.`,
};

export const handicapWorking = {
  none: "No handicap yet: the first full card sets it.",
  start: "Set for the start of the season.",
  firstRound: "Set by the first round.",
  firstQuota: "The first round's points set the quota.",
  index: (a: { index: number }) => `From a handicap of ${numeral(a.index / 10)}.`,
  newcomer: (a: { percent: number; score: number }) =>
    `${a.percent}% of a first score of ${signed(a.score / 100)}.`,
  average: (a: {
    recent: number[];
    counted: number[];
    percent: number;
    uncapped: number;
    handicap: number;
  }) => {
    const over = (scores: number[]): string => list(scores.map((score) => signed(score / 100)));
    const which =
      a.counted.length === a.recent.length
        ? `Scores of ${over(a.recent)}`
        : `Of ${over(a.recent)}, the best are ${over(a.counted)}, which`;
    const mean = strokes(Math.round(sum(a.counted) / a.counted.length));
    const share = a.percent === 100 ? "That makes" : `${a.percent}% of that makes`;
    const cap = a.handicap < a.uncapped ? `, held to ${strokes(a.handicap)}` : "";
    const basis =
      a.recent.length === 1
        ? `The only score is ${over(a.recent)}`
        : `${which} ${plural(a.counted.length, "averages", "average")} ${mean}`;
    return `${basis}. ${share} ${strokes(a.uncapped)}${cap}.`;
  },
  cut: (a: { from: number; points: number; target: number; each: number; handicap: number }) =>
    `${count(a.points, "point")} against ${a.target}, at ${strokes(a.each)} a point: from ${strokes(a.from)} to ${strokes(a.handicap)}.`,
  quota: (a: { from: number; points: number; move: number }) =>
    `${count(a.points, "point")} against a quota of ${strokes(a.from)} ${a.move === 0 ? "leaves it as it was" : `moves it by ${signed(a.move)}`}.`,
};

export const leagueProblem = {
  bestOf: (a: { best: number; ofLast: number }) =>
    `A handicap cannot take the best ${a.best} of only ${a.ofLast}.`,
  bands: "Each band of handicaps must end higher than the one before it.",
  quotaOnly: "A moving quota gives no strokes, so the league must be scored by points over quota.",
  flights: (a: { flights: number; entrants: number; teamSize: number }) =>
    `${count(a.entrants, a.teamSize === 1 ? "player" : "team")} cannot fill ${a.flights} flights.`,
  noPoints: "A match must be played for some points.",
  noTeams: "A team match needs teams of two or more.",
  balls: (a: { balls: number; teamSize: number }) => `A team of ${a.teamSize} cannot count ${a.balls} balls.`,
  twoTables: "There are two lists of points for sides of the same size.",
  bonusOnStrokes:
    "Bonus points cannot be added to a table of strokes. Give points by place, or take the bonuses off.",
  tooFew: "A schedule of matches needs at least two players or teams.",
  noWeeks: "A season needs at least one week.",
  parts: (a: { parts: number; weeks: number }) =>
    `${count(a.weeks, "week")} cannot be split into ${a.parts} parts.`,
  positionTooSoon: "A position week needs a week before it in its part of the season.",
  needsMatches: "Position weeks and play-offs are matches, and this league is scored by place.",
  playOffs: (a: { playOffs: number; entrants: number }) =>
    `Play-offs take from 2 to ${a.entrants}, not ${a.playOffs}.`,
};
