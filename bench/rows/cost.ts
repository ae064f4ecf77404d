/** What one score and one whole round use of all that Cloudflare bills. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  connect,
  enter,
  FULL_CARD,
  finish,
  nthScore,
  playThrough,
  setUp,
  signUpFour,
  teeOff,
  turnOf,
} from "../lib/foursome.ts";
import { goHome, openApp } from "../lib/home.ts";
import { hangUp, send } from "../lib/line.ts";
import { type Bench, type Figures, medians, scaled } from "../lib/measure.ts";
import { HIBERNATES_AFTER, type MeteredApp, SINCE_CHECKPOINT, startMeteredApp } from "../lib/servers.ts";
import type { Usage } from "../meter/usage.ts";

const BETWEEN_HOLES = 15 * 60_000;
/** The app shows a round that has been paid for this long. */
const HOME_AFTER = 2000;
/** Long enough on Home to be sent its feed. */
const FEED_WITHIN = 500;

const named = (prefix: string, usage: Partial<Usage>): Figures =>
  Object.fromEntries(
    Object.entries(usage).map(([name, value]) => [
      `${prefix}-${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
      value,
    ]),
  );

/** Four phones open Home, play with five bets, go back in the pocket and reconnect on every hole of 4½ hours, and go Home. */
async function countRound({ url, usageOf }: MeteredApp, run: number): Promise<Figures> {
  const golfers = await signUpFour(url, `round${run}`);
  const { d1BytesAdded: _, ...usage } = await usageOf(async () => {
    const [hosting, ...invited] = await Promise.all(golfers.map(openApp));
    await hosting?.leave();
    const round = await setUp(golfers, undefined, Promise.all(invited.map(({ rung }) => rung)));
    await Promise.all(invited.map((home) => home.leave()));
    const { id, phones } = await connect(round);
    for (let n = 0; n < FULL_CARD; n++) {
      await hangUp(turnOf(phones, n));
      turnOf(golfers, n).skip(BETWEEN_HOLES);
      phones[n % 4] = await enter(turnOf(golfers, n), id);
      await send(turnOf(phones, n), nthScore(n));
    }
    await finish(phones[0]);
    await sleep(HOME_AFTER);
    await Promise.all(phones.map(hangUp));
    const homes = await Promise.all(golfers.map(goHome));
    await sleep(FEED_WITHIN);
    await Promise.all(homes.map((home) => home.leave()));
  });
  if (usage.d1Queries === 0) throw new Error("The meter is not counting D1's queries");
  return named("round", usage);
}

/** A database grows by whole pages of 4 kB, so what one round leaves shows only over many. */
async function weighRounds({ url, usageOf }: MeteredApp, run: number): Promise<Figures> {
  const groups = [await signUpFour(url, `weigh${run}a`), await signUpFour(url, `weigh${run}b`)];
  const each = scaled(50);
  const { d1BytesAdded } = await usageOf(async () => {
    for (let played = 0; played < each; played++) await Promise.all(groups.map(playThrough));
  });
  return { "round-d1-bytes-added": d1BytesAdded / (each * groups.length) };
}

/** The last score of a round, to a room that has been left alone with its sockets open. */
async function countWake({ url, usageOf }: MeteredApp, run: number): Promise<Figures> {
  const { phones } = await teeOff(await signUpFour(url, `wake${run}`));
  const scores = Array.from({ length: FULL_CARD - 1 }, (_, n) => nthScore(n));
  const awake = await usageOf(async () => {
    await send(phones[0], ...scores.slice(0, -SINCE_CHECKPOINT));
    await sleep(HIBERNATES_AFTER);
    await send(phones[0], ...scores.slice(-SINCE_CHECKPOINT));
  });
  await sleep(HIBERNATES_AFTER);
  const woken = await usageOf(() => send(phones[3], nthScore(scores.length)));
  if (woken.roomWakes !== 1) throw new Error("An idle room did not hibernate");
  return {
    "score-d1": Math.max(awake.d1Queries / scores.length, woken.d1Queries),
    "score-rows-written": woken.objectRowsWritten,
    "wake-rows-read": woken.objectRowsRead,
    "wake-awake-ms": woken.objectAwakeMs,
  };
}

export const costBench: Bench = {
  rows: ["score-d1", "round-cost", "round-d1-queries", "round-d1-bytes-added"],
  async run(wanted) {
    const app = await startMeteredApp();
    return {
      ...((wanted("round-cost") || wanted("score-d1")) && (await medians((run) => countWake(app, run)))),
      ...((wanted("round-cost") || wanted("round-d1-queries")) &&
        (await medians((run) => countRound(app, run)))),
      ...((wanted("round-cost") || wanted("round-d1-bytes-added")) &&
        (await medians((run) => weighRounds(app, run)))),
    };
  },
};
