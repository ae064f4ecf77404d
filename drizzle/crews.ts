/** Crews. Everything is a row or a column of its own, so that two organisers never overwrite each other. */
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EventHoles } from "../golf/crews/crew.ts";
import type { CupMatchResult, CupSession } from "../golf/crews/cup.ts";
import type { Result } from "../golf/crews/results.ts";
import type { RidingPot } from "../golf/crews/roll-overs.ts";
import type { Ranking, Run } from "../golf/crews/standings.ts";
import type { TeeSheet } from "../golf/crews/tee-sheet.ts";
import type { UsualBet } from "../golf/crews/usual-bets.ts";
import type { Currency } from "../golf/money/units.ts";
import type { SavedCourse } from "../protocol/courses/courses.ts";
import type { CrewKind, Cup, Role } from "../protocol/crews/crews.ts";
import type { EventStatus, Play } from "../protocol/crews/events.ts";

export const json = <Value>(name: string) => text(name, { mode: "json" }).$type<Value>();
export const flag = (name: string) => integer(name, { mode: "boolean" }).notNull().default(false);

export const crews = sqliteTable("crews", {
  id: text("id").primaryKey(),
  kind: text("kind").$type<CrewKind>().notNull(),
  name: text("name").notNull(),
  currency: text("currency").$type<Currency>().notNull(),
  /** The secret in its one link. */
  link: text("link").notNull().unique(),
  /** The secret in its calendar's address, which shows only the dates. */
  feed: text("feed").notNull().unique(),
  /** The person who stands for the kitty in its book, and the member who holds the cash. */
  kitty: text("kitty").notNull(),
  treasurer: text("treasurer").notNull(),
  /** The handicaps in the list can't be changed, and count in place of those on profiles and collected cards. */
  frozen: flag("frozen"),
  /** The season that new events go into. */
  season: text("season").notNull(),
  /** What an event starts from. */
  course: json<SavedCourse>("course"),
  holes: text("holes").$type<EventHoles>().notNull().default("all"),
  play: json<Play>("play").notNull(),
  bets: json<UsualBet[]>("bets").notNull().default([]),
  /** The pots that have rolled over. They follow from the results, and are kept so that its first page reads none. */
  riding: json<RidingPot[]>("riding"),
  createdAt: integer("created_at").notNull(),
});

const crewId = () =>
  text("crew_id")
    .notNull()
    .references(() => crews.id, { onDelete: "cascade" });

/** Somebody who leaves keeps their row, so that their results and their balance keep a name. */
export const members = sqliteTable(
  "members",
  {
    crewId: crewId(),
    person: text("person").notNull(),
    name: text("name").notNull(),
    role: text("role").$type<Role>().notNull().default("regular"),
    organiser: flag("organiser"),
    handicap: integer("handicap"),
    /** By name, so that it holds on any course. */
    tee: text("tee"),
    team: text("team"),
    flight: text("flight"),
    quota: integer("quota"),
    /** The person whom this name was made for, until they join. Their scores count, and their debts stay on the tab. */
    invited: text("invited"),
    /** An account that says this name is theirs, while another has it. */
    wantedBy: text("wanted_by"),
    /** The account that came in by the link under this name, until an organiser says that they are who they say. */
    newcomer: text("newcomer"),
    /** The account that was last taken off this name. It can read the book while the name is owed anything. */
    former: text("former"),
  },
  (table) => [
    primaryKey({ columns: [table.crewId, table.person] }),
    index("members_person").on(table.person),
    index("members_invited").on(table.invited),
    index("members_newcomer").on(table.newcomer).where(sql`newcomer IS NOT NULL`),
    index("members_former").on(table.former),
  ],
);

export const seasons = sqliteTable(
  "seasons",
  {
    id: text("id").primaryKey(),
    crewId: crewId(),
    name: text("name").notNull(),
    ranking: json<Ranking>("ranking").notNull(),
    cup: json<Cup>("cup"),
    /** Raised with each change to what its standings rest on, which also empties them until they are next read. */
    edition: integer("edition").notNull().default(0),
    /** What each member's results come to, apart from the events that were in play. */
    standings: json<{ apart: string[]; runs: Run[] }>("standings"),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [index("seasons_crew").on(table.crewId, table.createdAt)],
);

/** How an event stood when its members were last told of it. */
export interface Told {
  status: EventStatus;
  date: string;
  time: string | null;
  waiting: string[];
  /** By member. */
  tees: Record<string, string>;
  /** Whether they have been asked to sign up. */
  asked: boolean;
  /** When its groups are drawn, unless an organiser has drawn them by then. */
  drawsAt?: number | undefined;
  /** Its start was still to come. One that is entered after the day has no handicaps to keep. */
  wasAhead?: true;
  /** Those whose handicaps were fixed at its start, with no outing open. */
  fixed?: string[] | undefined;
}

export const events = sqliteTable(
  "events",
  {
    id: text("id").primaryKey(),
    crewId: crewId(),
    seasonId: text("season_id").notNull(),
    /** Shared by the events that were made as one repeat. */
    series: text("series"),
    name: text("name"),
    /** As on the wall at the course. `startsAt` is the moment that they come to, or midnight with no time. */
    date: text("date").notNull(),
    time: text("time"),
    zone: text("zone").notNull(),
    startsAt: integer("starts_at").notNull(),
    course: json<SavedCourse>("course"),
    holes: text("holes").$type<EventHoles>().notNull(),
    play: json<Play>("play").notNull(),
    /** Null plays the crew's usual bets. */
    bets: json<UsualBet[]>("bets"),
    /** Set when it is a session of the season's cup. */
    session: json<CupSession>("session"),
    sheet: json<TeeSheet>("sheet"),
    /** The outing that it opened. */
    outing: text("outing"),
    status: text("status").$type<EventStatus>().notNull().default("planned"),
    officialAfter: integer("official_after"),
    /** Raised by each change that a calendar shows. */
    sequence: integer("sequence").notNull().default(0),
    told: json<Told>("told"),
    /** When to see what its members should be told. Null if there is nothing more. */
    reviewAt: integer("review_at").default(0),
  },
  (table) => [
    index("events_crew").on(table.crewId, table.startsAt),
    index("events_status").on(table.crewId, table.status, table.startsAt),
    index("events_review").on(table.reviewAt).where(sql`review_at IS NOT NULL`),
    index("events_season").on(table.seasonId, table.startsAt),
  ],
);

export const eventId = () =>
  text("event_id")
    .notNull()
    .references(() => events.id, { onDelete: "cascade" });

export const attendance = sqliteTable(
  "attendance",
  {
    eventId: eventId(),
    person: text("person").notNull(),
    answer: text("answer").$type<"in" | "out">(),
    answeredAt: integer("answered_at").notNull(),
    /** The optional bets that they are in. */
    pots: json<string[]>("pots").notNull().default([]),
    guestOf: text("guest_of"),
    /** The member whose place a sub takes. */
    playsFor: text("plays_for"),
    /** For this event alone, in tenths for 18 holes. Opening the outing fills in any that is not set. */
    handicap: integer("handicap"),
    /** It is the number played off, and not an index to convert. */
    playsOff: flag("plays_off"),
  },
  (table) => [primaryKey({ columns: [table.eventId, table.person] })],
);

/** A round is in one event at most, so that its bets are billed once. */
export const eventRounds = sqliteTable(
  "event_rounds",
  {
    roundId: text("round_id").primaryKey(),
    crewId: crewId(),
    eventId: eventId(),
    addedBy: text("added_by").notNull(),
    /** Seats that were said to be a member's, where the card has another person in them. */
    seats: json<Record<string, string>>("seats").notNull().default({}),
    /** The host's own names that were on the card, for when it is taken out again. */
    names: json<Record<string, string>>("names").notNull().default({}),
    /** The cup's matches that were played on it. */
    matches: json<Record<string, CupMatchResult>>("matches").notNull().default({}),
  },
  (table) => [index("event_rounds_event").on(table.eventId), index("event_rounds_crew").on(table.crewId)],
);

export const results = sqliteTable(
  "results",
  {
    eventId: eventId(),
    person: text("person").notNull(),
    /** The round that it is from, or "typed" for what an organiser entered. */
    source: text("source").notNull(),
    result: json<Result>("result").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.eventId, table.person, table.source] }),
    index("results_source").on(table.source),
  ],
);
