/** Which places of a leaderboard a television shows, turn by turn. */

/** A Saturday's twenty fit on one page. */
const MOST_ROWS = 20;
/** In a larger field they head every page, since they are what the room looks up for. */
const LEADERS = 3;

interface TelevisionPage {
  /** From 1. */
  page: number;
  pages: number;
  /** On the fullest page. */
  rows: number;
  /** How many rows come before a jump down the field, or 0. */
  gapAfter: number;
  shows(place: number): boolean;
}

export function televisionPage(players: number, started: boolean, turn: number): TelevisionPage {
  const leaders = players > MOST_ROWS && started ? LEADERS : 0;
  const pages = Math.max(1, Math.ceil((players - leaders) / (MOST_ROWS - leaders)));
  const turning = Math.ceil((players - leaders) / pages);
  const from = leaders + (turn % pages) * turning;
  return {
    page: (turn % pages) + 1,
    pages,
    rows: leaders + turning,
    gapAfter: from > leaders ? leaders : 0,
    shows: (place) => place < leaders || (place >= from && place < from + turning),
  };
}
