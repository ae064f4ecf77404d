/** What the history screen is sent. Handicaps and differentials are in tenths. */
import type { Worded } from "../../golf/message.ts";
import type { Sum } from "../../golf/money/units.ts";
import type { Scorecard } from "../../golf/stats/card.ts";
import type { IndexWorking, Revision } from "../../golf/stats/handicap.ts";
import type { HoleAverages } from "../../golf/stats/holes.ts";
import type { GameRecord, WinsAndLosses } from "../../golf/stats/record.ts";
import type { Rating, Totals } from "../../golf/stats/round.ts";

export interface PastRound {
  id: string;
  card: Scorecard;
  totals: Totals;
  rating: Worded<Rating>;
  /** Set once an imported round has been edited: what it was like in its file. */
  editedFrom: string | null;
  /** Null for an imported round. */
  played: { round: string; earned: number; balance: number; cash: Sum[]; others: string[] } | null;
}

export interface PastRounds {
  rounds: PastRound[];
  /** Asks for the page after this one. */
  next: string | null;
}

/** The ids of the rounds that an import added and updated. */
export interface ImportOutcome {
  id: string;
  added: string[];
  updated: string[];
}

/** Rounds from before imports were listed make one, with no name or time. */
export interface PastImport {
  id: string;
  name: string | null;
  at: number | null;
  added: number;
  updated: number;
}

/** A value on a day, for a chart. */
export interface Point {
  date: string;
  value: number;
}

export interface CountingScore extends Revision {
  id: string;
  date: string;
  course: string | null;
  /** The course rating and slope. */
  tee: Scorecard["tee"];
  counted: boolean;
}

export interface Rivalry {
  friend: { id: string; name: string; avatarUrl: string | null };
  rounds: number;
  /** Rounds in which I finished ahead of them in our bets, and in which I took fewer strokes. */
  bets: WinsAndLosses;
  strokes: WinsAndLosses;
}

export interface Overview {
  rounds: number;
  /** Gross scores of rounds that were played out in full, oldest first. Those without a date come first. */
  scoring: Record<"nine" | "eighteen", { date: string | null; value: number }[]>;
  handicap: {
    index: number | null;
    capped: boolean;
    /** How many holes have been posted. */
    holes: number;
    working: IndexWorking | null;
    recent: CountingScore[];
    trend: Point[];
  };
  /** Running totals. */
  dots: Record<"earned" | "balance", Point[]>;
  averages: HoleAverages;
  games: Worded<GameRecord>[];
  rivals: Rivalry[];
}
