/** How each kind of format is usually played off handicaps. The allowances are the World Handicap System's. */
import type { UsualNet } from "../bets/game.ts";

export type Mode = "match" | "stroke";

/** A match is played off its lowest handicap, and a total in full. */
export const basisFor = (mode: Mode): UsualNet["basis"] => (mode === "match" ? "off-low" : "full");

function bestBallAllowance(partners: number, mode: Mode, balls: number): number {
  if (partners === 1) return mode === "match" ? 100 : 95;
  if (balls >= Math.min(partners, 3)) return 100;
  if (mode === "match") return 90;
  return partners >= 4 && balls === 1 ? 75 : 85;
}

/** For sides that play their own balls and count the best. A player alone is a side of one. */
export const ownBallNet = (partners: number, mode: Mode, balls = 1): UsualNet => ({
  basis: basisFor(mode),
  allowance: bestBallAllowance(partners, mode, balls),
});

/** For each size of team that can play a format: the percentage of each handicap, lowest first. */
export type Shares = Record<number, number[]>;

export const SCRAMBLE_SHARES: Shares = { 2: [35, 15], 3: [30, 20, 10], 4: [25, 20, 15, 10] };
export const ALTERNATE_SHARES: Shares = { 2: [50, 50] };
/** Both partners drive, and then they play one ball. */
export const GREENSOMES_SHARES: Shares = { 2: [60, 40] };

export const mostPartners = (shares: Shares): number => Math.max(...Object.keys(shares).map(Number));
