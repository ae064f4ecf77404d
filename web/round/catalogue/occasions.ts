/** Finding a game: by the occasion, by any of its names, or because I usually play it. */
import type { Game } from "../../../golf/bets/game.ts";
import { findGame, GAMES } from "../../../golf/games/catalogue.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { usualGames } from "./played.ts";

/** Each game is in one group, with the other names that it goes by. */
const OCCASIONS = {
  "the-classics": {
    nassau: t("2-2-2, front back and overall"),
    wolf: t("Pig, Hawk, Ship Captain Crew"),
    "bingo-bango-bongo": t("Bingle Bangle Bungle, BBB"),
    hammer: "",
    skins: t("Cats, Scats, Syndicates"),
    "match-play": t("Singles"),
    "stroke-play": t("Medal"),
    stableford: "",
    bestball: t("Better Ball, Four-Ball, 4BBB"),
    vegas: t("Las Vegas, Daytona"),
  },
  "for-three": { nines: t("5-3-1, Nine Points, Split Sixes, English"), defender: "", banker: t("Bank") },
  "for-four": {
    sixes: t("Hollywood, Round Robin"),
    scotch: t("Six Point, Five Points, Umbriago"),
    umbrella: "",
    "low-high": t("High Low, Low Ball Low Total"),
    "a-and-b": t("Low and High Matches, League Match"),
    "twenty-ball": t("40 Balls, 30 Balls"),
    "aces-and-deuces": t("Acey Deucey"),
  },
  "team-days": {
    "team-quota": t("Dogfight"),
    "team-stableford": t("Alliance"),
    "one-two-three": t("Cha Cha Cha, Waltz, Arizona Shuffle"),
    "three-two-one": t("Variable Best Ball"),
    "irish-rumble": t("Irish Four Ball, Irish Stableford"),
    "lone-ranger": t("Money Ball, Yellow Ball, Pink Ball, Devil Ball"),
    "gross-plus-net": t("One Gross One Net"),
    shamble: t("Bramble"),
    aggregate: t("Team Total"),
    "worst-ball": "",
  },
  "one-ball": {
    scramble: t("Ambrose, Captain's Choice, Texas Scramble"),
    "alternate-shot": t("Foursomes"),
    greensomes: t("Scotch Foursomes, Canadian Foursomes"),
    gruesomes: t("Yellowsomes, Bloodsomes"),
    chapman: t("Pinehurst"),
    "six-six-six": t("666, Three in One, Triad"),
  },
  singles: {
    quota: t("Chicago, Thirty-Nines"),
    "modified-stableford": "",
    "par-bogey": t("Versus Par"),
    "best-nine": t("Throw Out"),
    "blind-holes": t("Blind Nine"),
    "criss-cross": "",
    erado: "",
  },
  Pots: {
    "net-pot": t("Low Net, Sweep"),
    "gross-pot": t("Low Gross"),
    "gross-and-net": "",
    "big-game": "",
    "stableford-pot": "",
    "pairs-pot": "",
    "net-skins": "",
    "gross-skins": "",
    twos: t("Deuces, 2s"),
    "closest-to-pin": t("Nearest the Pin, Greenies, KP, CTP, Pins"),
    "long-drive": t("Longest Drive"),
  },
  "side-bets": {
    junk: t("Dots, Trash, Garbage, Sandies"),
    rabbit: "",
    snake: t("Three-Putt"),
    "three-putt-poker": t("3-Putt Poker, One-Putt Poker"),
    "fewest-putts": t("Low Putts"),
    "fairways-and-greens": t("F&G"),
  },
};

const TITLES: Record<keyof typeof OCCASIONS, string> = {
  "the-classics": t("The classics"),
  "for-three": t("For three"),
  "for-four": t("For four"),
  "team-days": t("Team days"),
  "one-ball": t("One ball"),
  singles: t("Singles"),
  Pots: t("Pots"),
  "side-bets": t("Side bets"),
};

const OTHER_NAMES: Record<string, string> = Object.assign({}, ...Object.values(OCCASIONS));

interface Occasion {
  /** As the catalogue's address has it. */
  id: string;
  title: string;
  games: Game[];
  /** It is on show before any occasion is picked. */
  first?: boolean;
}

const listed = Object.entries(OCCASIONS).map(([id, games], place) => ({
  id,
  title: TITLES[id as keyof typeof TITLES],
  first: place === 0,
  games: Object.keys(games).flatMap((id) => findGame(id) ?? []),
}));

/** A game that has no occasion comes last. */
export const GROUPS: Occasion[] = [
  ...listed,
  { id: "more-games", title: t("More games"), games: GAMES.filter(({ id }) => !(id in OTHER_NAMES)) },
].filter(({ games }) => games.length > 0);

export const otherNames = ({ id }: Game): string => OTHER_NAMES[id] ?? "";

/** "Cha-cha-cha" finds "Cha Cha Cha". */
const plain = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N},]/gu, "");

/** Those with that name first, then those known by it, then those whose description has it. */
export function search(games: Game[], sought: string): Game[] {
  const text = plain(sought);
  const fields = [(game: Game) => say(game.name), otherNames, (game: Game) => say(game.description)];
  return [...new Set(fields.flatMap((field) => games.filter((game) => plain(field(game)).includes(text))))];
}

/** My usual games, then my other house games, then the rest. Those on show from the start are each there once. */
export function groupsFor(house: Game[]): Occasion[] {
  const usual = usualGames([...house, ...GAMES]);
  const others = (games: Game[]): Game[] => games.filter((game) => !usual.includes(game));
  return [
    { id: "my-usual-games", title: t("My usual games"), games: usual, first: true },
    { id: "house-games", title: t("House games"), games: others(house), first: true },
    ...GROUPS.map((group) => (group.first ? { ...group, games: others(group.games) } : group)),
  ].filter(({ games }) => games.length > 0);
}

/** The same with no game twice, for a list that shows every group. */
export function eachOnce(groups: Occasion[]): Occasion[] {
  const homeOf = (game: Game): Occasion | undefined => groups.find(({ games }) => games.includes(game));
  return groups
    .map((group) => ({ ...group, games: group.games.filter((game) => homeOf(game) === group) }))
    .filter(({ games }) => games.length > 0);
}
