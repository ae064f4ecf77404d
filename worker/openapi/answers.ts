/** What each route answers when it succeeds. One that is not listed answers `{ ok: true }`. */
import * as z from "zod/mini";
import { CREWS } from "./crews.ts";
import { HISTORY } from "./history.ts";
import { LEAGUES, rules } from "./leagues.ts";
import { entryPage, lastHosted, MONEY } from "./money.ts";
import { flag, idAndName, listOf, named, number, numberOrNull, sums, text, textOrNull } from "./parts.ts";
import { PEOPLE, waiting } from "./people.ts";
import { openAndLatest, ROUNDS } from "./rounds.ts";
import type { Agreeing, JsonServed, RouteWithoutJson, Shape } from "./served.ts";

const crew = idAndName;

const home = z.object({
  rounds: openAndLatest,
  lastHosted,
  waiting,
  tabNews: z.nullable(entryPage),
  sums,
  agenda: z.object({
    coming: listOf({
      id: text,
      date: text,
      time: textOrNull,
      courseName: textOrNull,
      closesAt: numberOrNull,
      crew,
      member: text,
      answer: z.nullable(z.enum(["in", "waiting", "out"])),
      group: z.nullable(z.object({ hole: number, time: textOrNull })),
      isOn: flag,
    }),
    places: listOf({ crew, place: number, of: number, points: numberOrNull, rules }),
    invitations: listOf({ crew, link: text }),
    askers: listOf({ crew, name: text }),
  }),
});

const LISTED = { "GET /home": home, ...PEOPLE, ...ROUNDS, ...MONEY, ...HISTORY, ...CREWS, ...LEAGUES };

type JsonListed = { [Route in keyof typeof LISTED]: Shape<z.output<(typeof LISTED)[Route]>> };

// An error here means that a route's answer has changed. Change its schema in this folder to match.
true satisfies Agreeing<JsonListed, JsonServed> & Agreeing<JsonServed, JsonListed>;

export const JSON_ANSWERS: Record<string, z.ZodMiniType> = LISTED;
export const DONE = named("Done", z.object({ ok: z.literal(true) }));

const socket = { 101: { description: "A WebSocket: see docs/protocol.md" } };
const file = (description: string, type: string): object => ({
  200: { description, content: { [type]: {} } },
});

export const OTHER_ANSWERS: Record<string, object> = {
  "GET /rounds/:id/socket": socket,
  "GET /watch/:id/socket": socket,
  "GET /boards/:id/socket": socket,
  "GET /feed/socket": socket,
  "GET /me/socket": socket,
  "GET /auth/callback/:provider": { 302: { description: "Back to the app" } },
  "POST /auth/callback/apple": { 303: { description: "On to the same address, as a GET" } },
  "GET /avatars/:key": file("An avatar", "image/*"),
  "GET /characters/presets/:id": file("A preset's picture", "image/svg+xml"),
  "GET /crew-calendars/:id": file("The crew's events", "text/calendar"),
  "GET /crews/:id/seasons/:season/results.csv": file("The season's results", "text/csv"),
  "GET /crews/:id/seasons/:season/standings.csv": file("The season's standings", "text/csv"),
  "GET /crews/:id/seasons/:season/league/table.csv": file("The league's table", "text/csv"),
  "GET /openapi.json": file("This description", "application/json"),
} satisfies Record<RouteWithoutJson | "GET /openapi.json", object>;
