/** Each is set well above real use, and each has a clear refusal. */
import { HOUR, MINUTE } from "./durations.ts";
export const LIMITS = {
  groupSize: 6,
  /** Players and scorekeepers together. */
  seats: 160,
  /** The round's or the field's. In an outing each group has its own besides. */
  bets: 100,
  groupBets: 20,
  /** Bets of which every group gets a copy. */
  dealtBets: 4,
  /** A full field in twos. */
  groups: 72,
  /** Groups whose cards the organiser's or a co-host's phone follows at once, besides their own. */
  cardsKept: 3,
  /** Milliseconds between one leaderboard and the next, and the screens that can show it at once. */
  boardEvery: 5_000,
  boards: 500,
  tees: 12,
  /** Commands that one round stores. Ending the round is always allowed. */
  commands: 20_000,
  /** Bytes in a round's log, past which it takes only scores and its end. */
  logSize: 100_000_000,
  /** Characters in a socket frame, and bytes in a request's body. */
  frame: 32_768,
  nesting: 12,
  /** Bytes in a round, besides what each player has on each hole. The platform's rows hold 2 MB. */
  roundSize: 700_000,
  /** Characters of a result, past which its longest bets lose their detail. */
  resultSize: 500_000,
  /** People waiting to be let into a seat. */
  claims: 160,
  /** A whole round's backlog fits in one burst. */
  commandBurst: 1_500,
  commandsPerSecond: 20,
  socketsPerAccount: 8,
  /** Milliseconds for which a socket is trusted before its session must be shown again. */
  socketLease: 30 * MINUTE,
  /** A pass to a room lasts a slow round. */
  roomPass: 6 * HOUR,
  /** A typed name. A profile's username is accepted whole. */
  typedName: 20,
  name: 30,
} as const;
