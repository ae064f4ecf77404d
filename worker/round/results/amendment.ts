/** What was changed in a round after it had ended, or in a group after it had finished, read from its room's log. */
import { groupBy } from "../../../golf/math.ts";
import { distinct, isMessage, type Message, msg } from "../../../golf/message.ts";
import { isPot } from "../../../golf/money/pots.ts";
import { type Sum, unitOf } from "../../../golf/money/units.ts";
import type { GroupId, Score, SeatId } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { type Cells, cellsOf, familyOf, valueAt } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import { resultsOfGroups } from "../../../protocol/round/outing.ts";
import { arePuttsPlayedFor, holderOf, readBets, readPeople } from "../../../protocol/round/read.ts";
import type { Amendment } from "../../money/booking.ts";
import { ownerOf } from "../room/view.ts";
import { debtsIn } from "./delivery.ts";

interface Edit {
  key: string;
  was: unknown;
  now: unknown;
  /** All who had a hand in it. */
  by: SeatId[];
}

/** What the players agreed to play for, and with whom. The rest of a card only says what happened. */
const TERMS = new Set(["bet", "seat", "group", "call", "lossLimit", "pot", "buyIn"]);

const EVERY_GROUPS = new Set(["hole", "tees", "lossLimit"]);

const MOST_NAMED = 3;

/** Those that can have moved money. What the room did by itself is put down to the host. */
function editsSince(
  log: LogEntry[],
  revision: number,
  cells: Cells,
  isWanted: (edit: Edit) => boolean = () => true,
): Edit[] {
  const edits = new Map<string, Edit>();
  for (const { before, by } of log.filter((entry) => entry.revision > revision)) {
    for (const [key, was] of Object.entries(before)) {
      // A new host leaves each pot with whoever had it, which only then is written down.
      if ("host" in before && familyOf(key) === "pot") continue;
      const edit = edits.get(key) ?? { key, was, now: valueAt(cells, key), by: [] };
      edit.by.push(by ?? cells.host ?? "");
      edits.set(key, edit);
    }
  }
  return [...edits.values()]
    .reverse()
    .filter((edit) => !sameValue(edit.was, edit.now) && isWanted(edit) && causeOf(edit))
    .filter(({ key }) => familyOf(key) !== "stats" || arePuttsPlayedFor(cells, key.split("/")[1] ?? ""));
}

const differ = ({ was, now }: Edit, ...fields: string[]): boolean =>
  fields.some((field) => !sameValue(Object(was)[field] ?? null, Object(now)[field] ?? null));

const stakeOf = (bet: unknown): Sum => ({ amount: Object(bet).stake, unit: unitOf(Object(bet)) });

/** Nothing, for an edit that cannot have moved money. */
function causeOf(edit: Edit): Message | undefined {
  const { key, was, now } = edit;
  const hole = Number(key.split("/")[2]);
  switch (familyOf(key)) {
    case "score":
      return msg("correction.score", { hole, was: was as Score | null, now: now as Score | null });
    case "seat":
      if (!was && !Object(now).plays) return undefined;
      if (!was || !now) return msg(now ? "correction.playerAdded" : "correction.playerRemoved");
      if (differ(edit, "handicap", "playsOff", "tee")) return msg("correction.handicap");
      return differ(edit, "plays", "group", "firstHole", "lastHole", "withdrawn", "letOff")
        ? msg("correction.attendance")
        : undefined;
    case "bet":
      if (!was || !now) return msg(now ? "correction.betAdded" : "correction.betRemoved");
      // A bet is written again, in other words, whenever anybody in the field comes or goes.
      if (!differ(edit, ...Object.keys({ ...was, ...now }))) return undefined;
      return differ(edit, "stake", "currency")
        ? msg("correction.stake", { was: stakeOf(was), now: stakeOf(now) })
        : msg(differ(edit, "before") ? "correction.brought" : "correction.bet");
    case "likely":
      return msg("correction.likely", { hole });
    case "stats":
      return differ(edit, "putts") ? msg("correction.putts", { hole }) : undefined;
    case "call":
      return msg("correction.call", { hole });
    case "group":
      return differ(edit, "firstHole", "holes") ? msg("correction.holes") : undefined;
    case "lossLimit":
      return msg("correction.lossLimit");
    case "pot":
    case "buyIn":
      return msg("correction.buyIns");
    case "hole":
    case "tees":
      return msg("correction.course");
    default:
      return undefined;
  }
}

function causeOfAll(edits: Edit[]): Message {
  const causes = distinct(edits.flatMap((edit) => causeOf(edit) ?? []));
  // Taking a player off changes every bet that they were in, which goes without saying.
  const isReseated = causes.some(
    (cause) => isMessage(cause, "correction.playerRemoved") || isMessage(cause, "correction.playerAdded"),
  );
  const all = causes.filter((cause) => !(isReseated && isMessage(cause, "correction.bet")));
  const named = all.slice(0, MOST_NAMED);
  return msg("correction.causes", { named, more: all.length - named.length });
}

/** A part of the round that has had a result, and what has been changed in it. */
interface Reworked {
  concerns(seat: SeatId): boolean;
  sinceFirst: Edit[];
  /** Since the result that is booked. */
  latest: Edit[];
}

function isOfGroup(cells: Cells, group: GroupId, { key, was, now }: Edit): boolean {
  const family = familyOf(key);
  if (family === "seat" || family === "bet") return [was, now].some((value) => Object(value).group === group);
  return EVERY_GROUPS.has(family) || key === `group/${group}` || ownerOf(cells, key) === group;
}

/** The groups whose finishing D1 had heard of, each with all who have been in it since. */
function groupsIn(log: LogEntry[], cells: Cells, heard: number): (Reworked & { groups: GroupId[] })[] {
  const turns = log
    .filter(({ revision }) => revision <= heard)
    .flatMap(({ revision, changes }) =>
      cellsOf(changes as Cells, "finished").map(([group, finished]) => ({ group, finished, revision })),
    );
  const people = readPeople(cells);
  const pots = readBets(cells).filter(isPot);
  return [...groupBy(turns, ({ group }) => group)].map(([group, own]) => {
    const since = (revision: number = heard): Edit[] =>
      editsSince(log, revision, cells, (edit) => isOfGroup(cells, group, edit));
    const [sinceFirst, last] = [since(own[0]?.revision), own.at(-1)];
    const moved = sinceFirst.flatMap(({ key }) => (familyOf(key) === "seat" ? key.split("/").slice(1) : []));
    const players = people.filter((person) => person.group === group || moved.includes(person.id));
    const holders = pots.filter((bet) => bet.group === group).map(({ id }) => holderOf(cells, id));
    const seats = new Set([...moved, ...players.map(({ id }) => id), ...holders]);
    return {
      concerns: (seat) => seats.has(seat),
      sinceFirst,
      latest: since(last?.finished ? heard : last?.revision),
      groups: [group, ...players.map((player) => player.group)],
    };
  });
}

const termsOf = ({ sinceFirst }: Reworked): Edit[] =>
  sinceFirst.filter(({ key }) => TERMS.has(familyOf(key)));

const isChanged = ({ sinceFirst, latest }: Reworked): boolean => sinceFirst.length + latest.length > 0;

function amendmentIn(parts: Reworked[], by: SeatId): Amendment {
  return {
    by,
    cause(seats) {
      const theirs = parts.filter(({ concerns }) => seats.some(concerns));
      const told = theirs.length > 0 ? theirs : parts;
      const latest = told.flatMap((part) => part.latest);
      const edits = latest.length > 0 ? latest : told.flatMap(({ sinceFirst }) => sinceFirst);
      return causeOfAll([...told.flatMap(termsOf), ...edits]);
    },
    termsChangedBy: (seat) =>
      parts
        .filter(({ concerns }) => concerns(seat))
        .flatMap(termsOf)
        .flatMap((edit) => edit.by)
        .findLast((author) => author !== seat),
  };
}

/** `heard` is the last revision that D1 has, unless it is known to have a result: a first one is no amendment, however late. */
export function amendmentOf(log: LogEntry[], cells: Cells, heard: number | null): Amendment | undefined {
  const ends = log
    .filter(({ changes }) => changes.status === "completed" || changes.result)
    .map(({ revision }) => revision);
  const [first] = ends;
  const host = cells.host ?? "";
  const groups = groupsIn(log, cells, heard ?? Infinity);
  if (first !== undefined && (heard ?? first) >= first) {
    const whole = {
      concerns: () => true,
      sinceFirst: editsSince(log, first, cells),
      latest: editsSince(log, ends.at(-2) ?? first, cells),
    };
    // What was changed in a group before the end may never have been agreed to.
    const parts = [...groups.map((group) => ({ ...group, latest: [] })), whole].filter(isChanged);
    return parts.length > 0 ? amendmentIn(parts, host) : undefined;
  }
  const parts = groups.filter(isChanged);
  if (parts.length === 0) return undefined;
  const results = resultsOfGroups(cells, [...new Set(groups.flatMap((each) => each.groups))]);
  const authors = parts.flatMap(({ latest }) => latest).flatMap(({ by }) => by);
  return { ...amendmentIn(parts, authors.at(-1) ?? host), debts: debtsIn(cells, results, false) };
}

/** Who last said which person a seat is. */
export const whoRecast = (log: LogEntry[], seat: SeatId): SeatId | undefined =>
  log.findLast(({ before, changes }) => {
    const [was, now] = [before[`seat/${seat}`], changes[`seat/${seat}`]];
    return was && now && was.person !== now.person;
  })?.by ?? undefined;
