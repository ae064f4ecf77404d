/** A recipe's terms and house rules, and what it says about a round. */
import type { Name } from "../../golf/message.ts";
import type { Claimed, Contest, FEATS, Part } from "../../golf/recipes/recipe.ts";
import { numeral } from "../format.ts";
import { count, list, spelled } from "./grammar.ts";

export const prose = (...parts: (string | false | undefined)[]): string => {
  const text = parts.filter(Boolean).join(" ");
  return text.charAt(0).toUpperCase() + text.slice(1);
};

export const points = (n: number): string => count(n, "point");

/** "1–6, 9 and 12" */
function runs(holes: number[]): string {
  const sorted = holes.toSorted((a, b) => a - b);
  const firsts = sorted.filter((hole) => !holes.includes(hole - 1));
  const lasts = sorted.filter((hole) => !holes.includes(hole + 1));
  return list(firsts.map((first, run) => (first === lasts[run] ? `${first}` : `${first}–${lasts[run]}`)));
}

export const onHoles = (holes: number[]): string => `${holes.length === 1 ? "hole" : "holes"} ${runs(holes)}`;

export const ROWS = ["albatross", "eagle", "birdie", "par", "bogey", "double bogey"];

const FEAT_NAMES: Record<(typeof FEATS)[number], string> = {
  closest: "Closest to the pin",
  "long-drive": "Longest drive in the fairway",
  fairway: "Fairway hit",
  green: "Green in regulation",
  bingo: "Bingo: first on the green",
  bango: "Bango: closest once all are on",
  bongo: "Bongo: first to hole out",
};

export const featName = ({ name, feat }: Claimed): string =>
  name || (FEAT_NAMES as Record<string, string>)[feat] || feat;

function title(contest: Contest): string {
  if ("feat" in contest) return featName(contest).split(":")[0] ?? "";
  const { of, needs, balls, points: way } = contest;
  if (of === "putts") return "Putts";
  if (needs) return prose(needs);
  if (way.for === "high") return "High score";
  if (way.for !== "low") return "Score";
  return balls?.take === "all" ? "Low total" : balls?.take === "worst" ? "High ball" : "Low ball";
}

export const recipe = {
  sharesTerms: (a: { stake: string }) => `${a.stake} each in the pot`,
  partsTerms: (a: { stake: string; buyIn: boolean; parts: number }) =>
    a.buyIn ? `${a.stake} each in all` : `${count(a.parts, "part")} at ${a.stake} a stake`,
  tooManyMatches: (a: { game: string }) => `${a.game} would be too many matches between this many sides.`,

  per: (a: { per: "player" | "match" | "bet" | "stroke" | "point" }) => a.per,
  tableRow: (a: { row: number }) => prose(ROWS[a.row]),
  eachPot: (a: { prizes: string; pots: number }) =>
    `${a.prizes}${a.pots > 1 ? ` in each of ${a.pots} pots` : ""}`,
  aloneTerms: (a: { per: "stroke" | "point" }) => `for the ${a.per === "point" ? "points" : "score"}`,
  quotaTerms: (a: { base: number }) => `quota ${a.base}`,
  overTerms: (a: { over: Exclude<Part["over"], "round"> }) =>
    ({
      nines: "on each nine",
      nassau: "on each nine and the round",
      sixes: "on each six",
      threes: "on each three",
    })[a.over],
  base: "Quota at scratch",
  prorate: "Count the quota only for the holes played",
  openEnded: "A point more for each stroke better than an albatross",
  erasures: "Holes that each can erase",
  placePoints: "Points",
  blitz: "Winning by two takes all the points",
  sweep: "All three on a hole count double",
  balls: "Balls that count",
  playedFor: "A winner for",
  forRound: "The round",
  forNassau: "Nines and 18",
  forSixes: "Each six",
  second: "The second point is for",
  highBall: "High ball",
  lowTotal: "Low total",
  carry: "Tied points carry over",
  blindDraw: "A blind draw for a short team",
  drawn: (a: { players: string[] }) => `blind draw: ${list(a.players)}`,

  match: "Match",
  overall: "Overall",
  versus: (a: { sides: string[] }) => a.sides.join(" v "),
  points: (a: { points: number; against: number | null }) =>
    `${points(a.points)}${a.against === null ? "" : ` to ${numeral(a.against)}`}`,
  feats: (a: { points: number; made: { contest: Claimed; times: number }[] }) => {
    const made = a.made.map(({ contest, times }) => {
      const feat = title(contest).toLowerCase();
      return /^b[iao]ngo$/.test(feat) ? count(times, feat) : `${feat} ${times}`;
    });
    return `${points(a.points)}${a.points > 0 ? ` (${made.join(", ")})` : ""}`;
  },
  scored: (a: { hole: number; by: { side: string; points: number }[] }) =>
    `Hole ${a.hole}: ${list(a.by.map(({ side, points: won }) => `${points(won)} to ${side}`))}.`,
  feat: (a: { contest: Claimed }) => featName(a.contest),
  won: (a: { contest: Contest; by: string[]; points: number; carried: number }) =>
    prose(
      `${title(a.contest)} to ${list(a.by)}, for ${points(a.points)}.`,
      a.carried > 0 && `${spelled(a.carried, "tie")} carried.`,
    ),
  multiplied: (a: { by: number; why: "sweep" | "birdie" | "press" | "hole" }) =>
    `Times ${a.by} for the ${a.why}.`,
  putts: (a: { player: Name }) => `${a.player}'s putts`,
  noPutts: (a: { player: Name; hole: number }) =>
    `${a.player}'s putts on hole ${a.hole} have not been counted.`,
  press: "Double the points",
  pressBy: (a: { side: string }) => `Press by ${a.side}`,
  pressedAhead: (a: { side: string; hole: number }) =>
    `${a.side} pressed on hole ${a.hole} while not behind.`,
  countBalls: (a: { side: string; left: number }) => `Balls that ${a.side} counts (${a.left} to go)`,
  erase: (a: { side: string; left: number }) => `${a.side} can erase ${count(a.left, "more hole")}`,
  eraseIt: "Erase this one",
  blindHoles: (a: { holes: number[] }) => `The draw was ${onHoles(a.holes)}.`,
  quotaStanding: (a: { above: number; full: boolean }) => {
    const mark = a.full ? "quota" : "pace";
    const by = numeral(Math.round(Math.abs(a.above) * 10) / 10);
    return a.above === 0 ? `On ${mark}` : `${by} ${a.above > 0 ? "above" : "below"} ${mark}`;
  },
  quotaOf: (a: { quota: number }) => `Quota ${numeral(a.quota)}`,
  partName: (a: { contest: Contest; match: boolean }) =>
    "feat" in a.contest || a.contest.points.for !== "strokes"
      ? a.contest.of === "gross" && a.contest.needs
        ? `${prose(a.contest.needs)}s`
        : "Points"
      : a.match
        ? "Match"
        : { net: "Net", gross: "Gross", putts: "Putts" }[a.contest.of],

  needsPairs: (a: { game: string }) => `${a.game} needs two teams of two.`,
  needsEvenTeams: (a: { game: string }) => `${a.game} needs two teams of the same size.`,
  needsSides: (a: { game: string; sides: number }) => `${a.game} needs exactly ${a.sides} players or teams.`,
  needs18: (a: { game: string }) => `${a.game} needs both nines.`,
  shortTeam: (a: { team: string; players: number; balls: number }) =>
    `${a.team} has ${count(a.players, "player")}, too few to count ${a.balls} balls.`,
};

/** Why a recipe makes no sense. Each says what to change. */
export const recipeFault = {
  strokesAlone:
    "Strokes cannot be added to points. Take the other ways to score out, or give them a part of their own.",
  strokesPlain: "Only points can be doubled, set against a quota or share a pot.",
  strokesNeed: "Every stroke counts here, so no score can be needed.",
  eachNeeds: "Say which score earns the points.",
  puttsAgainstPar: "Putts cannot be set against par.",
  noTeams: "Only a team has balls to choose from. Play it in teams, or count each player's own.",
  fixedTeams: "That needs teams that stay the same all round.",
  noDefender: "A tie can go to the defender only in a game that has one.",
  defenderPays: "A defender's hole is settled by itself, by the point.",
  defenderBalls: "A defender has one ball, so count each side's best.",
  rotatingPays:
    "Partners change, so play each run of holes as one bet, with every hole counting and no quota.",
  split: (a: { worth: number }) =>
    `${prose(points(a.worth))} cannot be shared by two who tie. Make it an even number.`,
  placesClimb: "A place cannot score more than the one above it.",
  placesDiffer: "Every contest by places needs the same number of places.",
  tableBalls: "A points table scores whole balls: the best, the worst, all of them, or the ranger's.",
  chosenStrokes: "Balls that a team chooses are added up as strokes, over the round.",
  featName: "Name what a player can claim.",
  featTwice: "Two things to claim have the same name.",
  sweepAlone: "A sweep needs at least two things to win on a hole, each for a set number of points.",
  quotaTable: "A quota needs a table of points for gross scores, from every ball or the best of them.",
  countOver: "When only some holes count, play for one total over the round, with no quota.",
  pressMatch: "A match has its own presses. Choose them under House rules.",
  pressOnce:
    "A press that doubles the points is for one contest at a time, so not for singles, or for nines with the round.",
  rotatingCarry: "Nothing can carry over when sides change.",
  paidTwice:
    "By the point, the nines and the round would pay for each point twice. Play for the round, or pay the winner.",
  twoPlaces: "Only two sides play each other here, so there can be only two places.",
  oneBallTeam:
    "When a team plays one ball, that is the ball that counts. It has no singles, putts or choice of balls.",
  formatRuns: "The round can be cut into one, two, three or six runs of holes.",
  buyInPays: "One buy-in covers only pots, matches and bets that pay the winner one stake.",
  notHouse: "Only a house game has a recipe of its own.",
  usual: (a: { rule: string }) => `This game has no house rule "${a.rule}", or it cannot be set to that.`,
};
