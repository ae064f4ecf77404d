/** A correction in a sentence. */

import { inWords, list } from "#language/grammar.ts";
import { gameOf } from "../../../../golf/bets/bets.ts";
import { lossLimitIn } from "../../../../golf/bets/loss-limit.ts";
import { offersOn } from "../../../../golf/bets/offers.ts";
import { ALL_HOLES, parOf, ratingOf } from "../../../../golf/course/holes.ts";
import { type Unit, unitOf } from "../../../../golf/money/units.ts";
import { type Bet, PICKED_UP, type Round } from "../../../../golf/round.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import { valueAt } from "../../../../protocol/round/cells.ts";
import { readRound } from "../../../../protocol/round/read.ts";
import { figure, formatHandicap } from "../../../../words/format.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { betName, betStatement, nameIn } from "../names.ts";
import { settingsOf } from "../rules-cards.tsx";
import type { Correction } from "./correction.ts";
import { entryName } from "./entry-name.ts";

const scoreWords = (score: unknown): string => (score === PICKED_UP ? t("a pick-up") : String(score));

const ENTRIES = ["score", "likely", "stats"];

/** Of a hole's statistics, only the putts are ever in question. */
const figureIn = (entry: unknown): unknown =>
  typeof entry === "object" ? (Object(entry).putts ?? null) : entry;

function scoreChange(who: string, { keys, before, after }: Correction, round: Round): string {
  const [key = ""] = keys;
  const [family = "", , hole] = key.split("/");
  const players = list(keys.map((each) => nameIn(round, each.split("/")[1] ?? "")));
  const what = entryName(family, players, hole);
  const [was, now] = [before, after].map((cells) => figureIn(valueAt(cells, key)));
  if (now === null) return t`${who} cleared ${what}, which was ${scoreWords(was)}`;
  if (was === null) return t`${who} entered ${scoreWords(now)} as ${what}`;
  return t`${who} changed ${what} from ${scoreWords(was)} to ${scoreWords(now)}`;
}

function callChange(who: string, key: string, before: Round, after: Round): string {
  const [, id, hole, kind, place] = key.split("/");
  const [was, now] = [before, after].map((round) => {
    const bet = round.bets.find((candidate) => candidate.id === id);
    const isIt = (call: { kind: string; key: string }): boolean => call.kind === kind && call.key === place;
    const call = round.calls.find((made) => made.bet === id && made.hole === Number(hole) && isIt(made));
    if (!bet || !call) return undefined;
    const offer = offersOn(round, bet, call.hole).find(isIt);
    const label = offer?.choices[offer.chosen]?.label;
    const { stake } = Object(call.value);
    if (!label) return t("a call");
    const made = t`"${say(offer.prompt, round.seats)}: ${say(label, round.seats)}"`;
    return stake === undefined ? made : t`${made} for ${figure(stake, unitOf(bet))}`;
  });
  if (was && now) return t`${who} changed ${was} to ${now} on hole ${hole}`;
  if (now) return t`${who} added ${now} on hole ${hole}`;
  return t`${who} took back ${was ?? t("a call")} on hole ${hole}`;
}

function disputeChange(who: string, { keys: [key = ""], after }: Correction, round: Round): string {
  const [, by = "", family = "", owner = "", hole] = key.split("/");
  const what = family === "call" ? t`a call on hole ${hole}` : entryName(family, nameIn(round, owner), hole);
  const other = nameIn(round, by);
  const resolved = after[key as `resolved/${string}`];
  if (!resolved) return t`${who} put ${what} back in question`;
  const { value, was, accepted } = resolved;
  if (family === "call") {
    return accepted
      ? t`${who} changed ${what}, which ${other} had entered differently`
      : t`${who} kept ${what}, which ${other} had entered differently`;
  }
  const [onCard, entered] = [was, value]
    .map(figureIn)
    .map((entry) => (entry === null ? t("blank") : scoreWords(entry)));
  return accepted
    ? t`${who} changed ${what} from ${onCard} to ${entered}`
    : t`${who} kept ${what} at ${onCard}, where ${other} had entered ${entered}`;
}

function changedSettings(was: Bet, now: Bet): string[] {
  const game = gameOf(now);
  if (!game) return [];
  const old = new Map(settingsOf({ game, bet: was }));
  return settingsOf({ game, bet: now })
    .filter(([label, value]) => old.has(label) && old.get(label) !== value)
    .map(([label, value]) => `${label}: ${old.get(label)} → ${value}.`);
}

function betChange(who: string, id: string, before: Round, after: Round): Words {
  const [was, now] = [before, after].map(({ bets }) => bets.find((bet) => bet.id === id));
  if (!now) return [t`${who} called off ${was ? betName(before, was) : t("a bet")}`];
  if (!was) return [t`${who} added ${betName(after, now)}`, betStatement(after, now)];
  if (sameValue(was, { ...now, before: was.before }) && now.before?.from)
    return [t`${who} changed the totals brought forward into ${betName(after, now)}`];
  const settings = changedSettings(was, now);
  const others = (["seats", "sides", "holes", "handicap"] as const).some(
    (term) => !sameValue(was[term], now[term]),
  );
  const statement = others || settings.length === 0 ? [t`Now ${betStatement(after, now)}`] : [];
  return [t`${who} changed ${betName(after, now)}`, [...settings, ...statement].join(" ")];
}

function seatChange(who: string, { before, after }: Correction, id: string): string {
  const [was, now] = [before[`seat/${id}`], after[`seat/${id}`]];
  if (!was || !now)
    return now ? t`${who} put ${now.name} on the card` : t`${who} took ${was?.name} off the card`;
  if (was.name !== now.name) return t`${who} renamed ${was.name} to ${now.name}`;
  if (Boolean(was.letOff) !== Boolean(now.letOff))
    return now.letOff ? t`${who} let ${now.name} off` : t`${who} held ${now.name} to the bets`;
  if (now.withdrawn && !was.withdrawn) return t`${who} marked ${now.name} as not playing`;
  if (now.lastHole && now.lastHole !== was.lastHole)
    return t`${who} marked ${now.name} as leaving after hole ${now.lastHole}`;
  if (was.handicap === now.handicap) return t`${who} changed ${now.name}'s tee or holes`;
  const [from, to] = [was, now].map(({ handicap }) =>
    handicap === null ? t("none") : formatHandicap(handicap),
  );
  return t`${who} changed ${now.name}'s handicap from ${from} to ${to}`;
}

const HOLES_SPELLED_OUT = 4;

function holeChanges(keys: string[], before: Round, after: Round): string | undefined {
  const changes = ALL_HOLES.filter((hole) => keys.includes(`hole/${hole}`)).flatMap((hole) => {
    const [oldPar, par] = [parOf(before, hole), parOf(after, hole)];
    const [oldRating, rating] = [ratingOf(before, hole), ratingOf(after, hole)];
    const figures = [
      oldPar !== par && t`par ${oldPar} to ${par}`,
      oldRating !== rating && t`hole handicap ${oldRating} to ${rating}`,
    ].filter(Boolean);
    return figures.length > 0 ? t`Hole ${hole}: ${figures.join(", ")}.` : [];
  });
  if (changes.length > HOLES_SPELLED_OUT) return t`New pars or hole handicaps on ${changes.length} holes.`;
  return changes.join(" ") || undefined;
}

type Words = [title: string, detail?: string];

function wordsFor(who: string, correction: Correction): Words {
  const [before, after] = [readRound(correction.before), readRound(correction.after)];
  const [key = ""] = correction.keys;
  const [family = "", id = ""] = key.split("/");
  if (ENTRIES.includes(family)) return [scoreChange(who, correction, after)];
  if (family === "call") return [callChange(who, key, before, after)];
  if (family === "resolved") return [disputeChange(who, correction, after)];
  if (family === "bet") return betChange(who, id, before, after);
  if (family === "seat") return [seatChange(who, correction, id)];
  if (family === "status")
    return [t`${who} reopened the round`, t("It was paid under older rules, and is now settled by today's.")];
  if (family === "group") return [t`${who} changed the holes being played`];
  if (family !== "lossLimit")
    return [t`${who} changed the card`, holeChanges(correction.keys, before, after)];
  const unit = (id || "dots") as Unit;
  const limit = lossLimitIn(after, unit);
  return [
    limit === null
      ? t`${who} lifted the loss limit`
      : t`${who} set the loss limit to ${inWords(limit, unit)}`,
  ];
}

export function describe(correction: Correction): { title: string; detail?: string } {
  const { by, before, after } = correction;
  const seat = after[`seat/${by}`] ?? before[`seat/${by}`];
  if (seat && !before[`seat/${by}`]) return { title: t`${seat.name} joined the round` };
  const [title, detail] = wordsFor(seat?.name ?? t("Somebody"), correction);
  return { title, detail };
}
