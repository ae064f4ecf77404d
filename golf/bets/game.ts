/** What a game declares, and what it makes of a bet. All that is outside `games/` is generic over this. */

import type * as z from "zod/mini";
import type { RuleText, Text } from "../message.ts";
import type { Counting } from "../play/best-ball.ts";
import type { HouseRecipe, Recipe } from "../recipes/recipe.ts";
import type { Call, HandicapRule, SeatId } from "../round.ts";
import type { BetCard } from "./bet-card.ts";
import type { Maximum } from "./maximum.ts";
import type { Option, OptionValues } from "./options.ts";

export type Amounts = Record<SeatId, number>;

/** Dots changing hands, and why. */
export interface Award {
  holes: number[];
  reason: Text;
  /** Sums to zero. */
  amounts: Amounts;
  /** Dots towards the winners' levels, which cost the losers nothing. */
  earned: Amounts;
}

/** A part of a bet that is won on its own: a nine, a press, a match. */
export interface Leg {
  name: Text;
  holes: number[];
  state: "open" | "won" | "push" | "void";
  winners: SeatId[];
  /** How it stands or ended: "Ana leads by 2", "Net 38", "3&2". */
  score: Text;
  stake: number;
  press?: true;
  /** "Al v Bo", where the bet holds more than one match. */
  between?: Text;
}

/** A call that can be made. Offers with one prompt are shown together on their hole, as a row of choices. */
export interface Offer extends Pick<Call, "hole" | "kind" | "key"> {
  prompt: Text;
  /** The prompt without the sides that it is between, where it names them. */
  gist?: Text;
  /** What has happened by itself, which the group has to be told: an automatic press. */
  notice?: Text;
  /** The seats whose call it is. */
  by: SeatId[];
  /** A choice is the one that was made when the stored call has all of its fields. */
  choices: {
    label: Text;
    /** A long label in two parts. Choices with one heading are a row of their own, in place of the prompt's. */
    row?: { heading: Text; label: Text };
    value: Record<string, unknown>;
    /** The player whom it names, or the players of the side. */
    seat?: SeatId;
    side?: SeatId[];
  }[];
  /** The call can be given a stake of its own, in its field `stake`. */
  stake?: { usual: number; max: number };
  /** The hole cannot be settled without it, so it is shown first. */
  needed?: true;
  /** Seldom wanted, so folded away until it is asked for. */
  rare?: boolean;
}

/** A stored call that the scores do not justify. It stands until someone removes it, unless it is `cancelled`. */
export interface Flag extends Pick<Call, "hole" | "kind" | "key"> {
  message: Text;
  /** The call is needed and has not been made, so there is nothing to remove. */
  missing?: true;
  /** The scores have already cancelled the call, so there is nothing to settle. */
  cancelled?: true;
}

/** What a game has to say about one hole. */
export interface HoleState {
  /** The dots that it is played for, carried ones included. 0 where no one figure is true. */
  worth?: number;
  /** The dots carried into it. */
  carried?: number;
  /** It was tied, and its dots were carried on or lost. */
  pushed?: "carried" | "void";
  /** Who plays with whom, where that changes during the round by turns that are known beforehand. */
  partners?: SeatId[][];
  /** The sides that were picked on the hole itself. */
  picked?: SeatId[][];
  /** The number that each side made of its scores. Empty until they are all in. */
  numbers?: { seats: SeatId[]; number: number; flipped: boolean }[];
  points?: Amounts;
}

export interface Outcome {
  awards: Award[];
  legs: Leg[];
  /** How the bet stands for each player, in golfers' words: "2 up", "3 skins riding". Never in dots: watchers see it. */
  standings: Record<SeatId, Text>;
  /** The game's own count for each player, where it keeps one. */
  points?: Amounts;
  /** Who is ahead of whom, as the standings have it. More is better, and somebody with no place has none. */
  merit?: Amounts;
  byHole?: Record<number, HoleState>;
  /** The calls that are open on a hole, with those already made there. */
  offers?: (hole: number) => Offer[];
  flags?: Flag[];
}

export interface UsualNet {
  basis: HandicapRule["basis"];
  /** The World Handicap System's recommendation, in percent. */
  allowance: number;
}

/** Some holes of a game whose format changes. Without `oneBall`, players have their own. */
export interface Run {
  holes: number[];
  oneBall?: (partners: number) => number[];
}

export interface Game<Options extends Record<string, Option> = Record<string, Option>> {
  id: string;
  /** Raised when a change to the rules would pay a stored bet differently. */
  version: number;
  name: Text;
  description: Text;
  /** Within one group. */
  players: { min: number; max: number };
  /** It can join any number of players from any groups. */
  field?: true;
  /** It is played by calls and turns, so its players have to walk together. */
  oneGroup?: true;
  teams: "never" | "optional" | "required";
  stake: {
    /** What one stake buys: "skin". */
    per: Text;
    usual: number;
    /** All that the bet's fixed parts are played for, where that is known before the start. */
    total?(card: BetCard, options: OptionValues<Options>): number;
  };
  /** What `Outcome.points` counts, in the singular, where it is worth a column: "point", "skin". */
  counts?: string;
  /** How it is usually played off handicaps, where that is not off the low player at 100%. */
  net?(options: OptionValues<Options>, partners: number): Partial<UsualNet>;
  /** It makes no sense without handicaps, so a new bet starts with them on. */
  handicapped?: true;
  /** Its name says that it is played with strokes, whatever the round's other bets are. */
  alwaysNet?: true;
  /** It is played without strokes, whatever the round's other bets are. */
  gross?: true;
  /** The group's own allowance, which is taken from every handicap. */
  allowance?: number;
  /** It pays for feats, such as birdies, so nothing rides on who wins a hole. */
  feats?: true;
  /** Scores play no part in it, and so neither do handicaps. */
  scoreless?: true;
  /** Each hole is paid by itself, so it goes on without somebody who leaves. Any other bet holds them to it. */
  byTheHole?(options: OptionValues<Options>): boolean;
  /** Set where strokes are added up, so that a pick-up has to be a number: the bet's maximum score. */
  onStrokes?(options: OptionValues<Options>): Maximum | false;
  /** What a pick-up counts as without a maximum, unless somebody holed out in more. */
  pickUp?: number;
  /** Single holes are its prizes, and most of a field wins none. */
  wonByTheHole?: true;
  /** How many of a side's balls count on a hole, where that can be more than one. */
  balls?(options: OptionValues<Options>): Counting;
  /** Whether its stake is a buy-in, where no option of its says "pot". */
  isPot?(options: OptionValues<Options>): boolean;
  /** Whether it is one total, which can go on from the earlier rounds of an event. */
  spans?(options: OptionValues<Options>): boolean;
  /** A side plays one ball, off these percentages of its handicaps, lowest handicap first. */
  oneBall?: (partners: number) => number[];
  /** Set where that changes during the round. */
  runs?: Run[];
  /** Partners share their drives, so their scores do not count for a handicap. */
  sharedDrive?: true;
  /** What it is made from, if it is data. */
  recipe?(options: OptionValues<Options>): Recipe;
  /** Set for a group's own game, of which each bet has a copy. */
  house?: HouseRecipe;
  options: Options;
  /** The schema of each kind of call's value. */
  calls: Record<string, z.ZodMiniType>;
  /** Whether a call gives its hole up, so that the hole needs no score. */
  givesUpHole?(call: Call): boolean;
  /** The rules card, as these options have it. */
  rules(options: OptionValues<Options>): RuleText[];
  /** The terms in a few words, for the sentence that states a bet: "total strokes, 5-5-5". */
  terms(card: BetCard, options: OptionValues<Options>): Text;
  needsPars?(options: OptionValues<Options>): boolean;
  /** What stops this set-up from being played, beyond the number of players. */
  problem?(card: BetCard, options: OptionValues<Options>): Text | undefined;
  play(card: BetCard, options: OptionValues<Options>): Outcome;
}

export const defineGame = <Options extends Record<string, Option>>(game: Game<Options>): Game => game;
