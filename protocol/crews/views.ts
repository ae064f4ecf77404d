/** A crew as the server shows it. Somebody who has only its link is shown no money. */

import type { Both } from "../../golf/both.ts";
import type { EventHoles, MemberId } from "../../golf/crews/crew.ts";
import type { CupScore, PlayedSession } from "../../golf/crews/cup.ts";
import type { RoundScore } from "../../golf/crews/results.ts";
import type { RidingPot } from "../../golf/crews/roll-overs.ts";
import type { LineUp } from "../../golf/crews/sign-up.ts";
import type { MemberStanding, Ranking } from "../../golf/crews/standings.ts";
import type { UsualBet } from "../../golf/crews/usual-bets.ts";
import type { Payment } from "../../golf/money/purses.ts";
import type { Currency, Sum } from "../../golf/money/units.ts";
import type { SavedCourse } from "../courses/courses.ts";
import type { Status } from "../round/cells.ts";
import type { Handles } from "../tab/handles.ts";
import type { PersonId } from "../tab/journal.ts";
import type { CrewKind, Cup, MemberDetails, Role } from "./crews.ts";
import type { EventStatus, Play } from "./events.ts";
import type { Reader } from "./money.ts";

/** The header in which a visitor shows the secret of the crew's link. */
export const CREW_LINK = "x-crew-link";

export interface Member extends Omit<MemberDetails, "role"> {
  id: MemberId;
  role: Role;
  organiser: boolean;
  /** Whether an account has taken this name. */
  joined: boolean;
  /** No organiser has yet said that the account is theirs. Only they and organisers are told. */
  unconfirmed: boolean;
  /** That account, for members to invite onto a card. */
  user: string | null;
  /** What they would play off today: the list's handicap or their profile's. */
  playing: number | null;
  /** For organisers: the name of an account that is waiting to be let in as this member. */
  wantedBy: string | null;
}

export interface CrewListing {
  id: string;
  kind: CrewKind;
  name: string;
  members: number;
  next: { date: string; time: string | null } | null;
  /** Set when the caller has been asked in, and has not joined. */
  link: string | null;
}

export interface EventListing {
  id: string;
  name: string | null;
  date: string;
  time: string | null;
  startsAt: number;
  courseName: string | null;
  holes: EventHoles;
  status: EventStatus;
}

export interface Attendance {
  pots: string[];
  guestOf: MemberId | null;
  playsFor: MemberId | null;
  handicap: number | null;
}

export interface TeeGroup {
  members: MemberId[];
  hole: number;
  time: string | null;
}

export interface ResultLine extends RoundScore {
  member: MemberId;
  handicap: number | null;
  /** In the main game. */
  place: number | null;
  winnings: Sum[];
  /** The scores, by hole. */
  card: Record<number, number>;
  typed: boolean;
}

/** A bet that typed scores left unpaid, and the members whose scores were not enough for it, if that is why. */
export interface Unsettled {
  game: string;
  lacking: MemberId[];
}

export interface EventRound {
  id: string;
  status: Status;
  title: string;
  addedBy: MemberId;
  /** Names on its card whose bets are not in the crew's book. */
  others: string[];
  /** Whether the viewer has a seat on it. */
  mine: boolean;
}

export interface EventView extends EventListing, LineUp {
  season: string;
  /** Set when it counts in a league. A window has the day that it opens. */
  week: { opens: string | null } | null;
  repeats: boolean;
  zone: string;
  course: SavedCourse | null;
  play: Play;
  bets: UsualBet[];
  ownBets: boolean;
  session: PlayedSession | null;
  officialAfter: number | null;
  closesAt: number | null;
  /** When the groups are drawn, if no organiser has done it. */
  drawsAt: number | null;
  /** From when any member can open its outing. */
  opensAt: number;
  outing: string | null;
  /** The outing's, until it ends. */
  code: string | null;
  attendance: Record<MemberId, Attendance>;
  groups: TeeGroup[] | null;
  /** The best first. Cards that are still out count as they stand. */
  results: ResultLine[];
  rounds: EventRound[];
}

export interface SeasonView {
  id: string;
  name: string;
  ranking: Ranking;
  standings: MemberStanding[];
  cup:
    | (Cup & { board: CupScore; sides: Both<MemberId[]>; sessions: (EventListing & PlayedSession)[] })
    | null;
  /** Whether a round is in play. */
  live: boolean;
}

export interface CrewHome {
  id: string;
  kind: CrewKind;
  name: string;
  currency: Currency;
  frozen: boolean;
  link: string;
  feed: string;
  /** Null for a visitor. */
  me: MemberId | null;
  /** The name that the viewer has asked for, or has been invited to take. */
  asked: MemberId | null;
  invited: MemberId | null;
  readsBook: boolean;
  /** The pots that have rolled over, for those who see all the money. */
  riding: RidingPot[];
  treasurer: MemberId | null;
  members: Member[];
  usual: { course: SavedCourse | null; holes: EventHoles; play: Play; bets: UsualBet[] };
  /** The current one first. */
  seasons: { id: string; name: string; league: boolean }[];
  next: EventView | null;
  /** Those before the next that are off. */
  cancelled: EventListing[];
  last: EventView | null;
}

/** In it a member goes by the person that they are today. */
export interface CrewBook {
  me: Reader;
  kitty: PersonId;
  treasurer: PersonId;
  people: Record<PersonId, { member: MemberId | null; name: string; handles: Handles }>;
  balances: (Sum & { person: PersonId })[];
  payments: Payment[];
}

/** What one kind of entry came to for somebody. */
export interface MoneyLine extends Sum {
  person: PersonId;
  kind: string;
}

export const isOrganiser = ({ me, members }: Pick<CrewHome, "me" | "members">): boolean =>
  members.some(({ id, organiser }) => id === me && organiser);

/** A round that the viewer could add to a crew. */
export interface RoundOffer {
  id: string;
  title: string;
  course: string | null;
  playedAt: number;
  status: Status;
  /** `member` is null for somebody whom the crew does not know. */
  seats: { seat: string; name: string; member: MemberId | null }[];
}
