/** A crew, its members and its seasons, as they are sent to the server. */
import * as z from "zod/mini";
import { gameRankedBy, MEASURES } from "../../golf/crews/standings.ts";
import { MAX_ANY_STAKE } from "../../golf/money/units.ts";
import { t } from "../../words/translate.ts";
import { savedCourse } from "../courses/courses.ts";
import { longId, shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { currency, handicap, outingName, playerName, whole } from "../round/facts.ts";
import { line, spellingKey } from "../text.ts";
import { eventHoles, memberId, play, usualBets, zone } from "./events.ts";

export const CREW_LIMITS = {
  members: 500,
  /** In one request, which keeps it under the limit on a body. */
  membersAtOnce: 100,
  /** That one account is in. */
  crews: 150,
  seasons: 100,
  /** In a season. */
  events: 400,
  /** In an event. */
  rounds: 120,
} as const;

export const CREW_KINDS = ["standing", "trip", "league"] as const;
export type CrewKind = (typeof CREW_KINDS)[number];

export const ROLES = ["regular", "sub", "guest"] as const;
export type Role = (typeof ROLES)[number] | "left";

export const teamName = line(t("A team's name"), LIMITS.name);

const memberDetails = z.object({
  name: playerName,
  role: z.enum(ROLES),
  handicap: z.nullable(handicap),
  tee: z.nullable(line(t("A tee's name"), LIMITS.name)),
  team: z.nullable(teamName),
  flight: z.nullable(line(t("A flight's name"), LIMITS.name)),
  quota: z.nullable(whole(t("A quota"), 0, 72)),
});

/** With a `person`, somebody whom the caller already knows. Otherwise the name is somebody new. */
const newMember = z.extend(z.partial(memberDetails), {
  name: playerName,
  person: z.optional(memberId),
});

export const newMembers = z
  .array(newMember)
  .check(
    z.maxLength(CREW_LIMITS.membersAtOnce, t`Add at most ${CREW_LIMITS.membersAtOnce} members at a time`),
  );

export const memberChange = z.partial(z.extend(memberDetails, { organiser: z.boolean() }));

export const confirming = z.object({ members: z.array(memberId).check(z.maxLength(CREW_LIMITS.members)) });

export const newCrew = z.object({
  kind: z.enum(CREW_KINDS),
  name: outingName,
  currency,
  /** The maker's own name in it, where that is not their account's. */
  me: z.optional(playerName),
  members: z.optional(newMembers),
  /** A round of the caller's, whose players, course and bets it starts with. */
  round: z.optional(longId),
  zone: z.optional(zone),
});

/** Only what is named changes. */
export const crewChange = z.partial(
  z.object({
    name: outingName,
    currency,
    treasurer: memberId,
    frozen: z.boolean(),
    course: z.nullable(savedCourse),
    holes: eventHoles,
    play: z.partial(play),
    bets: usualBets,
  }),
);

const isMeasure = (by: string): boolean =>
  MEASURES.some((measure) => measure === by) || (by.length < 50 && gameRankedBy(by) !== undefined);

export const ranking = z.object({
  by: z.string().check(z.refine(isMeasure, t("Standings can't be ranked by that"))),
  count: z.enum(["total", "average"]),
  best: z.nullable(whole(t("The number of rounds that count"), 1, CREW_LIMITS.events)),
});

/** Its teams are the members whose team has one of these names. */
export const cup = z.object({
  teams: z
    .tuple([teamName, teamName])
    .check(
      z.refine(
        ([one, other]) => spellingKey(one) !== spellingKey(other),
        t("The teams need different names"),
      ),
    ),
  /** In all. More than half of them wins. */
  points: whole(t("The points to play for"), 1, 10_000),
  stake: z.nullable(z.object({ unit: currency, amount: whole(t("A stake"), 1, 100 * MAX_ANY_STAKE) })),
});

export const seasonName = line(t("A season's name"), 40);
export const seasonChange = z.partial(
  z.object({
    name: seasonName,
    ranking,
    cup: z.nullable(cup),
    sides: z.tuple([z.array(memberId), z.array(memberId)]),
  }),
);

export const collecting = z.object({
  /** With none, the round becomes an event of its own, dated in this zone. */
  event: z.nullable(longId),
  zone: z.optional(zone),
  /** Which member each of these seats is. Null adds its player to the crew as a guest. */
  seats: z.optional(z.record(shortId, z.nullable(memberId))),
});

/** Without a member, the caller joins under their own name. */
export const joining = z.object({ link: longId, member: z.nullable(memberId) });

export type Collecting = z.infer<typeof collecting>;
export type MemberDetails = z.infer<typeof memberDetails>;
export type NewMember = z.infer<typeof newMember>;
export type MemberChange = z.infer<typeof memberChange>;
export type NewCrew = z.infer<typeof newCrew>;
export type CrewChange = z.infer<typeof crewChange>;
export type SeasonChange = z.infer<typeof seasonChange>;
/** Once its season is over it keeps who was on each team. */
export type Cup = z.infer<typeof cup> & { sides?: [string[], string[]] };
