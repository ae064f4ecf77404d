/** A correction in a sentence. */

import { inWords, list } from "#language/grammar.ts";
import { gameOf } from "../../../../golf/bets/bets.ts";
import { lossLimitIn } from "../../../../golf/bets/loss-limit.ts";
import { offersOn } from "../../../../golf/bets/offers.ts";
import { ALL_HOLES, parOf, ratingOf } from "../../../../golf/course/holes.ts";
import { type Unit, unitOf } from "../../../../golf/money/units.ts";
import { type Bet, PICKED_UP, type Round } from "../../../../golf/round.ts";
import { familyOf, sameValue, valueAt } from "../../../../protocol/round/cells.ts";
import { readRound } from "../../../../protocol/round/read.ts";
import { figure, formatHandicap } from "../../../../words/format.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { betName, betStatement, nameIn } from "../names.ts";
import { settingsOf } from "../rules-cards.tsx";
import type { Correction } from "./correction.ts";

const scoreWords = (score: unknown): string => (score === PICKED_UP ? t("a pick-up") : String(score));

const ENTRIES: Record<string, string> = { score: "score", likely: t("most likely score"), stats: "putts" };

/** Of a hole's statistics, only the putts are ever in question. */
const figureIn = (entry: unknown): unknown =>
  typeof entry === "object" ? (Object(entry).putts ?? null) : entry;

function scoreChange({ keys, before, after }: Correction, round: Round): string {
  const [key = ""] = keys;
  const players = list(keys.map((each) => nameIn(round, each.split("/")[1] ?? "")));
  const what = t`${players}'s ${ENTRIES[familyOf(key)]} on hole ${key.split("/")[2]}`;
  const [was, now] = [before, after].map((cells) => figureIn(valueAt(cells, key)));
  if (now === null) return t`cleared ${what}, which was ${scoreWords(was)}`;
  if (was === null) return t`entered ${scoreWords(now)} as ${what}`;
  return t`changed ${what} from ${scoreWords(was)} to ${scoreWords(now)}`;
}

function callChange(key: string, before: Round, after: Round): string {
  const [, id, hole, kind, place] = key.split("/");
  const [was, now] = [before, after].map((round) => {
    const bet = round.bets.find((candidate) => candidate.id === id);
    const isIt = (call: { kind: string; key: string }): boolean => call.kind === kind && call.key === place;
    const call = round.calls.find((made) => made.bet === id && made.hole === Number(hole) && isIt(made));
    if (!bet || !call) return undefined;
    const offer = offersOn(round, bet, call.hole).find(isIt);
    const label = offer?.choices[offer.chosen]?.label;
    const { stake } = Object(call.value);
    return label
      ? `"${say(offer.prompt, round.seats)}: ${say(label, round.seats)}"${stake === undefined ? "" : t` for ${figure(stake, unitOf(bet))}`}`
      : t("a call");
  });
  if (was && now) return t`changed ${was} to ${now} on hole ${hole}`;
  return t`${now ? "added" : t("took back")} ${now ?? was ?? t("a call")} on hole ${hole}`;
}

function disputeChange({ keys: [key = ""], after }: Correction, round: Round): string {
  const [, by = "", family = "", owner = "", hole] = key.split("/");
  const what = t`${family === "call" ? t("a call") : `${nameIn(round, owner)}'s ${ENTRIES[family] ?? family}`} on hole ${hole}`;
  const resolved = after[key as `resolved/${string}`];
  if (!resolved) return t`put ${what} back in question`;
  const { value, was, accepted } = resolved;
  if (family === "call")
    return t`${accepted ? "changed" : "kept"} ${what}, which ${nameIn(round, by)} had entered differently`;
  const [onCard, entered] = [was, value]
    .map(figureIn)
    .map((entry) => (entry === null ? "blank" : scoreWords(entry)));
  return accepted
    ? t`changed ${what} from ${onCard} to ${entered}`
    : t`kept ${what} at ${onCard}, where ${nameIn(round, by)} had entered ${entered}`;
}

function changedSettings(was: Bet, now: Bet): string[] {
  const game = gameOf(now);
  if (!game) return [];
  const old = new Map(settingsOf({ game, bet: was }));
  return settingsOf({ game, bet: now })
    .filter(([label, value]) => old.has(label) && old.get(label) !== value)
    .map(([label, value]) => `${label}: ${old.get(label)} → ${value}.`);
}

function betChange(id: string, before: Round, after: Round): Words {
  const [was, now] = [before, after].map(({ bets }) => bets.find((bet) => bet.id === id));
  if (!now) return [t`called off ${was ? betName(before, was) : t("a bet")}`];
  if (!was) return [t`added ${betName(after, now)}`, betStatement(after, now)];
  if (sameValue(was, { ...now, before: was.before }) && now.before?.from)
    return [t`changed the totals brought forward into ${betName(after, now)}`];
  const settings = changedSettings(was, now);
  const others = (["seats", "sides", "holes", "handicap"] as const).some(
    (term) => !sameValue(was[term], now[term]),
  );
  const statement = others || settings.length === 0 ? [t`Now ${betStatement(after, now)}`] : [];
  return [t`changed ${betName(after, now)}`, [...settings, ...statement].join(" ")];
}

function seatChange({ before, after }: Correction, id: string): string {
  const [was, now] = [before[`seat/${id}`], after[`seat/${id}`]];
  if (!was || !now) return now ? t`put ${now.name} on the card` : t`took ${was?.name} off the card`;
  if (was.name !== now.name) return t`renamed ${was.name} to ${now.name}`;
  if (Boolean(was.letOff) !== Boolean(now.letOff))
    return now.letOff ? t`let ${now.name} off` : t`held ${now.name} to the bets`;
  if (now.withdrawn && !was.withdrawn) return t`marked ${now.name} as not playing`;
  if (now.lastHole && now.lastHole !== was.lastHole)
    return t`marked ${now.name} as leaving after hole ${now.lastHole}`;
  if (was.handicap === now.handicap) return t`changed ${now.name}'s tee or holes`;
  const [from, to] = [was, now].map(({ handicap }) =>
    handicap === null ? "none" : formatHandicap(handicap),
  );
  return t`changed ${now.name}'s handicap from ${from} to ${to}`;
}

const HOLES_SPELLED_OUT = 4;

function holeChanges(keys: string[], before: Round, after: Round): string | undefined {
  const changes = ALL_HOLES.filter((hole) => keys.includes(`hole/${hole}`)).flatMap((hole) => {
    const figures = Object.entries({ par: parOf, "hole handicap": ratingOf })
      .filter(([, read]) => read(before, hole) !== read(after, hole))
      .map(([what, read]) => t`${what} ${read(before, hole)} to ${read(after, hole)}`);
    return figures.length > 0 ? t`Hole ${hole}: ${figures.join(", ")}.` : [];
  });
  if (changes.length > HOLES_SPELLED_OUT) return t`New pars or hole handicaps on ${changes.length} holes.`;
  return changes.join(" ") || undefined;
}

type Words = [deed: string, detail?: string];

function wordsFor(correction: Correction): Words {
  const [before, after] = [readRound(correction.before), readRound(correction.after)];
  const [key = ""] = correction.keys;
  const [family = "", id = ""] = key.split("/");
  if (family in ENTRIES) return [scoreChange(correction, after)];
  if (family === "call") return [callChange(key, before, after)];
  if (family === "resolved") return [disputeChange(correction, after)];
  if (family === "bet") return betChange(id, before, after);
  if (family === "seat") return [seatChange(correction, id)];
  if (family === "status")
    return [t("reopened the round"), t("It was paid under older rules, and is now settled by today's.")];
  if (family === "group") return [t("changed the holes being played")];
  if (family !== "lossLimit") return [t("changed the card"), holeChanges(correction.keys, before, after)];
  const unit = (id || "dots") as Unit;
  const limit = lossLimitIn(after, unit);
  return [limit === null ? t("lifted the loss limit") : t`set the loss limit to ${inWords(limit, unit)}`];
}

export function describe(correction: Correction): { title: string; detail?: string } {
  const { by, before, after } = correction;
  const seat = after[`seat/${by}`] ?? before[`seat/${by}`];
  if (seat && !before[`seat/${by}`]) return { title: t`${seat.name} joined the round` };
  const [deed, detail] = wordsFor(correction);
  return { title: `${seat?.name ?? t("Somebody")} ${deed}`, detail };
}
