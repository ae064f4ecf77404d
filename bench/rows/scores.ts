/** A score's way through 500 live rooms, beside the same load on the floor. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Snapshot } from "../../protocol/round/frames.ts";
import { connect, type Foursome, FULL_CARD, nthScore, setUp, signUpFour } from "../lib/foursome.ts";
import { appRoom, floorRoom, type LiveRoom } from "../lib/live-room.ts";
import {
  against,
  type Bench,
  type Figures,
  inLanes,
  median,
  medians,
  note,
  percentile,
  scaled,
  times,
} from "../lib/measure.ts";
import {
  HIBERNATES_AFTER,
  memoryOf,
  newFolder,
  SINCE_CHECKPOINT,
  startApp,
  startFloor,
} from "../lib/servers.ts";

type Room = Pick<LiveRoom<never>, "score" | "fillTo" | "sent" | "acknowledged">;
type Sides<Item> = { app: Item; floor: Item };

const ROOMS = 500;
/** Signing up is slow by design, and a room costs the same whoever is in it. */
const ROOMS_PER_FOURSOME = 20;
/** Milliseconds between one room's scores. */
const PERIOD = 2_000;
/** The two servers take turns. A turn is short, so that the one that waits does not hibernate. */
const PERIODS_PER_TURN = 2;
const TURNS_PER_RUN = 4;
const COLD_ROOMS = 100;

/** Open loop: each score goes at its time, whether or not the ones before it have arrived. */
async function sendLoad(rooms: Room[], periods: number): Promise<Promise<number>[]> {
  const start = performance.now();
  const arrivals: Promise<number>[] = [];
  for (const [n, room] of times(periods, () => rooms)
    .flat()
    .entries()) {
    const wait = start + (n * PERIOD) / rooms.length - performance.now();
    if (wait > 0) await sleep(wait);
    arrivals.push(room.score());
  }
  return arrivals;
}

async function takeTurns(rooms: Sides<Room[]>, turns: number): Promise<Sides<number[]>> {
  const taken: Sides<number[]> = { app: [], floor: [] };
  for (let turn = 0; turn < turns; turn++) {
    for (const side of ["app", "floor"] as const) {
      taken[side].push(...(await Promise.all(await sendLoad(rooms[side], PERIODS_PER_TURN))));
    }
  }
  return taken;
}

async function timeWarm(rooms: Sides<Room[]>, servers: Sides<{ pid: number }>): Promise<Figures> {
  await takeTurns(rooms, 2);
  return medians(async () => {
    const { app, floor } = await takeTurns(rooms, TURNS_PER_RUN);
    return {
      ...against("score-p50", "ms", median(app), median(floor)),
      ...against("score-p99", "ms", percentile(app, 0.99), percentile(floor, 0.99)),
      ...against("room-memory", "mb", memoryOf(servers.app), memoryOf(servers.floor)),
    };
  });
}

/** Each run scores hole 18 for the next player. The two sides alternate room by room. */
async function timeCold(rooms: Sides<Room[]>): Promise<Figures> {
  const pairs = rooms.app.slice(0, COLD_ROOMS).map((app, n) => ({ app, floor: rooms.floor[n] as Room }));
  const fillTo = (scores: number) =>
    inLanes(pairs.flatMap(Object.values<Room>), (room) => room.fillTo(scores));
  await fillTo(FULL_CARD - 4 - SINCE_CHECKPOINT);
  await sleep(HIBERNATES_AFTER);
  await fillTo(FULL_CARD - 4);
  return medians(async () => {
    await sleep(HIBERNATES_AFTER);
    const taken: Sides<number[]> = { app: [], floor: [] };
    for (const pair of pairs) {
      for (const side of ["app", "floor"] as const) taken[side].push(await pair[side].score());
    }
    return against("score-cold", "ms", median(taken.app), median(taken.floor));
  });
}

async function countLost({ id, golfers: [host] }: Foursome, { sent, acknowledged }: Room): Promise<number> {
  const { cells } = await host.ask<Snapshot>("GET", `/rounds/${id}`);
  const isKept = (n: number): boolean => {
    const { seat, hole, value } = nthScore(n);
    return cells[`score/${seat}/${hole}`] === value || (n + FULL_CARD < sent && isKept(n + FULL_CARD));
  };
  return times(acknowledged, isKept).filter((kept) => !kept).length;
}

async function setUpRounds(url: string): Promise<Omit<Foursome, "phones">[]> {
  const count = scaled(ROOMS);
  note(`Setting up ${count} rounds`);
  const names = times(Math.ceil(count / ROOMS_PER_FOURSOME), (n) => `golfer${n}`);
  const accounts = await inLanes(names, (name) => signUpFour(url, name));
  const groups = times(ROOMS_PER_FOURSOME, () => accounts).flat();
  return inLanes(groups.slice(0, count), (four) => setUp(four));
}

export const scoresBench: Bench = {
  rows: ["score-p50", "score-p99", "score-cold", "room-memory", "score-lost"],
  async run(wanted) {
    const data = newFolder();
    const servers = { app: await startApp({ data }), floor: await startFloor() };
    const begun = await setUpRounds(servers.app.url);
    note("Connecting four phones to each, here and on the floor");
    const rounds = await inLanes(begun, connect);
    const floor = await inLanes(rounds, ({ code }) => floorRoom(`${servers.floor.url}/${code}`));
    const rooms = { app: rounds.map(appRoom), floor };

    note("Scoring");
    const warm = ["score-p50", "score-p99", "room-memory"].some(wanted) ? await timeWarm(rooms, servers) : {};
    const cold = wanted("score-cold") ? await timeCold(rooms) : {};
    if (!wanted("score-lost")) return { ...warm, ...cold };

    await Promise.all(await sendLoad(rooms.app, 1));
    const [arrivals] = await Promise.all([sendLoad(rooms.app, 2), sleep(PERIOD).then(servers.app.kill)]);
    // What was sent after the kill never arrives, and was never acknowledged.
    void Promise.allSettled(arrivals);
    await startApp({ data, port: servers.app.port });
    const lost = await inLanes(rounds, (round, n) => countLost(round, rooms.app[n] as Room));
    return {
      ...warm,
      ...cold,
      "score-lost": lost.reduce((sum, count) => sum + count),
      "score-lost-of": rooms.app.reduce((sum, room) => sum + room.acknowledged, 0),
    };
  },
};
